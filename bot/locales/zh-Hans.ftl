# 写给最低落时的人：简短、温和，不责备，不用术语，不强打精神。

## Words that recur

moment = { $day } { $time }
level-1 = 很低落
level-2 = 低落
level-3 = 平常
level-4 = 不错
level-5 = 很好
anger = 生气
disgust = 反感
fear = 担心
joy = 开心
sadness = 难过
surprise = 惊讶
valence-explained = 愉悦度（V）
arousal-explained = 激动度（A）
dominance-explained = 掌控感（D）
vad-line = { $dots } { $value } { $name }
feelings = 情绪：{ $names }
feelings-none = 没有特别明显的情绪。
saved = 已保存
cancelled = 好的，什么都没有改动。
stale-button = 这个按钮已经失效了。
went-wrong = 抱歉，我这边出了点问题，刚才那一步没有完成。请稍后再试一次。
unknown-command = 我不认识这个命令。发 /help 可以看看我会做什么。
button-back = ‹ 返回
button-cancel = 取消
button-no = 不用
button-no-thanks = 不了，谢谢
button-more = 更多 ›

## Starting

operator-unnamed = 架设这个机器人的人
consent =
    <b>你好，我是 Moodcast，一本聊着天就能写的心情日记。</b>
    用中文、英文，或者混着说都可以。我会让你看到这些天过得怎样，接下来可能会怎样。

    开始之前：
    • 你在这里写的话会加密保存，由电脑模型给心情打分。
    • { $local ->
        [yes] 所有内容只留在这台电脑上。能使用你这个电脑账号的人可能读到它。
       *[no] 我由{ $operator }运营，对方有可能读到保存的文字。
    }你可以选择只保存分数。
    • 除非你自己设置，我不会告诉任何人任何事。
    • 没有真人在看。我不是医生，也不是急救服务。
    • 你随时可以 /pause 暂停，或 /forget 删除。
consent-unkept = 刚才那句话我没有保存，因为要先得到你的同意。
button-agree = 我同意
button-agree-scores = 我同意，但只保存分数
agreed = ✓ 你已同意。{ $text ->
        [yes] 日记从现在开始。
       *[no] 日记从现在开始，只保存分数。
    }
invited-only = 这个机器人只对受邀的人开放，请向运营者要一个链接。如果你现在需要支持，/plan 里有求助热线。
welcome-back = 你的日记开着呢。想写就写，也可以看看 /mood 和 /help。
ready = 今天过得怎么样？几个字就够了。
zone-question = 你在哪里？{ $writer ->
        [yes] 这样我才知道你的一天何时结束，哪些求助热线离你近。
       *[no] 这样我就不会在夜里吵醒你。
    }
    选一个，或者发给我你的城市或当地时间，比如 18:30。
zone-which = 哪一个是你那里？
zone-set = ✓ { $city }，现在是 { $time }。
help =
    像和朋友聊天那样写给我就好。每条消息都是一条日记；编辑消息，日记也会跟着改。

    /mood – 今天过得怎样
    /forecast – 最近几周和未来七天
    /score – 我怎么读你的上一条日记，或命令后面的文字
    /care – 低落时可以通知的人
    /plan – 你的安全计划和求助热线
    /settings – 语言、时区、回复、预警
    /pause – 暂停记录和分享
    /export – 下载你的数据
    /forget – 删除一条、一天或全部
    /privacy – 保存了什么，谁能看到

    我可能会读错，也不做任何诊断。遇到紧急情况，请拨打当地急救电话。
privacy =
    <b>保存了什么</b>
    { $kept ->
        [text] 你的消息及其时间和分数，你的名字、设置、安全计划和守护人。
        [scores] 消息的时间和分数，你的名字、设置、安全计划和守护人。消息的文字打完分就会删除。
        [caregiver] 你的名字、语言、时区，以及你在守护谁。你的消息不会保存。
       *[nothing] 目前什么都没有。如果你在 /start 里同意，会保存你的消息及其时间和分数，你的名字和设置。
    }内容都是加密存放的。

    <b>谁能看到</b>
    { $local ->
        [yes] 所有内容只留在这台电脑上。能使用你这个电脑账号的人可能读到它。
       *[no] 消息在{ $operator }的机器上打分，对方有可能读到保存的内容。和机器人的聊天没有端到端加密，所以 Telegram 也存有你的消息。
    }
    守护人只会收到你在 /care 里允许的内容，绝不会看到你的原话。告诉他们的关于你的每件事，你都会收到一份副本。

    <b>你的选择</b>
    /pause 暂停记录和分享，/export 下载数据，/forget 删除数据。在聊天里删掉一条消息，并不会删掉那条日记。

