## /settings

settings =
    <b>Settings</b>{ $paused ->
        [yes] {" "}(paused)
       *[no] {""}
    }
    Language: { $language }
    Time zone: { $city }
    Reminder: { $reminder }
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
sensitivity-1 = Slower, about one false alarm a year
sensitivity-2 = Balanced, about two false alarms a year
sensitivity-4 = Quicker, about four false alarms a year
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
button-forget-import = An import

## Reminders

button-reminder = Reminder
button-groups = Groups
button-no-reminder = No reminder
reminder-none = none
reminder-question = When shall I ask how your day was? Pick a time, or send one, such as 21:30. I'll skip days when you've already written.
reminder-set = ✓ I'll ask at { $time }, on days when you haven't written.
reminder-off = ✓ No reminders.
letter-reminder = How was today? A tap is enough, and so is skipping it.
