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
flood = 一分钟内超过了 { $most } 条消息，我先不回复了，下一分钟再继续。{ $recorded ->
        [yes] 你写的内容仍然都会保存。
       *[no] {""}
    }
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
zone-not-understood = 这条我写进日记了。如果你说的是地名，我不认识它，请改发当地时间，比如 18:30。
reminder-not-understood = 这条我写进日记了。如果你说的是时间，请这样发：21:30。
button-not-an-entry = 这不是日记，删掉
zone-which = 哪一个是你那里？
zone-set = ✓ { $city }，现在是 { $time }。
help =
    像和朋友聊天那样写给我就好。每条消息都是一条日记；编辑消息，日记也会跟着改。

    /mood – 今天过得怎样
    /forecast – 最近几周和未来七天
    /rate – 你自己给现在或之前某天打分
    /score – 我怎么读你的上一条日记，或命令后面的文字
    /chart – 一周、一个月、一年的图表
    /insights – 什么常伴着好日子和坏日子
    /report – 给咨询师的一页报告
    /care – 低落时可以通知的人
    /plan – 你的安全计划和求助热线
    /settings – 语言、时区、提醒、回复、预警、群聊
    /pause – 暂停记录和分享
    /import – 导入 Daylio 或 Telegram 的记录
    /export – 下载你的数据
    /forget – 删除一条、一天或全部
    /privacy – 保存了什么，谁能看到

    我可能会读错，也不做任何诊断。遇到紧急情况，请拨打当地急救电话。
privacy =
    <b>保存了什么</b>
    { $kept ->
        [text] 你的消息及其时间和分数，你的名字、设置、安全计划和守护人。
        [scores] 消息的时间和分数，你的名字、设置、安全计划和守护人。消息的文字打完分就会删除。导入的活动名称会保留。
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
read-unmeasured = 已经写进日记了。我只能可靠地读懂中文和英文，所以这条不会计入心情，除非你自己给它打分。
lines-end = 以后我就只给日记标一个 ✍。想看的时候，随时发 /mood。
hint-media = 我只能读文字，所以这条没有写进日记。图片说明和贴纸是算数的。
hint-borrowed = 转发和引用不是你自己的话，所以我不会把它们写进日记。
caregiver-not-recorded = 你的消息不会被记录，也不会被转达。/care 可以看你在守护的人，/start 可以开始写你自己的日记。
paused = 已暂停。在你恢复之前，我不会记录，也不会告诉守护人任何事。
paused-unkept = 日记正在暂停，所以这条我没有保存。
resumed = 日记重新打开了。
button-pause = 暂停
button-resume = 恢复
still-reading = 你的日记我还没全部读完。它们都存好了，请过一会儿再问我。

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
menu-rate = 自己给今天打分
menu-chart = 一周、一个月、一年的图表
menu-insights = 什么常伴着好日子和坏日子
menu-report = 给咨询师的一页报告
menu-import = 导入 Daylio 或 Telegram 的记录

## /rate and corrections

button-not-right = 不太对？
button-rate-it = 我自己打分
button-rate-earlier = 之前的某天
correct-question = 你最清楚。实际上是什么感觉？
correct-after-edit = 你修改了那条日记，所以我会重新读一遍。如果还是想自己定，当时的感觉是怎样的？
corrected = ✓ 已改为“{ $level }”。我会从中学习。
rate-question = { $today ->
        [yes] 你现在感觉怎么样？
       *[no] { $day }过得怎么样？
    }
rate-which-day = 哪一天？更早的日子可以这样发：/rate 2026-12-31
rate-how = 单独发 /rate，或者加上 1 到 5 的分数、一个过去的日期：/rate 4 2026-12-31
rated = ✓ { $today ->
        [yes] 记下了
       *[no] { $day }
    }：{ $level }（{ $number }）。你自己打的分比我读出来的更算数。

## Groups

group-link = 我只为主动提出的人写私密的心情日记，也绝不会在这里说任何人的心情。想把你自己在这个群里的消息也算进去，请打开 { $link }
group-offer = 你在那个群里说的话，也要写进日记吗？别人的消息不会保存，群里不会知道，我只在这里回答。你可以在 /settings 里停止。
group-joined = ✓ 从现在起，你在那个群里写的话会进入日记。只有我是管理员，或我的隐私模式关闭时，我才看得到。
group-left = ✓ 已停止记录你在那里的消息。之前的日记还在，可以用 /forget 删除。
group-unnamed = { $when } 添加的群聊
groups = { $local ->
        [yes] 群聊只能在 Telegram 上使用。
       *[no] { $count ->
            [0] 只有这个聊天会进入你的日记。
           *[other] 你在这些群里写的话也会进入日记。
        }想添加群聊，请把我拉进去，在那里发 /start，再打开我给的链接。
    }
button-join-group = 好，把那里的消息算进去
button-leave-group = 停止：{ $title }
