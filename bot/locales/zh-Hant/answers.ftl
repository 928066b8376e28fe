## /mood, /forecast and /score

mood-nothing = 現在還沒有可看的。先說說你怎麼樣，再發 /mood 試試。
mood-not-today = 今天還沒有記錄，這是你最近的一天。
mood-heading = <b>{ $today ->
        [yes] 今天
       *[no] { $day }
    }：{ $level }</b>，{ $mood } 分（滿分 5）
mood-against = { $side ->
        [above] 比你平時的 { $usual } 高。
        [below] 比你平時的 { $usual } 低。
       *[same] 和你平時的 { $usual } 差不多。
    }
mood-no-usual = 再過幾天，我就知道你平時是什麼樣了。
mood-entries = { $count ->
        [1] 只根據一則日記。
       *[other] 根據 { $count } 則日記。
    }
forecast-too-early = 預測需要 { $needed } 天的日記。{ $days ->
        [0] 最近還沒有記錄。
       *[other] 你目前有 { $days } 天。
    }
forecast-heading = <b>未來七天：大概是「{ $level }」</b>，{ $mood } 分左右（滿分 5）
forecast-first = { $day }：約 { $mood }，多半在 { $low } 到 { $high } 之間。
forecast-basis = { $little ->
        [yes] 這只根據 { $days } 天的記錄，所以只是粗略的估計。
       *[no] 這是根據 { $days } 天的記錄算的。大約每五天會有一天落在範圍之外。
    }
forecast-below = 接下來一週可能會低於 { $threshold }。
forecast-not-fate = 預測不是註定。如果可以，試一件小事：{ $step ->
        [0] 給一個你喜歡的人發幾個字。
        [1] 到外面待十分鐘。
        [2] 吃點東西，喝杯水。
       *[3] 挑一件不急的事，先放一放。
    }
warning-reason = 從{ $since }到{ $day }，你的心情平均是 { $recent }{ $kind ->
        [drop] ，低於你平時的 { $usual }
       *[low] ，這是低落的程度
    }。這段低落還沒有過去。
score-heading = <b>讀起來是「{ $level }」</b>，第 { $number } 級（共 5 級）
score-words = 我留意到的詞：{ $names }
score-not-stored = <i>這段文字沒有儲存。</i>
score-nothing = 還沒有可以評分的日記。你也可以試試任意一句話，比如：/score 今天真累人
score-unmeasured = 我只在中文和英文上測試過，所以沒法給這段話一個可信的分數。

## Charts

chart-today = 今天
chart-day-mood = 當天心情 { $mood }
chart-usual = 平時 { $mood }
chart-entries = 日記
chart-emotions = 情緒
chart-emotions-note = 佔日記的比例
chart-vad = 平均
chart-vad-note = 1 到 5
chart-valence = 愉悅度
chart-arousal = 激動度
chart-dominance = 掌控感
chart-outlook = 最近的心情和未來一週
chart-days = 每天
chart-trend = 趨勢
chart-forecast = 預測
chart-band = 80% 範圍
chart-low-stretch = 低落期
chart-now = 今天
score-corrected = 你把它改成了「{ $level }」，以你的為準。
