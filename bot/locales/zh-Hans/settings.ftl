## /settings

settings =
    <b>设置</b>{ $paused ->
        [yes] （已暂停）
       *[no] {""}
    }
    语言：{ $language }
    时区：{ $city }
    每日提醒：{ $reminder }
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
sensitivity-1 = 慢一些，每年约误报一次
sensitivity-2 = 适中，每年约误报两次
sensitivity-4 = 快一些，每年约误报四次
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
button-forget-import = 某次导入

## Reminders

button-reminder = 每日提醒
button-groups = 群聊
button-no-reminder = 不用提醒
reminder-none = 无
reminder-question = 要我几点问你今天过得怎样？选一个时间，或者发给我，比如 21:30。已经写过的日子我就不问了。
reminder-set = ✓ 没写日记的日子，我会在 { $time } 问你。
reminder-off = ✓ 不再提醒。
letter-reminder = 今天过得怎么样？点一下就够了，不回也没关系。
