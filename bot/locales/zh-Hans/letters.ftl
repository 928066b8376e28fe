## Letters to a caregiver. The writer gets a copy, so each must be kind to read from both sides.

letter-test = <b>这是一条测试提醒。</b>你现在是{ $writer }的守护人了。对方可能需要你时，我会在这里告诉你。现在不用做什么，只是请别把这个聊天设为静音。
letter-warning =
    <b>{ $writer }最近可能过得不太好。</b>
    从{ $since }到{ $day }，心情平均 { $recent } 分（满分 5）{ $kind ->
        [drop] ，低于平时的 { $usual }。
       *[low] ，这是低落的水平。
    }

    发条消息或打个电话就有帮助：“最近想到你了，你还好吗？”倾听比建议更重要。
    这是模型对日记的判断，不是诊断。
letter-still-low = <b>{ $writer }的这段低落还没有过去。</b>最近两周平均 { $recent } 分（满分 5）。保持联系仍然很重要，你也可以提出陪对方去见医生或咨询师。
letter-passed = <b>{ $writer }的这段低落看来已经过去了。</b>心情已经回升了好几天。谢谢你的陪伴。
letter-withdrawn = 日记更正之后，我之前关于{ $writer }的预警不再成立。
letter-silence = <b>{ $writer }在{ $since }之后就没有再写</b>，这和平时不一样。对方请我在这种时候告诉你。也许没什么事，不过问候一声总是好的。
letter-writing-again = { $writer }又给我发消息了。
letter-summary =
    <b>{ $writer }的一周</b>，{ $since }到{ $day }
    { $days ->
        [0] 这周没有记录。
       *[other] 记录了 { $days } 天，平均 { $recent } 分（满分 5）。
    }{ $known ->
        [yes] 平时是 { $usual }。
       *[no] {""}
    }
crisis-steps =
    <b>请现在就打电话过去。</b>你可以说：“我很在乎你。你是不是有自杀或伤害自己的念头？你现在安全吗？”直接问不会增加风险。听对方说，陪着对方。

    如果没人接，请过去看看，或请附近的人去。如果可能有危险，请在对方所在地拨打<b>{ $number }</b>。
letter-crisis =
    <b>紧急：{ $writer }现在可能需要你。</b>
    { $asked ->
        [yes] 对方请我联系你，可能有轻生或伤害自己的念头（{ $city }时间 { $when }）。
       *[no] 对方写的话可能与轻生或伤害自己有关（{ $city }时间 { $when }）。
    }

    { crisis-steps }
letter-crisis-again =
    <b>紧急：关于{ $writer }的提醒还没有人回应</b>（{ $city }时间 { $when }）。

    { crisis-steps }
letter-crisis-misread = { $writer }说，{ $when } 的那条消息是我理解错了。不过还是值得去问候一声。
letter-other-on-it = { $writer }的另一位守护人已经在联系了。
letter-link-ended = 你和{ $name }的守护关系已结束，以后不会再收到相关提醒。谢谢你的陪伴。
letter-link-declined = 你接受的那个邀请没有得到确认，所以没有分享任何内容。

## Letters to a writer

letter-copy = 我给{ $names }发了这条消息：
letter-confirm-link = <b>{ $name }</b> 接受了你的邀请。是你想邀请的人吗？
letter-restored =
    <b>你的日记从备份恢复了</b>，备份的时间是 { $when }。很抱歉，那之后写的内容丢失了。
    那之后删除或更改过的内容（包括暂停）也都回到了原样。请看一下 /settings，需要的话再用一次 /forget。在群里，要等你重新发送 /start，我才会继续记录。
letter-confirm-again = 因为恢复了备份，在你确认之前，<b>{ $name }</b> 不会收到任何关于你的消息，包括危机提醒。你还希望对方做你的守护人吗？
button-confirm-again = 是的，继续
letter-on-it = { $name }看到了，说：“我来联系。”
letter-unreachable = 我没能把消息发给{ $name }。这不是因为你，可能是对方的手机屏蔽了这个聊天。你可以换个方式联系对方。
letter-caregiver-left = { $name }不再是你在这里的守护人了，我不会再提醒对方。你随时可以在 /care 里邀请别人。
letter-chart-seen = { $name }看了你最近的心情图表。你也可以在 /forecast 里看到它。
letter-own-warning =
    最近好像不太容易。从{ $since }到{ $day }，你的心情平均 { $recent } 分（满分 5）{ $kind ->
        [drop] ，低于你平时的 { $usual }。
       *[low] 。
    }
    这不是你的错，我也可能看错。有没有可以说说话的人？/forecast 里有我看到的情况。
letter-own-silence = 有几天没收到你的消息了，这没关系。如果今天还是没有，我明天会按你的安排告诉{ $names }。随便发点什么，或者发 /pause，我就不通知了。
letter-own-unanswered = 还没有人回应我。他们可能睡着了，或者手机不在身边，这不代表他们不在乎你。请试试求助热线，或者找身边的人。
letter-own-unsent = 那条提醒最后没有发出，所以没有人收到通知。如果你仍然需要有人陪，请直接联系对方，或者打求助热线。
letter-own-unsent-again = 新的那条提醒最后没有发出，之前那条已经发出去了。如果你仍然需要有人陪，请直接联系对方，或者打求助热线。
