## /mood, /forecast and /score

mood-nothing = There's nothing to show yet. Tell me how you are, then try /mood again.
mood-not-today = Nothing from today yet, so here is your latest day.
mood-heading = <b>{ $today ->
        [yes] Today
       *[no] { $day }
    }: { $level }</b>, { $mood } out of 5
mood-against = { $side ->
        [above] Above your usual { $usual }.
        [below] Below your usual { $usual }.
       *[same] About your usual { $usual }.
    }
mood-no-usual = I'll know what's usual for you after a few days.
mood-entries = { $count ->
        [one] From just one entry.
       *[other] From { $count } entries.
    }
forecast-too-early = A forecast needs { $needed } days with entries. { $days ->
        [0] There are no recent ones yet.
        [one] You have one so far.
       *[other] You have { $days } so far.
    }
forecast-heading = <b>The next seven days: likely { $level }</b>, around { $mood } out of 5
forecast-first = { $day }: about { $mood }, probably between { $low } and { $high }.
forecast-basis = { $little ->
        [yes] This rests on only { $days } days, so it's a rough guess.
       *[no] This rests on { $days } days. About one day in five lands outside the band.
    }
forecast-below = The week ahead may dip below { $threshold }.
forecast-not-fate = A forecast isn't fate. One small step, if you can: { $step ->
        [0] send a few words to someone you like.
        [1] get outside for ten minutes.
        [2] have something to eat and a glass of water.
       *[3] pick one thing that can wait, and let it wait.
    }
warning-reason = From { $since } to { $day } your days averaged { $recent }{ $kind ->
        [drop] , below your usual { $usual }
       *[low] , which is low
    }. That stretch hasn't passed yet.
score-heading = <b>That reads as { $level }</b>, level { $number } of 5
score-words = Words I noticed: { $names }
score-not-stored = <i>This text was not stored.</i>
score-nothing = There's no entry to score yet. You can also try any text, like this: /score what a day
score-unmeasured = I've only been tested on English and Chinese, so I can't give that a score you could trust.

## Charts

chart-today = Today
chart-day-mood = day's mood { $mood }
chart-usual = usual { $mood }
chart-entries = entries
chart-emotions = Feelings
chart-emotions-note = share of entries
chart-vad = On average
chart-vad-note = 1 to 5
chart-valence = pleasantness
chart-arousal = energy
chart-dominance = control
chart-outlook = Recent days and the week ahead
chart-days = days
chart-trend = trend
chart-forecast = forecast
chart-band = 80% range
chart-low-stretch = low stretch
chart-now = today
score-corrected = You set it to { $level }, and that is what counts.
