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
       *[low] , which is low.
    }
digest-still-low = ▼ <b>{ $writer }</b>: still low. The last two weeks averaged { $recent }.
digest-passed = • { $writer }: the low stretch has passed.
digest-withdrawn = • { $writer }: the warning no longer holds, after a correction.
digest-silence = … <b>{ $writer }</b>: no entry since { $since }.
digest-writing-again = • { $writer }: back in touch.