## Entries

read-1 = 听起来真的很不好受。我记作“很低落”了，谢谢你愿意写下来。
read-2 = { $feeling ->
        [sadness] 听起来心里沉沉的。
        [fear] 听起来让人很不安。
        [anger] 听起来挺让人心烦的。
       *[none] 听起来不太容易。
    }我记作“低落”了。
read-3 = 记下了，读起来比较平常。
read-4 = 听起来不错，已经写进日记了。
read-5 = 听起来真好，我记作“很好”了。
read-unmeasured = 已经写进日记了。我只能可靠地读懂中文和英文，所以这条不会计入心情。
lines-end = 以后我就只给日记标一个 ✍。想看的时候，随时发 /mood。
hint-media = 我只能读文字，所以这条没有写进日记。图片说明和贴纸是算数的。
hint-borrowed = 转发和引用不是你自己的话，所以我不会把它们写进日记。
caregiver-not-recorded = 你的消息不会被记录，也不会被转达。/care 可以看你在守护的人，/start 可以开始写你自己的日记。
paused = 已暂停。在你恢复之前，我不会记录，也不会告诉守护人任何事。
paused-unkept = 日记正在暂停，所以这条我没有保存。
resumed = 日记重新打开了。
button-pause = 暂停
button-resume = 恢复
still-reading = 你最新的日记我还没读完。它们都存好了，请过一会儿再问我。

## /mood, /forecast and /score

mood-nothing = 现在还没有可看的。先说说你怎么样，再发 /mood 试试。
mood-not-today = 今天还没有记录，这是你最近的一天。
mood-heading = <b>{ $today ->
        [yes] 今天
       *[no] { $day }
    }：{ $level }</b>，{ $mood } 分（满分 5）
mood-against = { $side ->
        [above] 比你平时的 { $usual } 高。
        [below] 比你平时的 { $usual } 低。
       *[same] 和你平时的 { $usual } 差不多。
    }
mood-no-usual = 再过几天，我就知道你平时是什么样了。
mood-entries = { $count ->
        [1] 只根据一条日记。
       *[other] 根据 { $count } 条日记。
    }
forecast-too-early = 预测需要 { $needed } 天的日记。{ $days ->
        [0] 最近还没有记录。
       *[other] 你目前有 { $days } 天。
    }
forecast-heading = <b>未来七天：大概是“{ $level }”</b>，{ $mood } 分左右（满分 5）
forecast-first = { $day }：约 { $mood }，多半在 { $low } 到 { $high } 之间。
forecast-basis = { $little ->
        [yes] 这只根据 { $days } 天的记录，所以只是粗略的估计。
       *[no] 这是根据 { $days } 天的记录算的。大约每五天会有一天落在范围之外。
    }
forecast-below = 接下来一周可能会低于 { $threshold }。
forecast-not-fate = 预测不是注定。如果可以，试一件小事：{ $step ->
        [0] 给一个你喜欢的人发几个字。
        [1] 到外面待十分钟。
        [2] 吃点东西，喝杯水。
       *[3] 挑一件不急的事，先放一放。
    }
warning-reason = 从{ $since }到{ $day }，你的心情平均是 { $recent }{ $kind ->
        [drop] ，低于你平时的 { $usual }
       *[low] ，这是很低落的水平
    }。这段低落还没有过去。
score-heading = <b>读起来是“{ $level }”</b>，第 { $number } 级（共 5 级）
score-words = 我留意到的词：{ $names }
score-not-stored = <i>这段文字没有保存。</i>
score-nothing = 还没有可以打分的日记。你也可以试试任意一句话，比如：/score 今天真够呛
score-unmeasured = 我只在中文和英文上测试过，所以没法给这段话一个可信的分数。

