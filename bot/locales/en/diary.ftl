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
flood = That's more than { $most } messages in a minute, so I'll stop answering until the next one.{ $recorded ->
        [yes] {" "}Everything you write is still saved.
       *[no] {""}
    }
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
zone-not-understood = I've put that in your diary. If it was a place, I don't know it: send me the time there instead, such as 18:30.
reminder-not-understood = I've put that in your diary. If it was a time, send it like this: 21:30.
button-not-an-entry = It wasn't for my diary
zone-which = Which of these is yours?
zone-set = ✓ { $city }, where it's { $time }.
help =
    Write to me as you would to a friend. Each message becomes an entry in your diary, and editing a message changes its entry.

    /mood – how today is going
    /forecast – the last weeks and the next seven days
    /rate – your own rating, for now or an earlier day
    /score – how I read your last entry, or a text after the command
    /chart – your week, month and year
    /insights – what goes with better and worse days
    /report – a page for a therapist
    /care – people to tell if you sink
    /plan – your safety plan and help lines
    /settings – language, time zone, reminder, replies, warnings, groups
    /pause – stop recording and sharing for now
    /import – bring in Daylio or Telegram history
    /export – download your data
    /forget – delete an entry, a day or everything
    /privacy – what is kept and who sees it

    I can misread things, and I diagnose nothing. In an emergency, call your local emergency number.
privacy =
    <b>What is kept</b>
    { $kept ->
        [text] Your messages, their times and scores, your name, settings, safety plan and caregivers.
        [scores] The times and scores of your messages, your name, settings, safety plan and caregivers. A message's text is deleted as soon as it has been scored. The names of imported activities stay.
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
read-unmeasured = It's in your diary. I can only read English and Chinese reliably, so it won't count toward your mood unless you rate it.
lines-end = From now on I'll just mark your entries with ✍. /mood is there whenever you want it.
hint-media = I can only read text, so that isn't in your diary. A caption or a sticker does count.
hint-borrowed = Forwards and quotes aren't your own words, so I leave them out of your diary.
caregiver-not-recorded = Your messages aren't recorded or passed on. /care shows the people you care for, and /start opens a diary of your own.
paused = Paused. I'm not recording anything, and your caregivers are told nothing, until you resume.
paused-unkept = Your diary is paused, so I haven't kept that.
resumed = Your diary is open again.
button-pause = Pause
button-resume = Resume
still-reading = I haven't read all your entries yet. They're saved, so please ask again soon.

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
menu-rate = Rate your day yourself
menu-chart = Your week, month and year
menu-insights = What goes with better and worse days
menu-report = A page for a therapist
menu-import = Bring in Daylio or Telegram history

## /rate and corrections

button-not-right = Not right?
button-rate-it = Rate it myself
button-rate-earlier = An earlier day
correct-question = You know best. How did it really feel?
correct-after-edit = You changed that entry, so I'll read it afresh. If you'd rather set its level again, how did it feel?
corrected = ✓ Changed to { $level }. I'll learn from that.
rate-question = { $today ->
        [yes] How are you right now?
       *[no] How was { $day }?
    }
rate-which-day = Which day? For an earlier one, send its date like this: /rate 2026-12-31
rate-how = Send /rate alone, or with a level from 1 to 5, a past date, or both: /rate 4 2026-12-31
rated = ✓ { $today ->
        [yes] Noted
       *[no] { $day }
    }: { $level } ({ $number }). Your own rating counts for more than my readings.

## Groups

group-link = I keep a private mood diary for those who ask me to, and never say anything here about anyone's mood. To count your own messages from this group, open { $link }
group-offer = Shall your own messages in that group become diary entries too? Nobody else's are kept, the group is never told, and I answer only here. You can stop in /settings.
group-joined = ✓ From now on, what you write in that group goes into your diary. I can see it only if I'm an admin there, or my privacy mode is off.
group-left = ✓ I've stopped recording you there. Earlier entries stay in your diary until you /forget them.
group-unnamed = the group added { $when }
groups = { $local ->
        [yes] Groups work only on Telegram.
       *[no] { $count ->
            [0] Only this chat goes into your diary.
           *[other] What you write in these groups goes into your diary too.
        } To add a group, add me to it, send /start there, and open my link.
    }
button-join-group = Yes, count my messages there
button-leave-group = Stop: { $title }
