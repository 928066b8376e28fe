# Write for someone at their lowest: short, warm, no blame, no jargon, no false cheer.

## Words that recur

moment = { $day }, { $time }
level-1 = very low
level-2 = low
level-3 = okay
level-4 = good
level-5 = very good
anger = anger
disgust = disgust
fear = fear
joy = joy
sadness = sadness
surprise = surprise
valence-explained = pleasantness (valence)
arousal-explained = energy (arousal)
dominance-explained = control (dominance)
vad-line = { $dots } { $value } { $name }
feelings = Feelings: { $names }
feelings-none = No strong feeling stands out.
saved = Saved
cancelled = Okay. Nothing has changed.
stale-button = That button no longer works.
went-wrong = Sorry, something went wrong on my side, and that didn't go through. Please try again in a moment.
unknown-command = I don't know that command. /help shows what I can do.
button-back = ‹ Back
button-cancel = Cancel
button-no = No
button-no-thanks = No, thanks
button-more = More ›

## Starting

operator-unnamed = the person who set this bot up
consent =
    <b>Hello, I'm Moodcast, a mood diary that you keep by chatting.</b>
    Tell me how things are, in English, Chinese or both. I'll show you how your days have gone and where they may be heading.

    Before we start:
    • I keep what you write here, encrypted, and a computer model scores its mood.
    • { $local ->
        [yes] It all stays on this computer. Someone who can use your account here could read it.
       *[no] I'm run by { $operator }, who could read stored text.
    } You can keep the scores only.
    • Nobody is told anything unless you set that up.
    • No person is watching. I'm not a doctor or an emergency service.
    • You can /pause or /forget at any time.
consent-unkept = I haven't kept that message, because I need your okay first.
button-agree = I agree
button-agree-scores = I agree, but keep scores only
agreed = ✓ You agreed. { $text ->
        [yes] Your diary starts now.
       *[no] Your diary starts now, with scores only.
    }
invited-only = This bot is for invited people. Please ask whoever runs it for a link. If you need support now, /plan lists help lines.
welcome-back = Your diary is open. Write whenever you like, or see /mood and /help.
ready = How are you doing today? A few words are plenty.
zone-question = Where are you? { $writer ->
        [yes] I use it to tell when your day ends, and which help lines are near you.
       *[no] I use it so as not to wake you at night.
    }
    Pick one, or send me your city or the time there, such as 18:30.
zone-which = Which of these is yours?
zone-set = ✓ { $city }, where it's { $time }.
help =
    Write to me as you would to a friend. Each message becomes an entry in your diary, and editing a message changes its entry.

    /mood – how today is going
    /forecast – the last weeks and the next seven days
    /score – how I read your last entry, or a text after the command
    /care – people to tell if you sink
    /plan – your safety plan and help lines
    /settings – language, time zone, replies, warnings
    /pause – stop recording and sharing for now
    /export – download your data
    /forget – delete an entry, a day or everything
    /privacy – what is kept and who sees it

    I can misread things, and I diagnose nothing. In an emergency, call your local emergency number.
privacy =
    <b>What is kept</b>
    { $kept ->
        [text] Your messages, their times and scores, your name, settings, safety plan and caregivers.
        [scores] The times and scores of your messages, your name, settings, safety plan and caregivers. A message's text is deleted as soon as it has been scored.
        [caregiver] Your name, language, time zone and whom you care for. Your messages are not kept.
       *[nothing] Nothing, so far. If you agree in /start: your messages, their times and scores, your name and settings.
    } It is stored encrypted.

    <b>Who sees it</b>
    { $local ->
        [yes] Everything stays on this computer. Someone who can use your account here could read it.
       *[no] Messages are scored on the machine of { $operator }, who could read what is stored. Chats with bots are not end-to-end encrypted, so Telegram holds your messages too.
    }
    Caregivers get only what you allow in /care, and never your words. You get a copy of all they are told about you.

    <b>Your choices</b>
    /pause stops recording and sharing. /export gives you your data. /forget deletes it. Deleting a message in the chat does not delete its entry.

## Entries

