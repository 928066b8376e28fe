## Crisis

crisis-opening =
    I'm really sorry it hurts this much, and I'm glad you put it into words. You don't have to get through this alone.
    If you can, move away from anything you could hurt yourself with, and talk to someone now.
crisis-again = I hear you. Just the next few minutes are enough for now. Please talk to someone if you can.
crisis-countdown = <b>As you asked me to, I'll tell { $names } in { $minutes ->
        [one] a minute
       *[other] { $minutes } minutes
    }</b> that you may need someone. They won't see your words. You can stop this below.
crisis-off-duty = Off duty, and may not see it soon: { $names }.
crisis-told = I've sent word to { $names } that you may need someone.
crisis-nobody-told = I'm a program, and I haven't told anyone about this.
button-reach = Reach a caregiver now
button-tell-nobody = Tell nobody this time
button-misread = That was misread
button-reach-one = Tell { $name } now
reach-whom = Who shall I tell that you need someone?
reach-nobody = You have no caregiver here right now. Please call a help line, or send someone you trust just this: "I'm not okay. Can you call me?"
reaching = I'm telling { $names } now, and I'll let you know when someone answers. You can call a help line while you wait.
told-nobody = { $late ->
        [yes] The alert had already gone, but I won't send another.
       *[no] Okay. I won't tell anyone this time.
    } The help lines are there whenever you want them.
misread = Sorry, I got that wrong. Thank you for telling me. { $late ->
        [yes] The alert had already gone, so I'm letting them know.
       *[no] Nobody has been told.
    }
misread-still-waiting = Sorry, I got that one wrong. Another alert is still under way. You can stop it here.
misread-already-told = Sorry, I got that one wrong. An alert has already gone, so you may want to tell your caregiver yourself.
reached-already = I've already sent word to { $names }, and I'm waiting for an answer. You could also call them, or a help line.
lines-title = <b>Someone to talk to</b>
line = { $name }: <b>{ $contact }</b>
lines-emergency = In danger now, or hurt? Call <b>{ $number }</b>.
emergency-local = the local emergency number
line-cn = Mental health line (not all night everywhere)
line-hk = Mental Health Support Hotline
line-samaritans = Samaritans
line-tw = Peace of Mind line
line-tw-lifeline = Lifeline
line-sg-samaritans = Samaritans of Singapore
line-sg = National mindline
line-my-befrienders = Befrienders KL
line-my = Talian HEAL (08:00–24:00)
line-us = Suicide and crisis line, call or text
line-au = Lifeline
line-other = Find a line in your country
region-cn = Mainland China
region-hk = Hong Kong
region-tw = Taiwan
region-sg = Singapore
region-my = Malaysia
region-us = United States
region-ca = Canada
region-gb = United Kingdom
region-au = Australia
region-other = Elsewhere

## /plan

plan-heading = <b>Your safety plan</b>
plan-item = • <i>{ $title }</i>: { $text }
plan-intro = A safety plan is a few notes from you, to you, for a very bad moment. I'll show it if one comes. It has six short steps, and you can skip any. Caregivers never see it.
button-plan-write = Write my plan
button-plan-continue = Add the missing steps
button-plan-change = Change a step
plan-which-step = Which step?
plan-title-1 = My warning signs
plan-title-2 = Things I can do alone
plan-title-3 = People and places that distract me
plan-title-4 = People I can ask for help
plan-title-5 = Professionals I can contact
plan-title-6 = Making my surroundings safe
plan-ask-1 = How can you tell that a bad time is starting? It might be a thought, a feeling or a situation.
plan-ask-2 = What takes your mind off things for a while? A shower, a walk, a game, some music?
plan-ask-3 = Who or where helps, without your having to explain anything?
plan-ask-4 = Who could you tell that you're struggling? Add their numbers if you can.
plan-ask-5 = Is there a doctor, counsellor or clinic that you could contact? Add their numbers if you can.
plan-ask-6 = What could you put out of reach, or give to someone to look after?
plan-how = Reply to this message, or /skip.
plan-so-far = So far: { $text }
plan-how-change = Reply to this message to replace it, /skip to keep it, or /clear to remove it.
plan-too-long = That's more than I can show in a hard moment. Could you shorten it to { $most } characters?
plan-or-diary = I've put that in your diary. Was it meant for your plan, under "{ $title }"?
button-plan-move = Yes, move it to my plan
button-plan-leave = No, it's for my diary
plan-moved = ✓ Moved to your plan.
plan-left = It stays in your diary. /plan is there whenever you want to go on.
