## /chart

span-week = Week
span-month = Month
span-year = Year
view-mood = Mood
view-emotions = Feelings
view-vad = VAD
button-earlier = ‹ Earlier
button-later = Later ›
chart-nothing = There's nothing to draw yet. Tell me how you are, or /import your history.
chart-period = <b>{ $title }</b>: { $days ->
        [0] no days recorded.
        [one] one day recorded, at { $mood } out of 5.
       *[other] { $days } days recorded, averaging { $mood } out of 5.
    }
chart-empty = Nothing recorded
chart-only-ratings = Only ratings, with no text to read
chart-gap = no entry
chart-emotions-key = A full bar: every entry showed that feeling
chart-vad-key = Valence, arousal and dominance, from 1 to 5

## /insights

insights-too-early = Patterns take at least { $needed } days of entries to show, and you have { $days } in the past year. #tags, like #run or #work, give me more to go on.
insights-better = <b>Goes with better days</b>
insights-worse = <b>Goes with harder days</b>
insight = • { $what }: { $effect } ({ $days } days)
insight-weekday = { $name }s
insight-time = Entries { $name ->
        [morning] in the morning
        [afternoon] in the afternoon
        [evening] in the evening
       *[night] late at night
    }
insight-tag = { $name }
insight-activity = { $name }
insight-word = "{ $name }"
insights-caution = Each figure is the difference in mood, on the 1 to 5 scale, from your other days or times, over { $days } days. Going together doesn't mean that one causes the other.
insights-nothing = Nothing stands out from chance in your last { $days } recorded days. That's common, and I'd rather not make up a pattern. #tags, like #run or #work, give me more to go on.
insights-scores-only = You keep scores only, so I can't look at words or tags.

## /report

report-question = A one-page PDF to show a therapist or doctor. It has your { $named ->
        [yes] name, charts
       *[no] charts
    }, warnings and the dates of any crisis messages, and none of your words. Which period? You can also send dates: /report 2026-10-01 2026-12-31
button-report-14 = Two weeks
button-report-30 = A month
button-report-90 = Three months
button-report-365 = A year
report-how = Send a past date to start from, and an end date if you like, at most two years apart: /report 2026-10-01 2026-12-31
report-nothing = There are no entries in that period.
report-caption = Here's your report. I haven't sent it to anyone else, so look it over and share it if you want to.
report-title = Mood diary report
report-days = days recorded
report-mean = mean mood (1–5)
report-range = lowest – highest day
report-low-days = low or very low days
report-entries = entries (self-rated)
report-mood = Mood by day{ $known ->
        [yes] {" "}(dotted: usual level, { $usual })
       *[no] {""}
    }
report-emotions = Feelings (a full bar: every entry showed it)
report-vad = Valence, arousal and dominance
report-warnings = Warnings (shaded above{ $imported ->
        [yes] ; imported entries raise none
       *[no] {""}
    })
report-no-warnings = None were raised in this period.
report-warning = A low stretch from { $since }, averaging { $recent } when it was noticed; { $ended ->
        [open] it has not passed.
       *[other] passed by { $ended }.
    }
report-more-warnings = Earlier low stretches: { $count }.
report-flagged = Days with a message that may be about suicide or self-harm: { $count } (latest: { $days }).
report-method =
    Made by Moodcast from what this person chose to write. Scores are a language model's reading of their messages, or their own
    ratings where they gave them. Readings and flags can be wrong, and a gap is a day with no entry. This is not a clinical measure
    or a diagnosis.
