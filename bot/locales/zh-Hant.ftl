# 寫給最低落時的人：簡短、溫和，不責備，不用術語，不強打精神。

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
zone-which = 哪一個是你那裡？
zone-set = ✓ { $city }，現在是 { $time }。
help =
    像和朋友聊天那樣寫給我就好。每則訊息都是一則日記；編輯訊息，日記也會跟著改。

    /mood – 今天過得怎樣
    /forecast – 最近幾週和未來七天
    /score – 我怎麼讀你的上一則日記，或指令後面的文字
    /care – 低落時可以通知的人
    /plan – 你的安全計畫和求助熱線
    /settings – 語言、時區、回覆、預警
    /pause – 暫停記錄和分享
    /export – 下載你的資料
    /forget – 刪除一則、一天或全部
    /privacy – 儲存了什麼，誰能看到

    我可能會讀錯，也不做任何診斷。遇到緊急情況，請撥打當地急救電話。
privacy =
    <b>儲存了什麼</b>
    { $kept ->
        [text] 你的訊息及其時間和分數，你的名字、設定、安全計畫和守護人。
        [scores] 訊息的時間和分數，你的名字、設定、安全計畫和守護人。訊息的文字評完分就會刪除。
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
read-unmeasured = 已經寫進日記了。我只能可靠地讀懂中文和英文，所以這則不會計入心情。
lines-end = 以後我就只給日記標一個 ✍。想看的時候，隨時發 /mood。
hint-media = 我只能讀文字，所以這則沒有寫進日記。圖片說明和貼圖是算數的。
hint-borrowed = 轉傳和引用不是你自己的話，所以我不會把它們寫進日記。
caregiver-not-recorded = 你的訊息不會被記錄，也不會被轉達。/care 可以看你在守護的人，/start 可以開始寫你自己的日記。
paused = 已暫停。在你恢復之前，我不會記錄，也不會告訴守護人任何事。
paused-unkept = 日記正在暫停，所以這則我沒有儲存。
resumed = 日記重新開啟了。
button-pause = 暫停
button-resume = 恢復
still-reading = 你最新的日記我還沒讀完。它們都存好了，請過一會兒再問我。

## /mood, /forecast and /score

mood-nothing = 現在還沒有可看的。先說說你怎麼樣，再發 /mood 試試。
mood-not-today = 今天還沒有記錄，這是你最近的一天。
mood-heading = <b>{ $today ->
        [yes] 今天
       *[no] { $day }
    }：{ $level }</b>，{ $mood } 分（滿分 5）
mood-against = { $side ->
        [above] 比你平時的 { $usual } 高。
        [below] 比你平時的 { $usual } 低。
       *[same] 和你平時的 { $usual } 差不多。
    }
mood-no-usual = 再過幾天，我就知道你平時是什麼樣了。
mood-entries = { $count ->
        [1] 只根據一則日記。
       *[other] 根據 { $count } 則日記。
    }
forecast-too-early = 預測需要 { $needed } 天的日記。{ $days ->
        [0] 最近還沒有記錄。
       *[other] 你目前有 { $days } 天。
    }
forecast-heading = <b>未來七天：大概是「{ $level }」</b>，{ $mood } 分左右（滿分 5）
forecast-first = { $day }：約 { $mood }，多半在 { $low } 到 { $high } 之間。
forecast-basis = { $little ->
        [yes] 這只根據 { $days } 天的記錄，所以只是粗略的估計。
       *[no] 這是根據 { $days } 天的記錄算的。大約每五天會有一天落在範圍之外。
    }
forecast-below = 接下來一週可能會低於 { $threshold }。
forecast-not-fate = 預測不是註定。如果可以，試一件小事：{ $step ->
        [0] 給一個你喜歡的人發幾個字。
        [1] 到外面待十分鐘。
        [2] 吃點東西，喝杯水。
       *[3] 挑一件不急的事，先放一放。
    }
warning-reason = 從{ $since }到{ $day }，你的心情平均是 { $recent }{ $kind ->
        [drop] ，低於你平時的 { $usual }
       *[low] ，這是很低落的程度
    }。這段低落還沒有過去。
score-heading = <b>讀起來是「{ $level }」</b>，第 { $number } 級（共 5 級）
score-words = 我留意到的詞：{ $names }
score-not-stored = <i>這段文字沒有儲存。</i>
score-nothing = 還沒有可以評分的日記。你也可以試試任意一句話，比如：/score 今天真累人
score-unmeasured = 我只在中文和英文上測試過，所以沒法給這段話一個可信的分數。

## Charts

chart-today = 今天
chart-day-mood = 當天心情 { $mood }
chart-usual = 平時 { $mood }
chart-entries = 日記
chart-emotions = 情緒
chart-emotions-note = 佔日記的比例
chart-vad = 平均
chart-vad-note = 1 到 5
chart-valence = 愉悅度
chart-arousal = 激動度
chart-dominance = 掌控感
chart-outlook = 最近的心情和未來一週
chart-days = 每天
chart-trend = 趨勢
chart-forecast = 預測
chart-band = 80% 範圍
chart-low-stretch = 低落期
chart-now = 今天

## /settings

settings =
    <b>設定</b>{ $paused ->
        [yes] （已暫停）
       *[no] {""}
    }
    語言：{ $language }
    時區：{ $city }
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
sensitivity-1 = 慢一些：每年約誤報一次
sensitivity-2 = 適中：每年約誤報兩次
sensitivity-4 = 快一些：每年約誤報四次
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

## Crisis

crisis-opening =
    你現在一定很難熬。謝謝你把它說出來，你不必一個人扛著。
    如果可以，先離開可能傷到自己的東西，現在就找個人說說話。
crisis-again = 我聽到了。先過好接下來這幾分鐘就夠了。如果可以，請找個人說說話。
crisis-countdown = <b>按你之前的安排，我會在 { $minutes } 分鐘後告訴{ $names }</b>你可能需要有人陪。對方不會看到你的原話。你可以在下面取消。
crisis-off-duty = { $names }現在不在值班，可能不會馬上看到。
crisis-told = 我已經給{ $names }發了訊息，說你可能需要有人陪。
crisis-nobody-told = 我是一個程式，這件事我沒有告訴任何人。
button-reach = 現在就聯絡守護人
button-tell-nobody = 這次不要告訴任何人
button-misread = 你理解錯了
button-reach-one = 現在告訴{ $name }
reach-whom = 要我告訴誰你需要有人陪？
reach-nobody = 你現在還沒有守護人。請打一個求助熱線，或者給信任的人發這一句就好：「我不太好，能給我打個電話嗎？」
reaching = 我正在通知{ $names }，有人回應就告訴你。等的時候，你也可以打求助熱線。
told-nobody = { $late ->
        [yes] 提醒已經發出去了，但我不會再發。
       *[no] 好，這次我不告訴任何人。
    }需要的時候，求助熱線都在。
misread = 抱歉，是我理解錯了。謝謝你告訴我。{ $late ->
        [yes] 提醒已經發出去了，我這就向對方說明。
       *[no] 沒有人收到通知。
    }
misread-still-waiting = 抱歉，那一則是我理解錯了。後來的一則訊息還有提醒等著發出，你可以在這裡取消。
lines-title = <b>可以找他們說說</b>
line = { $name }：<b>{ $contact }</b>
lines-emergency = 如果現在有危險或已經受傷，請撥打<b>{ $number }</b>。
emergency-local = 當地急救電話
line-cn = 心理援助熱線（部分地區夜間無人接聽）
line-hk = 情緒通精神健康支援熱線
line-samaritans = 撒瑪利亞會
line-tw = 安心專線
line-tw-lifeline = 生命線
line-sg-samaritans = 新加坡援人協會
line-sg = 全國心理援助熱線
line-my-befrienders = 吉隆坡心靈扶助協會
line-my = HEAL 熱線（08:00–24:00）
line-us = 自殺與危機熱線
line-au = 生命線
line-other = 查詢你所在地的熱線
region-cn = 中國大陸
region-hk = 香港
region-tw = 台灣
region-sg = 新加坡
region-my = 馬來西亞
region-us = 美國
region-ca = 加拿大
region-gb = 英國
region-au = 澳洲
region-other = 其他地區

## /plan

plan-heading = <b>你的安全計畫</b>
plan-item = • <i>{ $title }</i>：{ $text }
plan-intro = 安全計畫是你寫給自己的幾句話，留給特別難熬的時刻。真到那時，我會把它拿給你看。一共六小步，哪一步都可以跳過。守護人不會看到。
button-plan-write = 寫我的計畫
button-plan-continue = 補上沒寫的幾步
button-plan-change = 修改某一步
plan-which-step = 哪一步？
plan-title-1 = 我的警訊
plan-title-2 = 我一個人能做的事
plan-title-3 = 能讓我分心的人和地方
plan-title-4 = 我可以求助的人
plan-title-5 = 我可以聯絡的專業人士
plan-title-6 = 讓身邊的環境更安全
plan-ask-1 = 你怎麼察覺到難熬的時候要來了？可能是一個念頭、一種感覺，或某種情境。
plan-ask-2 = 做什麼能讓你暫時不去想？洗個澡、散散步、玩遊戲、聽音樂？
plan-ask-3 = 和誰在一起、待在哪裡，不用解釋什麼也能好受一點？
plan-ask-4 = 你可以告訴誰你很難受？可以的話，寫上電話。
plan-ask-5 = 有沒有可以聯絡的醫生、輔導員或診所？可以的話，寫上電話。
plan-ask-6 = 有什麼東西可以放遠一點，或者交給別人保管？
plan-how = 回覆這則訊息，或 /skip 跳過。
plan-so-far = 現在寫的是：{ $text }
plan-how-change = 回覆這則訊息來替換，/skip 保留，或 /clear 清除。
plan-too-long = 難熬的時候讀這麼長會很吃力。可以縮短到 { $most } 字以內嗎？
plan-or-diary = 這則我寫進日記了。你是想寫在計畫的「{ $title }」裡嗎？
button-plan-move = 是的，移到計畫裡
button-plan-leave = 不是，這是日記
plan-moved = ✓ 已移到你的計畫裡。
plan-left = 那就留在日記裡。想接著寫計畫，隨時發 /plan。

## /care, for a writer

care-intro =
    <b>找個人守護你</b>
    你可以選一個信任的人。如果你的心情沉下去、一直沒起來，我會告訴對方。對方絕不會看到你的原話；我說的每件事你都會收到副本，你也隨時可以結束。
care-heading = <b>你的守護人</b>
care-item = • { $name }：{ $gets }
care-paused = 日記正在暫停，所以他們不會收到任何訊息。
care-local = <i>在這個頁面只能預覽守護人看到的內容。提醒只有透過 Telegram 才能發給真人。</i>
care-full = 守護人最多 { $most } 位。可以在 /care 裡結束一位，騰出位置。
button-invite = 邀請一個人
button-roster = 我守護的人
button-counsellor = 我是輔導員
invite =
    { $local ->
        [yes] 開啟這個連結，預覽守護人會看到什麼：
       *[no] 把這個連結發給你選的人：
    }
    { $link }

    連結只能用一次，{ $days } 天內有效。在你看到是誰接受並確認之前，什麼都不會分享。
invite-expired = 這個連結已經過期或用過了。請對方再發一個。
invite-own = 這是你自己的連結，要由對方來開啟。
counsellor-offer = 讓 <b>{ $name }</b> 做你的守護人嗎？對方會看到你的名字；如果你的心情沉下去、一直沒起來，我會告訴對方。對方絕不會看到你的原話；我說的每件事你都會收到副本，你也隨時可以在 /care 裡結束。
button-join = 好，做我的守護人
button-confirm-link = 對，就是這個人
button-wrong-person = 不是，移除
link-confirmed = ✓ { $name }現在是你的守護人了，會收到一則測試提醒。
ask-crisis = 如果哪天你寫到不想活了或想傷害自己，要我告訴{ $name }嗎？我會先等五分鐘，你可以取消。
ask-silence = 如果你平時常寫，卻一連幾天沒寫，要我告訴{ $name }嗎？我會先問問你。
button-yes-tell = 好，告訴對方
link =
    <b>{ $name }</b> 會收到：{ $gets }。
    點一下就能開啟或關閉。
link-unreachable = 上次我沒能聯絡上對方，可能是我被封鎖了。
link-ended = 你和{ $name }的守護關係已結束，不會再分享任何內容。
button-end-link = 結束守護關係
permission-warnings = 心情持續低落時的預警
permission-crisis = 危機提醒
permission-silence = 我停止記錄時的提醒
permission-summary = 每週小結
permission-charts = 對方想看時，我的圖表
gets-warnings = 預警
gets-crisis = 危機提醒
gets-silence = 停寫提醒
gets-summary = 每週小結
gets-charts = 圖表
gets-nothing = 無
gets-unconfirmed = 等你確認

## /care, for a caregiver

care-stranger = 想寫日記並選一位守護人，請發 /start。想做別人的守護人，請開啟對方發給你的連結。
invitation =
    <b>{ $writer }想請你做守護人。</b>
    對方在我這裡寫心情日記。如果心情沉下去、一直沒起來，我會告訴你，好讓你去問候一聲。

    • 你不需要解決什麼，陪著就好。
    • 你不會看到對方寫的話；我告訴你的每件事，對方都能看到。
    • 夜裡只有危機提醒會響鈴。
    • 我可能漏掉或弄錯，所以沒有提醒不代表一切都好。
    • 我會儲存你的名字、語言和時區，不儲存你的訊息。你隨時可以在 /care 裡退出。
button-accept = 我願意
accepted = ✓ 謝謝你。{ $confirmed ->
        [yes] 你已經是{ $writer }的守護人了。
       *[no] 等{ $writer }確認是你，就正式開始。
    }
roster = { $count ->
        [0] 你目前沒有在守護的人。
       *[other] <b>你守護的人</b>（{ $count }）
    }
roster-crisis = ‼ <b>{ $writer }</b>：{ $since }有危機提醒{ roster-taken }
roster-warnings = ▼ <b>{ $writer }</b>：從{ $since }起低落{ roster-taken }
roster-silence = … <b>{ $writer }</b>：{ $since }之後沒有再寫{ roster-taken }
roster-taken = { $taken ->
        [yes] ，已有人跟進
       *[no] {""}
    }
roster-fine = • { $writer }：沒有預警
roster-unshared = • { $writer }：目前沒有分享預警
roster-unconfirmed = • { $writer }：還沒有確認
button-chart = 看看圖表
button-stop-caring = 不再做守護人
button-yes-end = 是的，結束
stop-caring-question = 不再做{ $writer }的守護人嗎？我會告訴對方，好讓對方另找一個人。
button-on-it = 我來聯絡
button-on-it-for = 我來聯絡：{ $name }
on-it-thanks = 謝謝你。我這就告訴{ $writer }。
chart-caption = { $writer }最近的心情，由模型讀出。對方會知道你看過。
chart-unshared = 這張圖表沒有分享給你。
chart-too-early = 最近的記錄還不夠畫一張圖。

## Counsellors

counsellor-intro = 輔導員會得到一個給所有個案用的連結，以及一份把最需要關注的人排在前面的名單。每位個案自己決定你能知道什麼，你不會看到他們的原話。我會儲存你的名字、語言、時區和值班時間。
button-make-link = 建立我的連結
button-counselling = 我的連結和值班時間
counselling =
    <b>給個案的連結</b>
    { $link }

    值班：{ $hours }，{ $weekends ->
        [yes] 每天
       *[no] 週一至週五
    }
    預警：{ $digest ->
        [yes] 每天開始時彙整發一次
       *[no] 在值班時間內逐則傳送
    }
    危機提醒總是立刻發出。不在值班時它不會響鈴，個案也會知道你可能看不到。
duty-always = 任何時間
duty-from = 值班從幾點開始？
duty-to = 到幾點結束？
button-digest = { $digest ->
        [yes] 改為逐則傳送
       *[no] 改為每日彙整
    }
button-duty = 設定值班時間
button-duty-always = 任何時間
button-weekends = { $weekends ->
        [yes] 週末休息
       *[no] 週末也值班
    }
button-new-link = 換一個新連結
digest-title = <b>每日彙整</b>
digest-warning = ▼ <b>{ $writer }</b>：{ $since }到{ $day }平均 { $recent } 分（滿分 5）{ $kind ->
        [drop] ，平時是 { $usual }。
       *[low] ，很低落。
    }
digest-still-low = ▼ <b>{ $writer }</b>：仍然低落，最近兩週平均 { $recent }。
digest-passed = • { $writer }：這段低落已經過去。
digest-withdrawn = • { $writer }：日記更正後，預警不再成立。
digest-silence = … <b>{ $writer }</b>：{ $since }之後沒有再寫。
digest-writing-again = • { $writer }：又開始寫了。

## Letters to a caregiver. The writer gets a copy, so each must be kind to read from both sides.

letter-test = <b>這是一則測試提醒。</b>你現在是{ $writer }的守護人了。對方可能需要你時，我會在這裡告訴你。現在不用做什麼，只是請別把這個聊天設為靜音。
letter-warning =
    <b>{ $writer }最近可能過得不太好。</b>
    從{ $since }到{ $day }，心情平均 { $recent } 分（滿分 5）{ $kind ->
        [drop] ，低於平時的 { $usual }。
       *[low] ，這是很低落的程度。
    }

    發則訊息或打個電話就有幫助：「最近想到你了，你還好嗎？」傾聽比建議更重要。
    這是模型對日記的判斷，不是診斷。
letter-still-low = <b>{ $writer }的這段低落還沒有過去。</b>最近兩週平均 { $recent } 分（滿分 5）。保持聯絡仍然很重要，你也可以提出陪對方去見醫生或輔導員。
letter-passed = <b>{ $writer }的這段低落看來已經過去了。</b>心情已經回升了好幾天。謝謝你的陪伴。
letter-withdrawn = 日記更正之後，我之前關於{ $writer }的預警不再成立。
letter-silence = <b>{ $writer }在{ $since }之後就沒有再寫</b>，這和平時不一樣。對方請我在這種時候告訴你。也許沒什麼事，不過問候一聲總是好的。
letter-writing-again = { $writer }又開始寫了。
letter-summary =
    <b>{ $writer }的一週</b>，{ $since }到{ $day }
    { $days ->
        [0] 這週沒有記錄。
       *[other] 記錄了 { $days } 天，平均 { $recent } 分（滿分 5）。
    }{ $known ->
        [yes] 平時是 { $usual }。
       *[no] {""}
    }
crisis-steps =
    <b>請現在就打電話過去。</b>你可以說：「我很在乎你。你是不是有自殺或傷害自己的念頭？你現在安全嗎？」直接問不會增加風險。聽對方說，陪著對方。

    如果沒人接，請過去看看，或請附近的人去。如果可能有危險，請在對方所在地撥打<b>{ $number }</b>。
letter-crisis =
    <b>緊急：{ $writer }現在可能需要你。</b>
    { $asked ->
        [yes] 對方請我聯絡你，可能有輕生或傷害自己的念頭（{ $city }時間 { $when }）。
       *[no] 對方寫的話可能與輕生或傷害自己有關（{ $city }時間 { $when }）。
    }

    { crisis-steps }
letter-crisis-again =
    <b>緊急：關於{ $writer }的提醒還沒有人回應</b>（{ $city }時間 { $when }）。

    { crisis-steps }
letter-crisis-misread = { $writer }說是我理解錯了那則訊息。不過還是值得問候一聲。
letter-other-on-it = { $writer }的另一位守護人已經在聯絡了。
letter-link-ended = 你和{ $name }的守護關係已結束，以後不會再收到相關提醒。謝謝你的陪伴。
letter-link-declined = 你接受的那個邀請沒有得到確認，所以沒有分享任何內容。

## Letters to a writer

letter-copy = 我給{ $names }發了這則訊息：
letter-confirm-link = <b>{ $name }</b> 接受了你的邀請。是你想邀請的人嗎？
letter-on-it = { $name }看到了，說：「我來聯絡。」
letter-unreachable = 我沒能把訊息發給{ $name }。這不是因為你，可能是對方的手機封鎖了這個聊天。你可以換個方式聯絡對方。
letter-caregiver-left = { $name }不再是你在這裡的守護人了，我不會再提醒對方。你隨時可以在 /care 裡邀請別人。
letter-chart-seen = { $name }看了你最近的心情圖表。你也可以在 /forecast 裡看到它。
letter-own-warning =
    最近好像不太容易。從{ $since }到{ $day }，你的心情平均 { $recent } 分（滿分 5）{ $kind ->
        [drop] ，低於你平時的 { $usual }。
       *[low] 。
    }
    這不是你的錯，我也可能看錯。有沒有可以說說話的人？/forecast 裡有我看到的情況。
letter-own-silence = 有幾天沒收到你的訊息了，這沒關係。如果今天還是沒有，我明天會按你的安排告訴{ $names }。隨便發點什麼，或者發 /pause，我就不通知了。
letter-own-unanswered = 還沒有人回應我。他們可能睡著了，或者手機不在身邊，這不代表他們不在乎你。請試試求助熱線，或者找身邊的人。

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

## The local chat page

page-me = 我的日記
page-sample = 範例
page-caregiver = 守護人
page-status = 私密，只在這台電腦上
page-offline = 未連線。Moodcast 還在運作嗎？
page-sample-note = 這是語言模型寫的範例日記。它和你的日記分開存放，每次啟動 Moodcast 都會重設。
page-caregiver-note = 這裡預覽守護人看到的內容。提醒只有透過 Telegram 才能發給真人。
page-caregiver-empty = 這裡還是空的。在你的日記裡發 /care，邀請一個人，再開啟那個連結。
page-placeholder = 今天怎麼樣？
page-send = 傳送
page-commands = 指令
page-edit = 編輯
page-edited = 已編輯
page-editing = 正在編輯
page-reply = 回覆
page-replying = 回覆
page-cancel = 取消
page-chart = 圖表。數字見下方文字。
page-too-long = 一則訊息最多 4096 個字。
local-me = 你的朋友
local-sample = 範例
local-caregiver = 預覽（不是真人）
