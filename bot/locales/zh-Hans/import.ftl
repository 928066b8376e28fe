import-how =
    把文件发到这里就好。我会先告诉你找到了什么，问过你再保存。

    • <b>Daylio</b>：更多 → 导出条目 → CSV。
    • <b>Telegram Desktop</b>：导出聊天记录，格式选 JSON，不含媒体。我只取你自己的消息。文件太大可以压缩成 zip。
    • <b>Moodcast</b>：/export 给你的日记文件。
import-found = 我在{ $format ->
        [daylio] {" "}Daylio 的记录
        [telegram] 你自己的 Telegram 消息
       *[moodcast] {" "}Moodcast 的记录
    }里找到 <b>{ $count } 条新日记</b>，从{ $first }到{ $last }。
import-skipped = 另有 { $count } 条已经在日记里，或者日期在将来，不会导入。
import-question = 要加进你的日记吗{ $text ->
        [yes] ？
       *[no] （只保存分数）？
    }过去的事不会提醒任何人，导入也可以撤销。
import-activities-kept = 活动的名称也会保存，供 /insights 使用。
button-import = 好，导入
import-mood = 你的心情“<b>{ $mood }</b>”属于哪一级？（{ $number }/{ $count }）
import-who = 哪一个是你？我只取这个人的消息。
import-not-yours = 这个文件里没有你的消息，而别人的消息我不会导入。
import-nothing-new = 这个文件里没有新的日记：它们已经在日记里，或者日期在将来。
letter-import-interrupted = 导入的时候我被重启了，所以那次导入没有保存。请再发一次文件。
import-storing = 正在导入…
import-reading = 已加入 { $count } 条日记。我正从最新的开始读：{ $percent }%。你可以照常写。
import-done = ✓ 已导入 { $count } 条日记。看看 /forecast、/chart 和 /insights 吧。
button-undo-import = 撤销这次导入
button-an-import = { $format }：{ $count } 条，{ $when }
import-which = 哪一次导入？
import-undo-question = 删除 { $when } 从 { $format } 导入的 { $count } 条日记吗？其他日记不受影响。
import-undone = ✓ 这次导入已撤销。

## Why a file was not understood

import-refused = 没有导入任何内容。
import-too-large = 这个文件超过了 { $megabytes } MB 的上限。可以导出短一些的时间段吗？
import-too-large-for-telegram = Telegram 只允许我下载 20 MB。可以压缩成 zip，或者导出短一些的时间段吗？
import-too-many = 这个文件超过了 { $records } 条的上限。可以导出短一些的时间段吗？
import-too-many-moods = 这个文件里有超过 { $moods } 种心情，我可能读错了地方。
import-not-utf8 = 这个文件不是 UTF-8 文本，读出来可能是乱码。请发原始的导出文件，或另存为“CSV UTF-8”。
import-unknown-format = 我不认识这个文件。/import 里列出了我能读的几种。
import-spreadsheet = 这是电子表格自己的格式。请另存为“CSV UTF-8”，或发原始的导出文件。
import-daylio-backup = 这是 Daylio 的备份。我需要的是 CSV：更多 → 导出条目 → CSV。
import-html-export = 这是 HTML 格式。请在 Telegram Desktop 里重新导出，格式选 JSON。
import-profile = 这个文件里是你的设置。日记在 moodcast-diary.csv 里。
import-broken = 这个文件损坏了或不完整{ $line ->
        [0] 。
       *[other] ，在第 { $line } 行附近。
    }可以重新导出一次吗？
import-missing-column = 这个文件少了“{ $value }”这一列。
import-bad-date = 我读不懂{ import-line }日期或时间“{ $value }”。
import-ambiguous-date = 我分不清{ import-line }“{ $value }”里哪个是月、哪个是日。请把日期写成 2026-12-31 这样，或发原始的导出文件。
import-bad-value = 我读不懂{ import-line }“{ $value }”。
import-empty-cell = { import-line }“{ $value }”一栏是空的。
import-too-long = { import-line }一段文字超过了十万字的上限。
import-empty = 这个文件里没有日记。
import-line = { $line ->
        [0] {""}
       *[other] 第 { $line } 行的
    }