read-1 = That sounds really hard. I've noted it as very low, and I'm glad you wrote it down.
read-2 = { $feeling ->
        [sadness] That sounds heavy.
        [fear] That sounds like a worry to carry.
        [anger] That sounds frustrating.
       *[none] That doesn't sound easy.
    } I've noted it as low.
read-3 = Noted. That reads as okay, somewhere in the middle.
read-4 = That sounds good. It's in your diary.
read-5 = That sounds wonderful. I've noted it as very good.
read-unmeasured = It's in your diary. I can only read English and Chinese reliably, so it won't count toward your mood.
lines-end = From now on I'll just mark your entries with ✍. /mood is there whenever you want it.
hint-media = I can only read text, so that isn't in your diary. A caption or a sticker does count.
hint-borrowed = Forwards and quotes aren't your own words, so I leave them out of your diary.
caregiver-not-recorded = Your messages aren't recorded or passed on. /care shows the people you care for, and /start opens a diary of your own.
paused = Paused. I'm not recording anything, and your caregivers are told nothing, until you resume.
paused-unkept = Your diary is paused, so I haven't kept that.
resumed = Your diary is open again.
button-pause = Pause
button-resume = Resume
still-reading = I haven't read your newest entries yet. They're saved, so please ask again soon.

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
       *[low] , which is very low
    }. That stretch hasn't passed yet.
score-heading = <b>That reads as { $level }</b>, level { $number } of 5
score-words = Words I noticed: { $names }
score-not-stored = <i>This text was not stored.</i>
score-nothing = There's no entry to score yet. You can also try any text, like this: /score what a day
score-unmeasured = I've only been tested on English and Chinese, so I can't give that a score you could trust.

## Charts

chart-today = Today
chart-day-mood = day’s mood { $mood }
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

## /settings

settings =
    <b>Settings</b>{ $paused ->
        [yes] {" "}(paused)
       *[no] {""}
    }
    Language: { $language }
    Time zone: { $city }
    Replies: { $replies }
    Warnings: { $sensitivity }
    Your words: { $text ->
        [yes] kept, encrypted
       *[no] not kept, scores only
    }
    Help lines: { $region }
settings-caregiver =
    <b>Settings</b>
    Language: { $language }
    Time zone: { $city }
button-language = Language
button-zone = Time zone
button-reply-styles = Replies
button-sensitivities = Warnings
button-keeping = Your words
button-regions = Help lines
language-question = Which language shall I use? You can always write in English, Chinese or both.
replies-question = How shall I answer your entries?
replies-auto = A line at first, then ✍
replies-line = A line
replies-reaction = Just ✍
replies-none = Not at all
sensitivity-question =
    How quick should I be to warn that your mood has dropped? Quicker notices more real drops, but is wrong more often.

    The last row sets which forecast counts as low in /forecast.
sensitivity-1 = Slower: about one false alarm a year
sensitivity-2 = Balanced: about two false alarms a year
sensitivity-4 = Quicker: about four false alarms a year
button-threshold = Below { $mood }
keeping-question = { $text ->
        [yes] I can keep just the scores. The text of all your entries so far would be deleted for good, so /export first if you want it.
       *[no] I keep just the scores now. Shall I keep the text of new entries too?
    }
button-drop-text = Delete my words, keep scores
button-keep-text = Keep my words from now on
region-question = Which region's help lines shall I show?

## /export and /forget

export-profile = Your settings, safety plan, caregivers and warnings.
export-entries = Your diary: { $count ->
        [one] one entry
       *[other] { $count } entries
    }. This file isn't encrypted, so keep it somewhere private.
forget-nothing = I hold nothing about you.
forget-question = What shall I delete? For an older entry, reply to it with /forget.
button-forget-last = My last entry
button-forget-day = A day
button-forget-all = Everything
button-delete = Yes, delete
forget-which-day = Which day? For an earlier one, send its date like this: /forget 2026-12-31
forget-bad-date = I couldn't read that date. Send it like this: /forget 2026-12-31
forget-entry-question = Delete this entry from { $when }? This can't be undone.
forget-day-question = Delete { $count ->
        [one] the entry
       *[other] all { $count } entries
    } from { $day }? This can't be undone.