## Charts

chart-today = 今天
chart-day-mood = 当天心情 { $mood }
chart-usual = 平时 { $mood }
chart-entries = 日记
chart-emotions = 情绪
chart-emotions-note = 占日记的比例
chart-vad = 平均
chart-vad-note = 1 到 5
chart-valence = 愉悦度
chart-arousal = 激动度
chart-dominance = 掌控感
chart-outlook = 最近的心情和未来一周
chart-days = 每天
chart-trend = 趋势
chart-forecast = 预测
chart-band = 80% 范围
chart-low-stretch = 低落期
chart-now = 今天

## /settings

settings =
    <b>设置</b>{ $paused ->
        [yes] （已暂停）
       *[no] {""}
    }
    语言：{ $language }
    时区：{ $city }
    回复：{ $replies }
    预警：{ $sensitivity }
    你的文字：{ $text ->
        [yes] 加密保存
       *[no] 不保存，只留分数
    }
    求助热线：{ $region }
settings-caregiver =
    <b>设置</b>
    语言：{ $language }
    时区：{ $city }
button-language = 语言
button-zone = 时区
button-reply-styles = 回复
button-sensitivities = 预警
button-keeping = 你的文字
button-regions = 求助热线
language-question = 要我用哪种语言？你写中文、英文或混着写都可以。
replies-question = 你写日记时，要我怎么回应？
replies-auto = 开始回一句，之后标 ✍
replies-line = 回一句话
replies-reaction = 只标 ✍
replies-none = 不用回应
sensitivity-question =
    心情下滑时，要我多快发出预警？越快，越能发现真正的下滑，但误报也越多。

    最后一行决定 /forecast 里多低的预测算低落。
sensitivity-1 = 慢一些：每年约误报一次
sensitivity-2 = 适中：每年约误报两次
sensitivity-4 = 快一些：每年约误报四次
button-threshold = 低于 { $mood }
keeping-question = { $text ->
        [yes] 我可以只保存分数。到目前为止所有日记的文字都会永久删除，想留着的话请先 /export。
       *[no] 我现在只保存分数。以后的日记要连文字一起保存吗？
    }
button-drop-text = 删除文字，只留分数
button-keep-text = 从现在起保存文字
region-question = 要显示哪个地区的求助热线？

## /export and /forget

export-profile = 你的设置、安全计划、守护人和预警。
export-entries = 你的日记，共 { $count } 条。这个文件没有加密，请放在私密的地方。
forget-nothing = 我没有保存任何关于你的内容。
forget-question = 要删除什么？更早的日记，可以用 /forget 回复那条消息。
button-forget-last = 上一条日记
button-forget-day = 某一天
button-forget-all = 全部
button-delete = 是的，删除
forget-which-day = 哪一天？更早的日子可以这样发：/forget 2026-12-31
forget-bad-date = 我没看懂这个日期。请这样发：/forget 2026-12-31
forget-entry-question = 删除 { $when } 的这条日记吗？删除后无法恢复。
forget-day-question = 删除{ $day }的 { $count } 条日记吗？删除后无法恢复。
forget-empty-day = { $day }没有日记。
forget-all-question = { $writer ->
        [yes] 删除你的全部日记、安全计划和设置，并撤回同意吗？删除后无法恢复。你可以先 /export。
       *[no] 删除你的名字和设置吗？
    }
forget-all-links = 你在 /care 里的守护关系都会结束。对方只会知道关系结束了。
forgot-entries = 已删除 { $count } 条日记。
forgot-all = 全部删除了。照顾好自己。想回来的时候，随时可以 /start。
forgot-copies = { $local ->
        [yes] 以前的备份里仍有副本；在 Moodcast 重启之前，这个页面还会显示聊天内容。
       *[no] Telegram 自己还存有这段聊天，运营者以前的备份里也可能还有。
    }

## Crisis

crisis-opening =
    你现在一定很难熬。谢谢你把它说出来，你不必一个人扛着。
    如果可以，先离开可能伤到自己的东西，现在就找个人说说话。
