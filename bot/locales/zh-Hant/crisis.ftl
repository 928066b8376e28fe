## Crisis

crisis-opening =
    你現在一定很難熬。謝謝你把它說出來，你不必一個人扛著。
    如果可以，先離開可能傷到自己的東西，現在就找個人說說話。
crisis-again = 我聽到了。先過好接下來這幾分鐘就夠了。如果可以，請找個人說說話。
crisis-countdown = <b>按你之前的安排，我會在 { $minutes } 分鐘後告訴{ $names }</b>你可能需要有人陪。對方不會看到你的原話。你可以在下面取消。
crisis-off-duty = { $names }不在值班時間，可能不會馬上看到。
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
misread-still-waiting = 抱歉，那一則是我理解錯了。還有另一則提醒正在進行，你可以在這裡取消。
misread-already-told = 抱歉，那一則是我理解錯了。已經有一則提醒發出去了，你可以自己和守護人說一聲。
reached-already = 我已經通知了{ $names }，正在等回應。你也可以直接打給對方，或者打求助熱線。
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
