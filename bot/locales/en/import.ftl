import-how =
    Send me the file here. I'll show you what I find, and ask before I store anything.

    • <b>Daylio</b>: More → Export entries → CSV.
    • <b>Telegram Desktop</b>: Export chat history, as JSON with no media. I take only your own messages. A large file can be zipped.
    • <b>Moodcast</b>: the diary file from /export.
import-found = I found <b>{ $count ->
        [one] one new entry
       *[other] { $count } new entries
    }</b> { $format ->
        [daylio] from Daylio
        [telegram] in your own Telegram messages
       *[moodcast] from Moodcast
    }, from { $first } to { $last }.
import-skipped = Left out, as already in your diary or dated in the future: { $count }.
import-question = Shall I add this to your diary{ $text ->
        [yes] ?
       *[no] , as scores only?
    } Nobody is alerted about the past, and you can undo it.
import-activities-kept = The names of your activities are kept too, for /insights.
button-import = Yes, import
import-mood = Where does your mood "<b>{ $mood }</b>" belong? ({ $number } of { $count })
import-who = Which of these is you? I'll take only that person's messages.
import-not-yours = I found no messages of yours in that file, and I don't take anyone else's.
import-nothing-new = That file has nothing new: its entries are in your diary already, or dated in the future.
letter-import-interrupted = I was restarted during your import, so nothing of it was kept. Please send the file again.
import-storing = Importing…
import-reading = Entries added: { $count }. I'm reading them, newest first: { $percent }%. You can go on writing meanwhile.
import-done = ✓ Entries imported: { $count }. Have a look at /forecast, /chart and /insights.
button-undo-import = Undo this import
button-an-import = { $format }: { $count }, { $when }
import-which = Which import?
import-undo-question = Delete the entries imported from { $format } on { $when } ({ $count })? Your other entries stay.
import-undone = ✓ That import is undone.

## Why a file was not understood

import-refused = Nothing was imported.
import-too-large = That file is over my limit of { $megabytes } MB. Could you export a shorter period?
import-too-large-for-telegram = Telegram lets me download only 20 MB. Could you zip the file, or export a shorter period?
import-too-many = That file has more than { $records } entries, which is my limit. Could you export a shorter period?
import-too-many-moods = That file has more than { $moods } different moods, so I may be reading the wrong column.
import-not-utf8 = That file isn't UTF-8 text, so I might garble it. Please send the original export, or save it as "CSV UTF-8".
import-unknown-format = I don't recognise that file. /import lists the ones that I can read.
import-spreadsheet = That's a spreadsheet's own format. Please save it as "CSV UTF-8", or send the original export.
import-daylio-backup = That's a Daylio backup. I need its CSV instead: More → Export entries → CSV.
import-html-export = That's an HTML export. Please export again from Telegram Desktop, with JSON as the format.
import-profile = That's the file with your settings. Your entries are in moodcast-diary.csv.
import-broken = That file is damaged or cut short{ $line ->
        [0] .
       *[other] , near line { $line }.
    } Could you export it again?
import-missing-column = That file has no column called "{ $value }".
import-bad-date = I can't read the date or time "{ $value }"{ import-line }.
import-ambiguous-date = I can't tell the day from the month in "{ $value }"{ import-line }. Please write dates like 2026-12-31, or send the original export.
import-bad-value = I can't make sense of "{ $value }"{ import-line }.
import-empty-cell = The column "{ $value }" is empty{ import-line }.
import-too-long = One text{ import-line } is longer than 100,000 characters, which is my limit.
import-empty = That file has no entries in it.
import-line = { $line ->
        [0] {""}
       *[other] {" "}on line { $line }
    }
