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
       *[low] ，这是低落的水平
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
score-corrected = 你把它改成了“{ $level }”，以你的为准。
