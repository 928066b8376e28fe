## Words that recur

moment = { $day } { $time }
level-1 = 很低落
level-2 = 低落
level-3 = 平常
level-4 = 不錯
level-5 = 很好
anger = 生氣
disgust = 反感
fear = 擔心
joy = 開心
sadness = 難過
surprise = 驚訝
valence-explained = 愉悅度（V）
arousal-explained = 激動度（A）
dominance-explained = 掌控感（D）
vad-line = { $dots } { $value } { $name }
feelings = 情緒：{ $names }
feelings-none = 沒有特別明顯的情緒。
saved = 已儲存
cancelled = 好的，什麼都沒有改動。
stale-button = 這個按鈕已經失效了。
went-wrong = 抱歉，我這邊出了點問題，剛才那一步沒有完成。請稍後再試一次。
flood = 一分鐘內超過了 { $most } 則訊息，我先不回覆了，下一分鐘再繼續。{ $recorded ->
        [yes] 你寫的內容仍然都會儲存。
       *[no] {""}
    }
unknown-command = 我不認識這個指令。發 /help 可以看看我會做什麼。
button-back = ‹ 返回
button-cancel = 取消
button-no = 不用
button-no-thanks = 不了，謝謝
button-more = 更多 ›

## Starting

operator-unnamed = 架設這個機器人的人
consent =
    <b>你好，我是 Moodcast，一本聊著天就能寫的心情日記。</b>
    用中文、英文，或者混著說都可以。我會讓你看到這些天過得怎樣，接下來可能會怎樣。

    開始之前：
    • 你在這裡寫的話會加密儲存，由電腦模型給心情評分。
    • { $local ->
        [yes] 所有內容只留在這台電腦上。能使用你這個電腦帳號的人可能讀到它。
       *[no] 我由{ $operator }營運，對方有可能讀到儲存的文字。
    }你可以選擇只儲存分數。
    • 除非你自己設定，我不會告訴任何人任何事。
    • 沒有真人在看。我不是醫生，也不是急救服務。
    • 你隨時可以 /pause 暫停，或 /forget 刪除。
consent-unkept = 剛才那句話我沒有儲存，因為要先得到你的同意。
button-agree = 我同意
button-agree-scores = 我同意，但只儲存分數
agreed = ✓ 你已同意。{ $text ->
        [yes] 日記從現在開始。
       *[no] 日記從現在開始，只儲存分數。
    }
invited-only = 這個機器人只對受邀的人開放，請向營運者要一個連結。如果你現在需要支持，/plan 裡有求助熱線。
welcome-back = 你的日記開著呢。想寫就寫，也可以看看 /mood 和 /help。
ready = 今天過得怎麼樣？幾個字就夠了。
zone-question = 你在哪裡？{ $writer ->
        [yes] 這樣我才知道你的一天何時結束，哪些求助熱線離你近。
       *[no] 這樣我就不會在夜裡吵醒你。
    }
    選一個，或者發給我你的城市或當地時間，比如 18:30。
zone-not-understood = 這則我寫進日記了。如果你說的是地名，我不認識它，請改發當地時間，比如 18:30。
reminder-not-understood = 這則我寫進日記了。如果你說的是時間，請這樣發：21:30。
button-not-an-entry = 這不是日記，刪掉
zone-which = 哪一個是你那裡？
zone-set = ✓ { $city }，現在是 { $time }。
help =
    像和朋友聊天那樣寫給我就好。每則訊息都是一則日記；編輯訊息，日記也會跟著改。

    /mood – 今天過得怎樣
    /forecast – 最近幾週和未來七天
    /rate – 你自己給現在或之前某天評分
    /score – 我怎麼讀你的上一則日記，或指令後面的文字
    /chart – 一週、一個月、一年的圖表
    /insights – 什麼常伴著好日子和壞日子
    /report – 給輔導員的一頁報告
    /care – 低落時可以通知的人
    /plan – 你的安全計畫和求助熱線
    /settings – 語言、時區、提醒、回覆、預警、群組
    /pause – 暫停記錄和分享
    /import – 匯入 Daylio 或 Telegram 的記錄
    /export – 下載你的資料
    /forget – 刪除一則、一天或全部
    /privacy – 儲存了什麼，誰能看到

    我可能會讀錯，也不做任何診斷。遇到緊急情況，請撥打當地急救電話。
