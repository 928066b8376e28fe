## /chart

span-week = 周
span-month = 月
span-year = 年
view-mood = 心情
view-emotions = 情绪
view-vad = VAD
button-earlier = ‹ 往前
button-later = 往后 ›
chart-nothing = 现在还没有可画的。先说说你怎么样，或者用 /import 导入以前的记录。
chart-period = <b>{ $title }</b>：{ $days ->
        [0] 没有记录。
       *[other] 记录了 { $days } 天，平均 { $mood } 分（满分 5）。
    }
chart-empty = 没有记录
chart-only-ratings = 只有打分，没有可读的文字
chart-gap = 没有记录
chart-emotions-key = 满格表示每条日记都有这种情绪
chart-vad-key = 愉悦度、激动度和掌控感，从 1 到 5

## /insights

insights-too-early = 至少要 { $needed } 天的日记才看得出规律，你最近一年有 { $days } 天。加上 #跑步、#加班 这样的标签，我能看出更多。
insights-better = <b>常伴着好一些的日子</b>
insights-worse = <b>常伴着难一些的日子</b>
insight = • { $what }：{ $effect }（{ $days } 天）
insight-weekday = { $name }
insight-time = { $name ->
        [morning] 上午
        [afternoon] 下午
        [evening] 晚上
       *[night] 深夜
    }写的日记
insight-tag = { $name }
insight-activity = { $name }
insight-word = “{ $name }”
insights-caution = 每个数字是和其他日子或时段相比的心情差（1 到 5 分制），根据 { $days } 天的记录。一起出现，不代表谁是谁的原因。
insights-nothing = 最近记录的 { $days } 天里，没有哪件事明显超出巧合。这很常见，我不想编一个规律给你。加上 #跑步、#加班 这样的标签，我能看出更多。
insights-scores-only = 你只保存分数，所以我没法看词语和标签。

## /report

report-question = 一页 PDF，可以给咨询师或医生看。里面有你的{ $named ->
        [yes] 名字、图表
       *[no] 图表
    }、预警和危机消息的日期，没有你的任何原话。要哪段时间？也可以发日期：/report 2026-10-01 2026-12-31
button-report-14 = 两周
button-report-30 = 一个月
button-report-90 = 三个月
button-report-365 = 一年
report-how = 请发一个过去的开始日期，也可以加上结束日期，最长两年：/report 2026-10-01 2026-12-31
report-nothing = 那段时间没有日记。
report-caption = 这是你的报告。我没有发给任何别人；你先看看，愿意的话再分享。
report-title = 心情日记报告
report-days = 有记录的天数
report-mean = 平均心情（1–5）
report-range = 最低 – 最高的一天
report-low-days = 低落或很低落的天数
report-entries = 日记数（其中自评）
report-mood = 每天的心情{ $known ->
        [yes] （虚线：平时 { $usual }）
       *[no] {""}
    }
report-emotions = 情绪（满格表示每条日记都有）
report-vad = 愉悦度、激动度和掌控感
report-warnings = 预警（上图阴影{ $imported ->
        [yes] ；导入的记录不会触发预警
       *[no] {""}
    }）
report-no-warnings = 这段时间没有发出预警。
report-warning = 从{ $since }起的一段低落，发现时平均 { $recent }；{ $ended ->
        [open] 还没有过去。
       *[other] 到{ $ended }已经过去。
    }
report-more-warnings = 更早的低落期：{ $count } 段。
report-flagged = 有消息可能涉及轻生或自伤的天数：{ $count }（最近：{ $days }）。
report-method =
    由 Moodcast 根据本人自愿写下的内容生成。分数是语言模型对消息的判断；本人自己打过分的，以本人的为准。
    判断和标记都可能出错，空白表示当天没有记录。这不是临床量表，也不是诊断。
