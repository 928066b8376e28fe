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
       *[low] ，處於低落。
    }
digest-still-low = ▼ <b>{ $writer }</b>：仍然低落，最近兩週平均 { $recent }。
digest-passed = • { $writer }：這段低落已經過去。
digest-withdrawn = • { $writer }：日記更正後，預警不再成立。
digest-silence = … <b>{ $writer }</b>：{ $since }之後沒有再寫。
digest-writing-again = • { $writer }：又有訊息了。