forget-empty-day = There are no entries from { $day }.
forget-all-question = { $writer ->
        [yes] Delete your whole diary, your safety plan and your settings, and withdraw your consent? This can't be undone. You can /export first.
       *[no] Delete your name and settings?
    }
forget-all-links = Your links in /care will end. Those people will be told only that the link has ended.
forgot-entries = Deleted { $count ->
        [one] one entry.
       *[other] { $count } entries.
    }
forgot-all = Everything is deleted. Take care of yourself. You can /start again whenever you like.
forgot-copies = { $local ->
        [yes] Any older backup keeps its own copy, and this page shows the chat until Moodcast restarts.
       *[no] Telegram keeps its own copy of this chat, and so may the operator's older backups.
    }

## Crisis

crisis-opening =
    I'm really sorry it hurts this much, and I'm glad you put it into words. You don't have to get through this alone.
    If you can, move away from anything you could hurt yourself with, and talk to someone now.
crisis-again = I hear you. Just the next few minutes are enough for now. Please talk to someone if you can.
crisis-countdown = <b>As you asked me to, I'll tell { $names } in { $minutes ->
        [one] a minute
       *[other] { $minutes } minutes
    }</b> that you may need someone. They won't see your words. You can stop this below.
crisis-off-duty = Off duty now, and may not see it soon: { $names }.
crisis-told = I've sent word to { $names } that you may need someone.
crisis-nobody-told = I'm a program, and I haven't told anyone about this.
button-reach = Reach a caregiver now
button-tell-nobody = Tell nobody this time
button-misread = That was misread
button-reach-one = Tell { $name } now
reach-whom = Who shall I tell that you need someone?
reach-nobody = You have no caregiver here right now. Please call a help line, or send someone you trust just this: "I'm not okay. Can you call me?"
reaching = I'm telling { $names } now, and I'll let you know when someone answers. You can call a help line while you wait.
told-nobody = { $late ->
        [yes] The alert had already gone, but I won't send another.
       *[no] Okay. I won't tell anyone this time.
    } The help lines are there whenever you want them.
misread = Sorry, I got that wrong. Thank you for telling me. { $late ->
        [yes] The alert had already gone, so I'm letting them know.
       *[no] Nobody has been told.
    }
misread-still-waiting = Sorry, I got that one wrong. An alert about a later message is still due to go. You can stop it here.
lines-title = <b>Someone to talk to</b>
line = { $name }: <b>{ $contact }</b>
lines-emergency = In danger now, or hurt? Call <b>{ $number }</b>.
emergency-local = the local emergency number
line-cn = Mental health line (not all night everywhere)
line-hk = Mental Health Support Hotline
line-samaritans = Samaritans
line-tw = Peace of Mind line
line-tw-lifeline = Lifeline
line-sg-samaritans = Samaritans of Singapore
line-sg = National mindline
line-my-befrienders = Befrienders KL
line-my = Talian HEAL (08:00–24:00)
line-us = Suicide and crisis line, call or text
line-au = Lifeline
line-other = Find a line in your country
region-cn = Mainland China
region-hk = Hong Kong
region-tw = Taiwan
region-sg = Singapore
region-my = Malaysia
region-us = United States
region-ca = Canada
region-gb = United Kingdom
region-au = Australia
region-other = Elsewhere

## /plan