crisis-again = 我听到了。先过好接下来这几分钟就够了。如果可以，请找个人说说话。
crisis-countdown = <b>按你之前的安排，我会在 { $minutes } 分钟后告诉{ $names }</b>你可能需要有人陪。对方不会看到你的原话。你可以在下面取消。
crisis-off-duty = { $names }现在不在值班，可能不会马上看到。
crisis-told = 我已经给{ $names }发了消息，说你可能需要有人陪。
crisis-nobody-told = 我是一个程序，这件事我没有告诉任何人。
button-reach = 现在就联系守护人
button-tell-nobody = 这次不要告诉任何人
button-misread = 你理解错了
button-reach-one = 现在告诉{ $name }
reach-whom = 要我告诉谁你需要有人陪？
reach-nobody = 你现在还没有守护人。请打一个求助热线，或者给信任的人发这一句就好：“我不太好，能给我打个电话吗？”
reaching = 我正在通知{ $names }，有人回应就告诉你。等的时候，你也可以打求助热线。
told-nobody = { $late ->
        [yes] 提醒已经发出去了，但我不会再发。
       *[no] 好，这次我不告诉任何人。
    }需要的时候，求助热线都在。
misread = 抱歉，是我理解错了。谢谢你告诉我。{ $late ->
        [yes] 提醒已经发出去了，我这就向对方说明。
       *[no] 没有人收到通知。
    }
misread-still-waiting = 抱歉，那一条是我理解错了。后来的一条消息还有提醒等着发出，你可以在这里取消。
lines-title = <b>可以找他们说说</b>
line = { $name }：<b>{ $contact }</b>
lines-emergency = 如果现在有危险或已经受伤，请拨打<b>{ $number }</b>。
emergency-local = 当地急救电话
line-cn = 心理援助热线（部分地区夜间无人接听）
line-hk = 情绪通精神健康支援热线
line-samaritans = 撒玛利亚会
line-tw = 安心专线
line-tw-lifeline = 生命线
line-sg-samaritans = 新加坡援人协会
line-sg = 全国心理援助热线
line-my-befrienders = 吉隆坡心灵扶助协会
line-my = HEAL 热线（08:00–24:00）
line-us = 自杀与危机热线
line-au = 生命线
line-other = 查找你所在地的热线
region-cn = 中国大陆
region-hk = 香港
region-tw = 台湾
region-sg = 新加坡
region-my = 马来西亚
region-us = 美国
region-ca = 加拿大
region-gb = 英国
region-au = 澳大利亚
region-other = 其他地区

## /plan

plan-heading = <b>你的安全计划</b>
plan-item = • <i>{ $title }</i>：{ $text }
plan-intro = 安全计划是你写给自己的几句话，留给特别难熬的时刻。真到那时，我会把它拿给你看。一共六小步，哪一步都可以跳过。守护人不会看到。
button-plan-write = 写我的计划
button-plan-continue = 补上没写的几步
button-plan-change = 修改某一步
plan-which-step = 哪一步？
plan-title-1 = 我的预警信号
plan-title-2 = 我一个人能做的事
plan-title-3 = 能让我分心的人和地方
plan-title-4 = 我可以求助的人
plan-title-5 = 我可以联系的专业人士
plan-title-6 = 让身边的环境更安全
plan-ask-1 = 你怎么察觉到难熬的时候要来了？可能是一个念头、一种感觉，或某种情境。
plan-ask-2 = 做什么能让你暂时不去想？洗个澡、散散步、玩游戏、听音乐？
plan-ask-3 = 和谁在一起、待在哪里，不用解释什么也能好受一点？
plan-ask-4 = 你可以告诉谁你很难受？可以的话，写上电话。
plan-ask-5 = 有没有可以联系的医生、咨询师或诊所？可以的话，写上电话。
plan-ask-6 = 有什么东西可以放远一点，或者交给别人保管？
plan-how = 回复这条消息，或 /skip 跳过。
plan-so-far = 现在写的是：{ $text }
plan-how-change = 回复这条消息来替换，/skip 保留，或 /clear 清除。
plan-too-long = 难熬的时候读这么长会很吃力。可以缩短到 { $most } 字以内吗？
plan-or-diary = 这条我写进日记了。你是想写在计划的“{ $title }”里吗？
button-plan-move = 是的，移到计划里
button-plan-leave = 不是，这是日记
plan-moved = ✓ 已移到你的计划里。
plan-left = 那就留在日记里。想接着写计划，随时发 /plan。

