## Crisis

crisis-opening =
    你现在一定很难熬。谢谢你把它说出来，你不必一个人扛着。
    如果可以，先离开可能伤到自己的东西，现在就找个人说说话。
crisis-again = 我听到了。先过好接下来这几分钟就够了。如果可以，请找个人说说话。
crisis-countdown = <b>按你之前的安排，我会在 { $minutes } 分钟后告诉{ $names }</b>你可能需要有人陪。对方不会看到你的原话。你可以在下面取消。
crisis-off-duty = { $names }不在值班时间，可能不会马上看到。
crisis-told = 我已经给{ $names }发了消息，说你可能需要有人陪。
crisis-nobody-told = 我是一个程序，这件事我没有告诉任何人。
button-reach = 现在就联系守护人
button-tell-nobody = 这次不要告诉任何人
button-misread = 你理解错了
button-reach-one = 现在告诉{ $name }
reach-whom = 要我告诉谁你需要有人陪？
reach-nobody = 你现在还没有守护人。请打一个求助热线，或者给信任的人发这一句就好：“我不太好，能给我打个电话吗？”
reaching = 我正在通知{ $names }，有人回应就告诉你。等的时候，你也可以打求助热线。
told-nobody = { $late ->
        [yes] 提醒已经发出去了，但我不会再发。
       *[no] 好，这次我不告诉任何人。
    }需要的时候，求助热线都在。
misread = 抱歉，是我理解错了。谢谢你告诉我。{ $late ->
        [yes] 提醒已经发出去了，我这就向对方说明。
       *[no] 没有人收到通知。
    }
misread-still-waiting = 抱歉，那一条是我理解错了。还有另一条提醒正在进行，你可以在这里取消。
misread-already-told = 抱歉，那一条是我理解错了。已经有一条提醒发出去了，你可以自己和守护人说一声。
reached-already = 我已经通知了{ $names }，正在等回应。你也可以直接打给对方，或者打求助热线。
lines-title = <b>可以找他们说说</b>
line = { $name }：<b>{ $contact }</b>
lines-emergency = 如果现在有危险或已经受伤，请拨打<b>{ $number }</b>。
emergency-local = 当地急救电话
line-cn = 心理援助热线（部分地区夜间无人接听）
line-hk = 情绪通精神健康支援热线
line-samaritans = 撒玛利亚会
line-tw = 安心专线
line-tw-lifeline = 生命线
line-sg-samaritans = 新加坡援人协会
line-sg = 全国心理援助热线
line-my-befrienders = 吉隆坡心灵扶助协会
line-my = HEAL 热线（08:00–24:00）
line-us = 自杀与危机热线
line-au = 生命线
line-other = 查找你所在地的热线
region-cn = 中国大陆
region-hk = 香港
region-tw = 台湾
region-sg = 新加坡
region-my = 马来西亚
region-us = 美国
region-ca = 加拿大
region-gb = 英国
region-au = 澳大利亚
region-other = 其他地区

## /plan

plan-heading = <b>你的安全计划</b>
plan-item = • <i>{ $title }</i>：{ $text }
plan-intro = 安全计划是你写给自己的几句话，留给特别难熬的时刻。真到那时，我会把它拿给你看。一共六小步，哪一步都可以跳过。守护人不会看到。
button-plan-write = 写我的计划
button-plan-continue = 补上没写的几步
button-plan-change = 修改某一步
plan-which-step = 哪一步？
plan-title-1 = 我的预警信号
plan-title-2 = 我一个人能做的事
plan-title-3 = 能让我分心的人和地方
plan-title-4 = 我可以求助的人
plan-title-5 = 我可以联系的专业人士
plan-title-6 = 让身边的环境更安全
plan-ask-1 = 你怎么察觉到难熬的时候要来了？可能是一个念头、一种感觉，或某种情境。
plan-ask-2 = 做什么能让你暂时不去想？洗个澡、散散步、玩游戏、听音乐？
plan-ask-3 = 和谁在一起、待在哪里，不用解释什么也能好受一点？
plan-ask-4 = 你可以告诉谁你很难受？可以的话，写上电话。
plan-ask-5 = 有没有可以联系的医生、咨询师或诊所？可以的话，写上电话。
plan-ask-6 = 有什么东西可以放远一点，或者交给别人保管？
plan-how = 回复这条消息，或 /skip 跳过。
plan-so-far = 现在写的是：{ $text }
plan-how-change = 回复这条消息来替换，/skip 保留，或 /clear 清除。
plan-too-long = 难熬的时候读这么长会很吃力。可以缩短到 { $most } 字以内吗？
plan-or-diary = 这条我写进日记了。你是想写在计划的“{ $title }”里吗？
button-plan-move = 是的，移到计划里
button-plan-leave = 不是，这是日记
plan-moved = ✓ 已移到你的计划里。
plan-left = 那就留在日记里。想接着写计划，随时发 /plan。
