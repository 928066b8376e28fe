## Letters to a caregiver. The writer gets a copy, so each must be kind to read from both sides.

letter-test = <b>This is a test alert.</b> You're now { $writer }'s caregiver, and this is where I'll write if they may need you. There's nothing to do now, but please don't mute this chat.
letter-warning =
    <b>{ $writer } may be having a hard time.</b>
    From { $since } to { $day } their mood averaged { $recent } out of 5{ $kind ->
        [drop] , below their usual { $usual }.
       *[low] , which is low.
    }

    A short message or a call can help: "I've been thinking of you. How are things, really?" Listening matters more than advice.
    This is a model's reading of a diary, not a diagnosis.
letter-still-low = <b>{ $writer }'s low stretch hasn't passed yet.</b> The last two weeks averaged { $recent } out of 5. Staying in touch still matters. You could offer to help them see a doctor or counsellor.
letter-passed = <b>{ $writer }'s low stretch seems to have passed.</b> Their mood has been back up for several days. Thank you for being there.
letter-withdrawn = My warning about { $writer } no longer holds, now that the diary has been corrected.
letter-silence = <b>{ $writer } hasn't written since { $since }</b>, which is unusual for them. They asked me to tell you if that happened. It may be nothing, but a quick hello would be kind.
letter-writing-again = { $writer } has been back in touch with me.
letter-summary =
    <b>{ $writer }'s week</b>, { $since } to { $day }
    { $days ->
        [0] No days were recorded.
        [one] One day was recorded, at { $recent } out of 5.
       *[other] { $days } days were recorded, averaging { $recent } out of 5.
    }{ $known ->
        [yes] {" "}Their usual is { $usual }.
       *[no] {""}
    }
crisis-steps =
    <b>Please call them now.</b> You could say: "I care about you. Are you thinking of suicide or hurting yourself? Are you safe right now?" Asking doesn't make it more likely. Listen, and stay with them.

    If they don't answer, go to them or send someone nearby. If they may be in danger, call <b>{ $number }</b> where they are.
letter-crisis =
    <b>Urgent: { $writer } may need you now.</b>
    { $asked ->
        [yes] They asked me to reach you, and may be thinking of ending their life or hurting themselves ({ $when }, { $city } time).
       *[no] They wrote something that may be about ending their life or hurting themselves ({ $when }, { $city } time).
    }

    { crisis-steps }
letter-crisis-again =
    <b>Urgent: nobody has answered the alert about { $writer }</b> ({ $when }, { $city } time).

    { crisis-steps }
letter-crisis-misread = { $writer } says that I misread their message of { $when }. It's still worth checking in with them.
letter-other-on-it = Another of { $writer }'s caregivers is on it.
letter-link-ended = Your link with { $name } has ended, so you won't get alerts about them any more. Thank you for being there.
letter-link-declined = The invitation that you accepted wasn't confirmed, so nothing has been shared.

## Letters to a writer

letter-copy = I sent this to { $names }:
letter-confirm-link = <b>{ $name }</b> accepted your invitation. Is that the person you meant?
letter-restored =
    <b>Your diary had to be restored from a backup</b>, made on { $when }. I'm sorry: what you wrote after that is missing.
    Anything that you deleted or changed since then is back as it was, including a pause. Please look at /settings, and use /forget again if you need to. In any group, I record nothing until you send /start there again.
letter-confirm-again = Because of the restore, <b>{ $name }</b> gets nothing about you, not even a crisis alert, until you say so. Do you still want them as your caregiver?
button-confirm-again = Yes, keep them
letter-on-it = { $name } has seen it, and says: "I'm on it."
letter-unreachable = I couldn't get a message through to { $name }. That isn't about you: this chat may be blocked on their phone. You could contact them another way.
letter-caregiver-left = { $name } is no longer set up as your caregiver, so I won't alert them. You can invite someone in /care whenever you like.
letter-chart-seen = { $name } looked at your chart of recent days. You can see it too, in /forecast.
letter-own-warning =
    The last while seems to have been hard. From { $since } to { $day } your days averaged { $recent } out of 5{ $kind ->
        [drop] , below your usual { $usual }.
       *[low] .
    }
    That's no fault of yours, and I may be wrong. Is there someone you could tell? /forecast shows what I'm seeing.
letter-own-silence = I haven't heard from you for a few days, and that's okay. If I don't hear today, I'll let { $names } know tomorrow, as you asked. Any message, or /pause, stops that.
letter-own-unanswered = Nobody has answered me yet. They may be asleep or away from their phone: it doesn't mean that they don't care. Please try a help line, or someone near you.
letter-own-unsent = I didn't send the alert after all, so nobody has been told. If you still need someone, please reach out to them, or to a help line.
letter-own-unsent-again = I didn't send the new alert after all. The earlier one had gone. If you still need someone, please reach out to them, or to a help line.