## /care, for a writer

care-intro =
    <b>找个人守护你</b>
    你可以选一个信任的人。如果你的心情沉下去、一直没起来，我会告诉对方。对方绝不会看到你的原话；我说的每件事你都会收到副本，你也随时可以结束。
care-heading = <b>你的守护人</b>
care-item = • { $name }：{ $gets }
care-paused = 日记正在暂停，所以他们不会收到任何消息。
care-local = <i>在这个页面只能预览守护人看到的内容。提醒只有通过 Telegram 才能发给真人。</i>
care-full = 守护人最多 { $most } 位。可以在 /care 里结束一位，腾出位置。
button-invite = 邀请一个人
button-roster = 我守护的人
button-counsellor = 我是咨询师
invite =
    { $local ->
        [yes] 打开这个链接，预览守护人会看到什么：
       *[no] 把这个链接发给你选的人：
    }
    { $link }

    链接只能用一次，{ $days } 天内有效。在你看到是谁接受并确认之前，什么都不会分享。
invite-expired = 这个链接已经过期或用过了。请对方再发一个。
invite-own = 这是你自己的链接，要由对方来打开。
counsellor-offer = 让 <b>{ $name }</b> 做你的守护人吗？对方会看到你的名字；如果你的心情沉下去、一直没起来，我会告诉对方。对方绝不会看到你的原话；我说的每件事你都会收到副本，你也随时可以在 /care 里结束。
button-join = 好，做我的守护人
button-confirm-link = 对，就是这个人
button-wrong-person = 不是，移除
link-confirmed = ✓ { $name }现在是你的守护人了，会收到一条测试提醒。
ask-crisis = 如果哪天你写到不想活了或想伤害自己，要我告诉{ $name }吗？我会先等五分钟，你可以取消。
ask-silence = 如果你平时常写，却一连几天没写，要我告诉{ $name }吗？我会先问问你。
button-yes-tell = 好，告诉对方
link =
    <b>{ $name }</b> 会收到：{ $gets }。
    点一下就能打开或关闭。
link-unreachable = 上次我没能联系上对方，可能是我被屏蔽了。
link-ended = 你和{ $name }的守护关系已结束，不会再分享任何内容。
button-end-link = 结束守护关系
permission-warnings = 心情持续低落时的预警
permission-crisis = 危机提醒
permission-silence = 我停止记录时的提醒
permission-summary = 每周小结
permission-charts = 对方想看时，我的图表
gets-warnings = 预警
gets-crisis = 危机提醒
gets-silence = 停写提醒
gets-summary = 每周小结
gets-charts = 图表
gets-nothing = 无
gets-unconfirmed = 等你确认

## /care, for a caregiver

care-stranger = 想写日记并选一位守护人，请发 /start。想做别人的守护人，请打开对方发给你的链接。
invitation =
    <b>{ $writer }想请你做守护人。</b>
    对方在我这里写心情日记。如果心情沉下去、一直没起来，我会告诉你，好让你去问候一声。

    • 你不需要解决什么，陪着就好。
    • 你不会看到对方写的话；我告诉你的每件事，对方都能看到。
    • 夜里只有危机提醒会响铃。
    • 我可能漏掉或弄错，所以没有提醒不代表一切都好。
    • 我会保存你的名字、语言和时区，不保存你的消息。你随时可以在 /care 里退出。
button-accept = 我愿意
accepted = ✓ 谢谢你。{ $confirmed ->
        [yes] 你已经是{ $writer }的守护人了。
       *[no] 等{ $writer }确认是你，就正式开始。
    }
roster = { $count ->
        [0] 你目前没有在守护的人。
       *[other] <b>你守护的人</b>（{ $count }）
    }
roster-crisis = ‼ <b>{ $writer }</b>：{ $since }有危机提醒{ roster-taken }
roster-warnings = ▼ <b>{ $writer }</b>：从{ $since }起低落{ roster-taken }
roster-silence = … <b>{ $writer }</b>：{ $since }之后没有再写{ roster-taken }
roster-taken = { $taken ->
        [yes] ，已有人跟进
       *[no] {""}
    }
