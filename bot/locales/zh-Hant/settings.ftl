## /settings

settings =
    <b>設定</b>{ $paused ->
        [yes] （已暫停）
       *[no] {""}
    }
    語言：{ $language }
    時區：{ $city }
    每日提醒：{ $reminder }
    回覆：{ $replies }
    預警：{ $sensitivity }
    你的文字：{ $text ->
        [yes] 加密儲存
       *[no] 不儲存，只留分數
    }
    求助熱線：{ $region }
settings-caregiver =
    <b>設定</b>
    語言：{ $language }
    時區：{ $city }
button-language = 語言
button-zone = 時區
button-reply-styles = 回覆
button-sensitivities = 預警
button-keeping = 你的文字
button-regions = 求助熱線
language-question = 要我用哪種語言？你寫中文、英文或混著寫都可以。
replies-question = 你寫日記時，要我怎麼回應？
replies-auto = 開始回一句，之後標 ✍
replies-line = 回一句話
replies-reaction = 只標 ✍
replies-none = 不用回應
sensitivity-question =
    心情下滑時，要我多快發出預警？越快，越能發現真正的下滑，但誤報也越多。

    最後一行決定 /forecast 裡多低的預測算低落。
sensitivity-1 = 慢一些，每年約誤報一次
sensitivity-2 = 適中，每年約誤報兩次
sensitivity-4 = 快一些，每年約誤報四次
button-threshold = 低於 { $mood }
keeping-question = { $text ->
        [yes] 我可以只儲存分數。到目前為止所有日記的文字都會永久刪除，想留著的話請先 /export。
       *[no] 我現在只儲存分數。以後的日記要連文字一起儲存嗎？
    }
button-drop-text = 刪除文字，只留分數
button-keep-text = 從現在起儲存文字
region-question = 要顯示哪個地區的求助熱線？

## /export and /forget

export-profile = 你的設定、安全計畫、守護人和預警。
export-entries = 你的日記，共 { $count } 則。這個檔案沒有加密，請放在私密的地方。
forget-nothing = 我沒有儲存任何關於你的內容。
forget-question = 要刪除什麼？更早的日記，可以用 /forget 回覆那則訊息。
button-forget-last = 上一則日記
button-forget-day = 某一天
button-forget-all = 全部
button-delete = 是的，刪除
forget-which-day = 哪一天？更早的日子可以這樣發：/forget 2026-12-31
forget-bad-date = 我沒看懂這個日期。請這樣發：/forget 2026-12-31
forget-entry-question = 刪除 { $when } 的這則日記嗎？刪除後無法恢復。
forget-day-question = 刪除{ $day }的 { $count } 則日記嗎？刪除後無法恢復。
forget-empty-day = { $day }沒有日記。
forget-all-question = { $writer ->
        [yes] 刪除你的全部日記、安全計畫和設定，並撤回同意嗎？刪除後無法恢復。你可以先 /export。
       *[no] 刪除你的名字和設定嗎？
    }
forget-all-links = 你在 /care 裡的守護關係都會結束。對方只會知道關係結束了。
forgot-entries = 已刪除 { $count } 則日記。
forgot-all = 全部刪除了。照顧好自己。想回來的時候，隨時可以 /start。
forgot-copies = { $local ->
        [yes] 以前的備份裡仍有副本；在 Moodcast 重新啟動之前，這個頁面還會顯示聊天內容。
       *[no] Telegram 自己還存有這段聊天，營運者以前的備份裡也可能還有。
    }
button-forget-import = 某次匯入

## Reminders

button-reminder = 每日提醒
button-groups = 群組
button-no-reminder = 不用提醒
reminder-none = 無
reminder-question = 要我幾點問你今天過得怎樣？選一個時間，或者發給我，比如 21:30。已經寫過的日子我就不問了。
reminder-set = ✓ 沒寫日記的日子，我會在 { $time } 問你。
reminder-off = ✓ 不再提醒。
letter-reminder = 今天過得怎麼樣？點一下就夠了，不回也沒關係。
