## /chart

span-week = 週
span-month = 月
span-year = 年
view-mood = 心情
view-emotions = 情緒
view-vad = VAD
button-earlier = ‹ 往前
button-later = 往後 ›
chart-nothing = 現在還沒有可畫的。先說說你怎麼樣，或者用 /import 匯入以前的記錄。
chart-period = <b>{ $title }</b>：{ $days ->
        [0] 沒有記錄。
       *[other] 記錄了 { $days } 天，平均 { $mood } 分（滿分 5）。
    }
chart-empty = 沒有記錄
chart-only-ratings = 只有評分，沒有可讀的文字
chart-gap = 沒有記錄
chart-emotions-key = 滿格表示每則日記都有這種情緒
chart-vad-key = 愉悅度、激動度和掌控感，從 1 到 5

## /insights

insights-too-early = 至少要 { $needed } 天的日記才看得出規律，你最近一年有 { $days } 天。加上 #跑步、#加班 這樣的標籤，我能看出更多。
insights-better = <b>常伴著好一些的日子</b>
insights-worse = <b>常伴著難一些的日子</b>
insight = • { $what }：{ $effect }（{ $days } 天）
insight-weekday = { $name }
insight-time = { $name ->
        [morning] 上午
        [afternoon] 下午
        [evening] 晚上
       *[night] 深夜
    }寫的日記
insight-tag = { $name }
insight-activity = { $name }
insight-word = 「{ $name }」
insights-caution = 每個數字是和其他日子或時段相比的心情差（1 到 5 分制），根據 { $days } 天的記錄。一起出現，不代表誰是誰的原因。
insights-nothing = 最近記錄的 { $days } 天裡，沒有哪件事明顯超出巧合。這很常見，我不想編一個規律給你。加上 #跑步、#加班 這樣的標籤，我能看出更多。
insights-scores-only = 你只儲存分數，所以我沒法看詞語和標籤。

## /report

report-question = 一頁 PDF，可以給輔導員或醫生看。裡面有你的{ $named ->
        [yes] 名字、圖表
       *[no] 圖表
    }、預警和危機訊息的日期，沒有你的任何原話。要哪段時間？也可以發日期：/report 2026-10-01 2026-12-31
button-report-14 = 兩週
button-report-30 = 一個月
button-report-90 = 三個月
button-report-365 = 一年
report-how = 請發一個過去的開始日期，也可以加上結束日期，最長兩年：/report 2026-10-01 2026-12-31
report-nothing = 那段時間沒有日記。
report-caption = 這是你的報告。我沒有發給任何別人；你先看看，願意的話再分享。
report-title = 心情日記報告
report-days = 有記錄的天數
report-mean = 平均心情（1–5）
report-range = 最低 – 最高的一天
report-low-days = 低落或很低落的天數
report-entries = 日記數（其中自評）
report-mood = 每天的心情{ $known ->
        [yes] （虛線：平時 { $usual }）
       *[no] {""}
    }
report-emotions = 情緒（滿格表示每則日記都有）
report-vad = 愉悅度、激動度和掌控感
report-warnings = 預警（上圖陰影{ $imported ->
        [yes] ；匯入的記錄不會觸發預警
       *[no] {""}
    }）
report-no-warnings = 這段時間沒有發出預警。
report-warning = 從{ $since }起的一段低落，發現時平均 { $recent }；{ $ended ->
        [open] 還沒有過去。
       *[other] 到{ $ended }已經過去。
    }
report-more-warnings = 更早的低落期：{ $count } 段。
report-flagged = 有訊息可能涉及輕生或自傷的天數：{ $count }（最近：{ $days }）。
report-method =
    由 Moodcast 根據本人自願寫下的內容生成。分數是語言模型對訊息的判斷；本人自己打過分的，以本人的為準。
    判斷和標記都可能出錯，空白表示當天沒有記錄。這不是臨床量表，也不是診斷。
