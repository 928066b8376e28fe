## Letters to a caregiver. The writer gets a copy, so each must be kind to read from both sides.

letter-test = <b>這是一則測試提醒。</b>你現在是{ $writer }的守護人了。對方可能需要你時，我會在這裡告訴你。現在不用做什麼，只是請別把這個聊天設為靜音。
letter-warning =
    <b>{ $writer }最近可能過得不太好。</b>
    從{ $since }到{ $day }，心情平均 { $recent } 分（滿分 5）{ $kind ->
        [drop] ，低於平時的 { $usual }。
       *[low] ，這是低落的程度。
    }

    發則訊息或打個電話就有幫助：「最近想到你了，你還好嗎？」傾聽比建議更重要。
    這是模型對日記的判斷，不是診斷。
letter-still-low = <b>{ $writer }的這段低落還沒有過去。</b>最近兩週平均 { $recent } 分（滿分 5）。保持聯絡仍然很重要，你也可以提出陪對方去見醫生或輔導員。
letter-passed = <b>{ $writer }的這段低落看來已經過去了。</b>心情已經回升了好幾天。謝謝你的陪伴。
letter-withdrawn = 日記更正之後，我之前關於{ $writer }的預警不再成立。
letter-silence = <b>{ $writer }在{ $since }之後就沒有再寫</b>，這和平時不一樣。對方請我在這種時候告訴你。也許沒什麼事，不過問候一聲總是好的。
letter-writing-again = { $writer }又傳訊息給我了。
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
letter-crisis-misread = { $writer }說，{ $when } 的那則訊息是我理解錯了。不過還是值得去問候一聲。
letter-other-on-it = { $writer }的另一位守護人已經在聯絡了。
letter-link-ended = 你和{ $name }的守護關係已結束，以後不會再收到相關提醒。謝謝你的陪伴。
letter-link-declined = 你接受的那個邀請沒有得到確認，所以沒有分享任何內容。

## Letters to a writer

letter-copy = 我給{ $names }發了這則訊息：
letter-confirm-link = <b>{ $name }</b> 接受了你的邀請。是你想邀請的人嗎？
letter-restored =
    <b>你的日記從備份還原了</b>，備份的時間是 { $when }。很抱歉，那之後寫的內容遺失了。
    那之後刪除或更改過的內容（包括暫停）也都回到了原樣。請看一下 /settings，需要的話再用一次 /forget。在群組裡，要等你重新傳送 /start，我才會繼續記錄。
letter-confirm-again = 因為還原了備份，在你確認之前，<b>{ $name }</b> 不會收到任何關於你的訊息，包括危機提醒。你還希望對方做你的守護人嗎？
button-confirm-again = 是的，繼續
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
letter-own-unsent = 那則提醒最後沒有發出，所以沒有人收到通知。如果你仍然需要有人陪，請直接聯絡對方，或者打求助熱線。
letter-own-unsent-again = 新的那則提醒最後沒有發出，之前那則已經發出去了。如果你仍然需要有人陪，請直接聯絡對方，或者打求助熱線。
