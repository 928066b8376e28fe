import-how =
    把檔案發到這裡就好。我會先告訴你找到了什麼，問過你再儲存。

    • <b>Daylio</b>：更多 → 匯出條目 → CSV。
    • <b>Telegram Desktop</b>：匯出聊天記錄，格式選 JSON，不含媒體。我只取你自己的訊息。檔案太大可以壓縮成 zip。
    • <b>Moodcast</b>：/export 給你的日記檔案。
import-found = 我在{ $format ->
        [daylio] {" "}Daylio 的記錄
        [telegram] 你自己的 Telegram 訊息
       *[moodcast] {" "}Moodcast 的記錄
    }裡找到 <b>{ $count } 則新日記</b>，從{ $first }到{ $last }。
import-skipped = 另有 { $count } 則已經在日記裡，或者日期在將來，不會匯入。
import-question = 要加進你的日記嗎{ $text ->
        [yes] ？
       *[no] （只儲存分數）？
    }過去的事不會提醒任何人，匯入也可以復原。
import-activities-kept = 活動的名稱也會儲存，供 /insights 使用。
button-import = 好，匯入
import-mood = 你的心情「<b>{ $mood }</b>」屬於哪一級？（{ $number }/{ $count }）
import-who = 哪一個是你？我只取這個人的訊息。
import-not-yours = 這個檔案裡沒有你的訊息，而別人的訊息我不會匯入。
import-nothing-new = 這個檔案裡沒有新的日記：它們已經在日記裡，或者日期在將來。
letter-import-interrupted = 匯入的時候我被重新啟動了，所以那次匯入沒有儲存。請再傳一次檔案。
import-storing = 正在匯入…
import-reading = 已加入 { $count } 則日記。我正從最新的開始讀：{ $percent }%。你可以照常寫。
import-done = ✓ 已匯入 { $count } 則日記。看看 /forecast、/chart 和 /insights 吧。
button-undo-import = 復原這次匯入
button-an-import = { $format }：{ $count } 則，{ $when }
import-which = 哪一次匯入？
import-undo-question = 刪除 { $when } 從 { $format } 匯入的 { $count } 則日記嗎？其他日記不受影響。
import-undone = ✓ 這次匯入已復原。

## Why a file was not understood

import-refused = 沒有匯入任何內容。
import-too-large = 這個檔案超過了 { $megabytes } MB 的上限。可以匯出短一些的時間段嗎？
import-too-large-for-telegram = Telegram 只允許我下載 20 MB。可以壓縮成 zip，或者匯出短一些的時間段嗎？
import-too-many = 這個檔案超過了 { $records } 則的上限。可以匯出短一些的時間段嗎？
import-too-many-moods = 這個檔案裡有超過 { $moods } 種心情，我可能讀錯了地方。
import-not-utf8 = 這個檔案不是 UTF-8 文字，讀出來可能是亂碼。請發原始的匯出檔案，或另存為「CSV UTF-8」。
import-unknown-format = 我不認識這個檔案。/import 裡列出了我能讀的幾種。
import-spreadsheet = 這是試算表自己的格式。請另存為「CSV UTF-8」，或發原始的匯出檔案。
import-daylio-backup = 這是 Daylio 的備份。我需要的是 CSV：更多 → 匯出條目 → CSV。
import-html-export = 這是 HTML 格式。請在 Telegram Desktop 裡重新匯出，格式選 JSON。
import-profile = 這個檔案裡是你的設定。日記在 moodcast-diary.csv 裡。
import-broken = 這個檔案損壞了或不完整{ $line ->
        [0] 。
       *[other] ，在第 { $line } 列附近。
    }可以重新匯出一次嗎？
import-missing-column = 這個檔案少了「{ $value }」這一欄。
import-bad-date = 我讀不懂{ import-line }日期或時間「{ $value }」。
import-ambiguous-date = 我分不清{ import-line }「{ $value }」裡哪個是月、哪個是日。請把日期寫成 2026-12-31 這樣，或發原始的匯出檔案。
import-bad-value = 我讀不懂{ import-line }「{ $value }」。
import-empty-cell = { import-line }「{ $value }」一欄是空的。
import-too-long = { import-line }一段文字超過了十萬字的上限。
import-empty = 這個檔案裡沒有日記。
import-line = { $line ->
        [0] {""}
       *[other] 第 { $line } 列的
    }