plan-heading = <b>Your safety plan</b>
plan-item = • <i>{ $title }</i>: { $text }
plan-intro = A safety plan is a few notes from you, to you, for a very bad moment. I'll show it if one comes. It has six short steps, and you can skip any. Caregivers never see it.
button-plan-write = Write my plan
button-plan-continue = Add the missing steps
button-plan-change = Change a step
plan-which-step = Which step?
plan-title-1 = My warning signs
plan-title-2 = Things I can do alone
plan-title-3 = People and places that distract me
plan-title-4 = People I can ask for help
plan-title-5 = Professionals I can contact
plan-title-6 = Making my surroundings safe
plan-ask-1 = How can you tell that a bad time is starting? It might be a thought, a feeling or a situation.
plan-ask-2 = What takes your mind off things for a while? A shower, a walk, a game, some music?
plan-ask-3 = Who or where helps, without your having to explain anything?
plan-ask-4 = Who could you tell that you're struggling? Add their numbers if you can.
plan-ask-5 = Is there a doctor, counsellor or clinic that you could contact? Add their numbers if you can.
plan-ask-6 = What could you put out of reach, or give to someone to look after?
plan-how = Reply to this message, or /skip.
plan-so-far = So far: { $text }
plan-how-change = Reply to this message to replace it, /skip to keep it, or /clear to remove it.
plan-too-long = That's more than I can show in a hard moment. Could you shorten it to { $most } characters?
plan-or-diary = I've put that in your diary. Was it meant for your plan, under "{ $title }"?
button-plan-move = Yes, move it to my plan
button-plan-leave = No, it's for my diary
plan-moved = ✓ Moved to your plan.
plan-left = It stays in your diary. /plan is there whenever you want to go on.

## /care, for a writer

care-intro =
    <b>Someone in your corner</b>
    You can choose someone you trust, and I'll tell them if your mood sinks and stays low. They never see your words. You get a copy of all they're told, and you can end it at any time.
care-heading = <b>Your caregivers</b>
care-item = • { $name }: { $gets }
care-paused = Your diary is paused, so they're told nothing.
care-local = <i>On this page you can only preview a caregiver's view. Alerts reach a real person only through Telegram.</i>
care-full = You can have up to { $most } caregivers. End a link in /care to make room.
button-invite = Invite someone
button-roster = People I care for
button-counsellor = I'm a counsellor
invite =
    { $local ->
        [yes] Open this link to preview what a caregiver sees:
       *[no] Send this link to the person you've chosen:
    }
    { $link }

    It works once, for { $days } days. Nothing is shared until you've seen who accepted, and confirmed.
invite-expired = That link has expired or been used. Please ask for a new one.
invite-own = That's your own link. It's for the other person to open.
counsellor-offer = Make <b>{ $name }</b> your caregiver? They'll see your name, and I'll tell them if your mood sinks and stays low. They never see your words. You get a copy of all they're told, and you can end it at any time in /care.
button-join = Yes, make them my caregiver
button-confirm-link = Yes, that's them
button-wrong-person = No, remove them
link-confirmed = ✓ { $name } is your caregiver now, and will get a test alert.
ask-crisis = If you ever write about wanting to die or hurt yourself, shall I tell { $name }? I'd wait five minutes first, so that you can stop it.
ask-silence = If you usually write and then stop for several days, shall I tell { $name }? I'd check with you first.
button-yes-tell = Yes, tell them
link =
    <b>{ $name }</b> gets: { $gets }.
    Tap an item to turn it on or off.
link-unreachable = I couldn't reach them last time. They may have blocked me.
link-ended = Your link with { $name } has ended. Nothing more is shared.
button-end-link = End this link
permission-warnings = Warnings when my mood stays low
permission-crisis = Crisis alerts
permission-silence = Alerts when I stop writing
permission-summary = A weekly summary
permission-charts = My chart, when they ask
gets-warnings = warnings
gets-crisis = crisis alerts
gets-silence = silence alerts
gets-summary = a weekly summary
gets-charts = charts
gets-nothing = nothing
gets-unconfirmed = waiting for you to confirm

## /care, for a caregiver

care-stranger = To keep a diary and choose a caregiver, send /start. To be someone's caregiver, open the link that they sent you.
invitation =
    <b>{ $writer } would like you to be their caregiver.</b>
    They keep a mood diary with me. If their mood sinks and stays low, I'll tell you, so that you can check in.

    • You don't have to fix anything. Being there is the job.
    • You never see what they write, and they see all that I tell you.
    • Only a crisis alert comes with a sound at night.
    • I can miss things or be wrong, so no alert doesn't mean that all is well.
    • I keep your name, language and time zone, but not your messages. You can stop at any time in /care.
button-accept = I accept
accepted = ✓ Thank you. { $confirmed ->
        [yes] You're already { $writer }'s caregiver.
       *[no] It starts once { $writer } confirms that it's you.
    }
