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
       *[low] ，处于低落。
    }
digest-still-low = ▼ <b>{ $writer }</b>：仍然低落，最近两周平均 { $recent }。
digest-passed = • { $writer }：这段低落已经过去。
digest-withdrawn = • { $writer }：日记更正后，预警不再成立。
digest-silence = … <b>{ $writer }</b>：{ $since }之后没有再写。
digest-writing-again = • { $writer }：又有消息了。