roster-fine = • { $writer }：没有预警
roster-unshared = • { $writer }：目前没有分享预警
roster-unconfirmed = • { $writer }：还没有确认
button-chart = 看看图表
button-stop-caring = 不再做守护人
button-yes-end = 是的，结束
stop-caring-question = 不再做{ $writer }的守护人吗？我会告诉对方，好让对方另找一个人。
button-on-it = 我来联系
button-on-it-for = 我来联系：{ $name }
on-it-thanks = 谢谢你。我这就告诉{ $writer }。
chart-caption = { $writer }最近的心情，由模型读出。对方会知道你看过。
chart-unshared = 这张图表没有分享给你。
chart-too-early = 最近的记录还不够画一张图。

## Counsellors

counsellor-intro = 咨询师会得到一个给所有来访者用的链接，以及一份把最需要关注的人排在前面的名单。每位来访者自己决定你能知道什么，你不会看到他们的原话。我会保存你的名字、语言、时区和值班时间。
button-make-link = 创建我的链接
button-counselling = 我的链接和值班时间
counselling =
    <b>给来访者的链接</b>
    { $link }

    值班：{ $hours }，{ $weekends ->
        [yes] 每天
       *[no] 周一至周五
    }
    预警：{ $digest ->
        [yes] 每天开始时汇总发一次
       *[no] 在值班时间内逐条发送
    }
    危机提醒总是立刻发出。不在值班时它不会响铃，来访者也会知道你可能看不到。
duty-always = 任何时间
duty-from = 值班从几点开始？
duty-to = 到几点结束？
button-digest = { $digest ->
        [yes] 改为逐条发送
       *[no] 改为每日汇总
    }
button-duty = 设置值班时间
button-duty-always = 任何时间
button-weekends = { $weekends ->
        [yes] 周末休息
       *[no] 周末也值班
    }
button-new-link = 换一个新链接
digest-title = <b>每日汇总</b>
digest-warning = ▼ <b>{ $writer }</b>：{ $since }到{ $day }平均 { $recent } 分（满分 5）{ $kind ->
        [drop] ，平时是 { $usual }。
       *[low] ，很低落。
    }
digest-still-low = ▼ <b>{ $writer }</b>：仍然低落，最近两周平均 { $recent }。
digest-passed = • { $writer }：这段低落已经过去。
digest-withdrawn = • { $writer }：日记更正后，预警不再成立。
digest-silence = … <b>{ $writer }</b>：{ $since }之后没有再写。
digest-writing-again = • { $writer }：又开始写了。

## Letters to a caregiver. The writer gets a copy, so each must be kind to read from both sides.

letter-test = <b>这是一条测试提醒。</b>你现在是{ $writer }的守护人了。对方可能需要你时，我会在这里告诉你。现在不用做什么，只是请别把这个聊天设为静音。
letter-warning =
    <b>{ $writer }最近可能过得不太好。</b>
    从{ $since }到{ $day }，心情平均 { $recent } 分（满分 5）{ $kind ->
        [drop] ，低于平时的 { $usual }。
       *[low] ，这是很低落的水平。
    }

    发条消息或打个电话就有帮助：“最近想到你了，你还好吗？”倾听比建议更重要。
    这是模型对日记的判断，不是诊断。
letter-still-low = <b>{ $writer }的这段低落还没有过去。</b>最近两周平均 { $recent } 分（满分 5）。保持联系仍然很重要，你也可以提出陪对方去见医生或咨询师。
letter-passed = <b>{ $writer }的这段低落看来已经过去了。</b>心情已经回升了好几天。谢谢你的陪伴。
letter-withdrawn = 日记更正之后，我之前关于{ $writer }的预警不再成立。
letter-silence = <b>{ $writer }在{ $since }之后就没有再写</b>，这和平时不一样。对方请我在这种时候告诉你。也许没什么事，不过问候一声总是好的。
letter-writing-again = { $writer }又开始写了。
letter-summary =
    <b>{ $writer }的一周</b>，{ $since }到{ $day }
    { $days ->
        [0] 这周没有记录。
       *[other] 记录了 { $days } 天，平均 { $recent } 分（满分 5）。
    }{ $known ->
        [yes] 平时是 { $usual }。
       *[no] {""}
    }