roster = { $count ->
        [0] You aren't anyone's caregiver at the moment.
       *[other] <b>People you care for</b> ({ $count })
    }
roster-crisis = ‼ <b>{ $writer }</b>: crisis alert on { $since }{ roster-taken }
roster-warnings = ▼ <b>{ $writer }</b>: low since { $since }{ roster-taken }
roster-silence = … <b>{ $writer }</b>: no entry since { $since }{ roster-taken }
roster-taken = { $taken ->
        [yes] ; someone is on it
       *[no] {""}
    }
roster-fine = • { $writer }: no warning
roster-unshared = • { $writer }: not sharing warnings at the moment
roster-unconfirmed = • { $writer }: hasn't confirmed yet
button-chart = See their chart
button-stop-caring = Stop being their caregiver
button-yes-end = Yes, end it
stop-caring-question = Stop being { $writer }'s caregiver? I'll let them know, so that they can ask someone else.
button-on-it = I'm on it
button-on-it-for = I'm on it: { $name }
on-it-thanks = Thank you. I'm letting { $writer } know.
chart-caption = { $writer }'s recent days, as a model reads them. They'll know that you looked.
chart-unshared = That chart isn't shared with you.
chart-too-early = There aren't enough recent days for a chart.

## Counsellors

counsellor-intro = A counsellor gets one link for all their clients, and one list with those who need attention first. Each client chooses what you're told, and you never see their words. I'd keep your name, language, time zone and hours.
button-make-link = Make my link
button-counselling = My link and hours
counselling =
    <b>Your link for clients</b>
    { $link }

    On duty: { $hours }, { $weekends ->
        [yes] every day
       *[no] Monday to Friday
    }
    Warnings: { $digest ->
        [yes] one digest at the start of your day
       *[no] one by one, within your hours
    }
    A crisis alert always comes at once. If you're off duty it makes no sound, and the client is told that you may not see it.
duty-always = any time
duty-from = When does your duty start?
duty-to = And when does it end?
button-digest = { $digest ->
        [yes] Send warnings one by one
       *[no] Send a daily digest
    }
button-duty = Set my hours
button-duty-always = Any time
button-weekends = { $weekends ->
        [yes] Take weekends off
       *[no] Work weekends
    }
button-new-link = Replace my link
digest-title = <b>Your daily digest</b>
digest-warning = ▼ <b>{ $writer }</b>: averaged { $recent } out of 5 from { $since } to { $day }{ $kind ->
        [drop] , against a usual { $usual }.
       *[low] , which is very low.
    }
digest-still-low = ▼ <b>{ $writer }</b>: still low. The last two weeks averaged { $recent }.
digest-passed = • { $writer }: the low stretch has passed.
digest-withdrawn = • { $writer }: the warning no longer holds, after a correction.
digest-silence = … <b>{ $writer }</b>: no entry since { $since }.
digest-writing-again = • { $writer }: is writing again.

## Letters to a caregiver. The writer gets a copy, so each must be kind to read from both sides.

letter-test = <b>This is a test alert.</b> You're now { $writer }'s caregiver, and this is where I'll write if they may need you. There's nothing to do now, but please don't mute this chat.
letter-warning =
    <b>{ $writer } may be having a hard time.</b>
    From { $since } to { $day } their mood averaged { $recent } out of 5{ $kind ->
        [drop] , below their usual { $usual }.
       *[low] , which is very low.
    }

    A short message or a call can help: "I've been thinking of you. How are things, really?" Listening matters more than advice.
    This is a model's reading of a diary, not a diagnosis.
letter-still-low = <b>{ $writer }'s low stretch hasn't passed yet.</b> The last two weeks averaged { $recent } out of 5. Staying in touch still matters. You could offer to help them see a doctor or counsellor.
letter-passed = <b>{ $writer }'s low stretch seems to have passed.</b> Their mood has been back up for several days. Thank you for being there.
letter-withdrawn = My warning about { $writer } no longer holds, now that the diary has been corrected.
letter-silence = <b>{ $writer } hasn't written since { $since }</b>, which is unusual for them. They asked me to tell you if that happened. It may be nothing, but a quick hello would be kind.
letter-writing-again = { $writer } is writing again.
letter-summary =
    <b>{ $writer }'s week</b>, { $since } to { $day }
    { $days ->
        [0] No days were recorded.
        [one] One day was recorded, at { $recent } out of 5.
       *[other] { $days } days were recorded, averaging { $recent } out of 5.
    }{ $known ->
        [yes] {" "}Their usual is { $usual }.
       *[no] {""}
    }