privacy =
    <b>儲存了什麼</b>
    { $kept ->
        [text] 你的訊息及其時間和分數，你的名字、設定、安全計畫和守護人。
        [scores] 訊息的時間和分數，你的名字、設定、安全計畫和守護人。訊息的文字評完分就會刪除。匯入的活動名稱會保留。
        [caregiver] 你的名字、語言、時區，以及你在守護誰。你的訊息不會儲存。
       *[nothing] 目前什麼都沒有。如果你在 /start 裡同意，會儲存你的訊息及其時間和分數，你的名字和設定。
    }內容都是加密存放的。

    <b>誰能看到</b>
    { $local ->
        [yes] 所有內容只留在這台電腦上。能使用你這個電腦帳號的人可能讀到它。
       *[no] 訊息在{ $operator }的機器上評分，對方有可能讀到儲存的內容。和機器人的聊天沒有端對端加密，所以 Telegram 也存有你的訊息。
    }
    守護人只會收到你在 /care 裡允許的內容，絕不會看到你的原話。告訴他們的關於你的每件事，你都會收到一份副本。

    <b>你的選擇</b>
    /pause 暫停記錄和分享，/export 下載資料，/forget 刪除資料。在聊天裡刪掉一則訊息，並不會刪掉那則日記。

## Entries

read-1 = 聽起來真的很不好受。我記作「很低落」了，謝謝你願意寫下來。
read-2 = { $feeling ->
        [sadness] 聽起來心裡沉沉的。
        [fear] 聽起來讓人很不安。
        [anger] 聽起來很讓人心煩。
       *[none] 聽起來不太容易。
    }我記作「低落」了。
read-3 = 記下了，讀起來比較平常。
read-4 = 聽起來不錯，已經寫進日記了。
read-5 = 聽起來真好，我記作「很好」了。
read-unmeasured = 已經寫進日記了。我只能可靠地讀懂中文和英文，所以這則不會計入心情，除非你自己給它評分。
lines-end = 以後我就只給日記標一個 ✍。想看的時候，隨時發 /mood。
hint-media = 我只能讀文字，所以這則沒有寫進日記。圖片說明和貼圖是算數的。
hint-borrowed = 轉傳和引用不是你自己的話，所以我不會把它們寫進日記。
caregiver-not-recorded = 你的訊息不會被記錄，也不會被轉達。/care 可以看你在守護的人，/start 可以開始寫你自己的日記。
paused = 已暫停。在你恢復之前，我不會記錄，也不會告訴守護人任何事。
paused-unkept = 日記正在暫停，所以這則我沒有儲存。
resumed = 日記重新開啟了。
button-pause = 暫停
button-resume = 恢復
still-reading = 你的日記我還沒全部讀完。它們都存好了，請過一會兒再問我。

## The command menu

menu-mood = 今天過得怎樣
menu-forecast = 最近幾週和未來七天
menu-score = 我怎麼讀一段話
menu-care = 低落時可以通知的人
menu-plan = 安全計畫和求助熱線
menu-settings = 語言、時區、回覆
menu-pause = 暫停記錄
menu-export = 下載你的資料
menu-forget = 刪除日記或全部內容
menu-privacy = 儲存了什麼，誰能看到
menu-help = 我會做什麼
menu-rate = 自己給今天評分
menu-chart = 一週、一個月、一年的圖表
menu-insights = 什麼常伴著好日子和壞日子
menu-report = 給輔導員的一頁報告
menu-import = 匯入 Daylio 或 Telegram 的記錄

## /rate and corrections

button-not-right = 不太對？
button-rate-it = 我自己評分
button-rate-earlier = 之前的某天
correct-question = 你最清楚。實際上是什麼感覺？
correct-after-edit = 你修改了那則日記，所以我會重新讀一遍。如果還是想自己定，當時的感覺是怎樣的？
corrected = ✓ 已改為「{ $level }」。我會從中學習。
rate-question = { $today ->
        [yes] 你現在感覺怎麼樣？
       *[no] { $day }過得怎麼樣？
    }
rate-which-day = 哪一天？更早的日子可以這樣發：/rate 2026-12-31
rate-how = 單獨發 /rate，或者加上 1 到 5 的分數、一個過去的日期：/rate 4 2026-12-31
rated = ✓ { $today ->
        [yes] 記下了
       *[no] { $day }
    }：{ $level }（{ $number }）。你自己打的分比我讀出來的更算數。

## Groups

group-link = 我只為主動提出的人寫私密的心情日記，也絕不會在這裡說任何人的心情。想把你自己在這個群組裡的訊息也算進去，請開啟 { $link }
group-offer = 你在那個群組裡說的話，也要寫進日記嗎？別人的訊息不會儲存，群組裡不會知道，我只在這裡回答。你可以在 /settings 裡停止。
group-joined = ✓ 從現在起，你在那個群組裡寫的話會進入日記。只有我是管理員，或我的隱私模式關閉時，我才看得到。
group-left = ✓ 已停止記錄你在那裡的訊息。之前的日記還在，可以用 /forget 刪除。
group-unnamed = { $when } 加入的群組
groups = { $local ->
        [yes] 群組只能在 Telegram 上使用。
       *[no] { $count ->
            [0] 只有這個聊天會進入你的日記。
           *[other] 你在這些群組裡寫的話也會進入日記。
        }想新增群組，請把我拉進去，在那裡發 /start，再開啟我給的連結。
    }
button-join-group = 好，把那裡的訊息算進去
button-leave-group = 停止：{ $title }