crisis-steps =
    <b>请现在就打电话过去。</b>你可以说：“我很在乎你。你是不是有自杀或伤害自己的念头？你现在安全吗？”直接问不会增加风险。听对方说，陪着对方。

    如果没人接，请过去看看，或请附近的人去。如果可能有危险，请在对方所在地拨打<b>{ $number }</b>。
letter-crisis =
    <b>紧急：{ $writer }现在可能需要你。</b>
    { $asked ->
        [yes] 对方请我联系你，可能有轻生或伤害自己的念头（{ $city }时间 { $when }）。
       *[no] 对方写的话可能与轻生或伤害自己有关（{ $city }时间 { $when }）。
    }

    { crisis-steps }
letter-crisis-again =
    <b>紧急：关于{ $writer }的提醒还没有人回应</b>（{ $city }时间 { $when }）。

    { crisis-steps }
letter-crisis-misread = { $writer }说是我理解错了那条消息。不过还是值得问候一声。
letter-other-on-it = { $writer }的另一位守护人已经在联系了。
letter-link-ended = 你和{ $name }的守护关系已结束，以后不会再收到相关提醒。谢谢你的陪伴。
letter-link-declined = 你接受的那个邀请没有得到确认，所以没有分享任何内容。

## Letters to a writer

letter-copy = 我给{ $names }发了这条消息：
letter-confirm-link = <b>{ $name }</b> 接受了你的邀请。是你想邀请的人吗？
letter-on-it = { $name }看到了，说：“我来联系。”
letter-unreachable = 我没能把消息发给{ $name }。这不是因为你，可能是对方的手机屏蔽了这个聊天。你可以换个方式联系对方。
letter-caregiver-left = { $name }不再是你在这里的守护人了，我不会再提醒对方。你随时可以在 /care 里邀请别人。
letter-chart-seen = { $name }看了你最近的心情图表。你也可以在 /forecast 里看到它。
letter-own-warning =
    最近好像不太容易。从{ $since }到{ $day }，你的心情平均 { $recent } 分（满分 5）{ $kind ->
        [drop] ，低于你平时的 { $usual }。
       *[low] 。
    }
    这不是你的错，我也可能看错。有没有可以说说话的人？/forecast 里有我看到的情况。
letter-own-silence = 有几天没收到你的消息了，这没关系。如果今天还是没有，我明天会按你的安排告诉{ $names }。随便发点什么，或者发 /pause，我就不通知了。
letter-own-unanswered = 还没有人回应我。他们可能睡着了，或者手机不在身边，这不代表他们不在乎你。请试试求助热线，或者找身边的人。

## The command menu

menu-mood = 今天过得怎样
menu-forecast = 最近几周和未来七天
menu-score = 我怎么读一段话
menu-care = 低落时可以通知的人
menu-plan = 安全计划和求助热线
menu-settings = 语言、时区、回复
menu-pause = 暂停记录
menu-export = 下载你的数据
menu-forget = 删除日记或全部内容
menu-privacy = 保存了什么，谁能看到
menu-help = 我会做什么

## The local chat page

page-me = 我的日记
page-sample = 示例
page-caregiver = 守护人
page-status = 私密，只在这台电脑上
page-offline = 未连接。Moodcast 还在运行吗？
page-sample-note = 这是语言模型写的示例日记。它和你的日记分开存放，每次启动 Moodcast 都会重置。
page-caregiver-note = 这里预览守护人看到的内容。提醒只有通过 Telegram 才能发给真人。
page-caregiver-empty = 这里还是空的。在你的日记里发 /care，邀请一个人，再打开那个链接。
page-placeholder = 今天怎么样？
page-send = 发送
page-commands = 命令
page-edit = 编辑
page-edited = 已编辑
page-editing = 正在编辑
page-reply = 回复
page-replying = 回复
page-cancel = 取消
page-chart = 图表。数字见下方文字。
page-too-long = 一条消息最多 4096 个字。
local-me = 你的朋友
local-sample = 示例
local-caregiver = 预览（不是真人）