crisis-steps =
    <b>Please call them now.</b> You could say: "I care about you. Are you thinking of suicide or hurting yourself? Are you safe right now?" Asking doesn't make it more likely. Listen, and stay with them.

    If they don't answer, go to them or send someone nearby. If they may be in danger, call <b>{ $number }</b> where they are.
letter-crisis =
    <b>Urgent: { $writer } may need you now.</b>
    { $asked ->
        [yes] They asked me to reach you, and may be thinking of ending their life or hurting themselves ({ $when }, { $city } time).
       *[no] They wrote something that may be about ending their life or hurting themselves ({ $when }, { $city } time).
    }

    { crisis-steps }
letter-crisis-again =
    <b>Urgent: nobody has answered the alert about { $writer }</b> ({ $when }, { $city } time).

    { crisis-steps }
letter-crisis-misread = { $writer } says that I misread their message. It's still worth checking in with them.
letter-other-on-it = Another of { $writer }'s caregivers is on it.
letter-link-ended = Your link with { $name } has ended, so you won't get alerts about them any more. Thank you for being there.
letter-link-declined = The invitation that you accepted wasn't confirmed, so nothing has been shared.

## Letters to a writer

letter-copy = I sent this to { $names }:
letter-confirm-link = <b>{ $name }</b> accepted your invitation. Is that the person you meant?
letter-on-it = { $name } has seen it, and says: "I'm on it."
letter-unreachable = I couldn't get a message through to { $name }. That isn't about you: this chat may be blocked on their phone. You could contact them another way.
letter-caregiver-left = { $name } is no longer set up as your caregiver, so I won't alert them. You can invite someone in /care whenever you like.
letter-chart-seen = { $name } looked at your chart of recent days. You can see it too, in /forecast.
letter-own-warning =
    The last while seems to have been hard. From { $since } to { $day } your days averaged { $recent } out of 5{ $kind ->
        [drop] , below your usual { $usual }.
       *[low] .
    }
    That's no fault of yours, and I may be wrong. Is there someone you could tell? /forecast shows what I'm seeing.
letter-own-silence = I haven't heard from you for a few days, and that's okay. If I don't hear today, I'll let { $names } know tomorrow, as you asked. Any message, or /pause, stops that.
letter-own-unanswered = Nobody has answered me yet. They may be asleep or away from their phone: it doesn't mean that they don't care. Please try a help line, or someone near you.

## The command menu

menu-mood = How today is going
menu-forecast = The last weeks and the next seven days
menu-score = How I read a text
menu-care = People to tell if you sink
menu-plan = Safety plan and help lines
menu-settings = Language, time zone, replies
menu-pause = Stop recording for now
menu-export = Download your data
menu-forget = Delete entries or everything
menu-privacy = What is kept and who sees it
menu-help = What I can do

## The local chat page

page-me = My diary
page-sample = Sample
page-caregiver = Caregiver
page-status = Private, on this computer
page-offline = Not connected. Is Moodcast still running?
page-sample-note = A sample diary, written by a language model. It is kept apart from yours, and starts afresh each time Moodcast does.
page-caregiver-note = A preview of what a caregiver sees. Alerts reach a real person only through Telegram.
page-caregiver-empty = Nothing here yet. In your diary, send /care, invite someone, and open the link.
page-placeholder = How are you doing?
page-send = Send
page-commands = Commands
page-edit = Edit
page-edited = edited
page-editing = Editing
page-reply = Reply
page-replying = Replying to
page-cancel = Cancel
page-chart = Chart. Its figures are in the text below it.
page-too-long = A message can have up to 4,096 characters.
local-me = Your friend
local-sample = Sample
local-caregiver = Preview (not a real person)
