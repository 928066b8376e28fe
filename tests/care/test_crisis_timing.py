"""What the writer is told stays true when presses, sends, outages and deletions cross."""

import asyncio
from datetime import timedelta

import pytest

from moodcast.bot.local.standin import Refused
from world.days import CRISIS

VAGUE = "everyone would be better off without me"


async def test_pressing_reach_again_does_not_put_off_the_repeat(world, alice, bob):
    await alice.says(CRISIS)
    for _ in range(3):
        await alice.presses("Reach a caregiver now")
        await world.advance(minutes=8)
    assert len(bob.heard("Urgent")) == 2
    assert len(alice.heard("I've already sent word to Bob")) == 2


@pytest.mark.parametrize("ending", ["Tell nobody", "I'm on it"])
async def test_a_settled_episode_absorbs_no_crisis_after_an_hour(world, alice, bob, ending):
    await alice.says(CRISIS)
    await world.advance(minutes=5)
    await (bob if ending == "I'm on it" else alice).presses(ending)
    for _ in range(2):
        await world.advance(minutes=40)
        await alice.says(CRISIS)
    await world.advance(minutes=5)
    assert len(bob.heard("may need you now")) == 2


async def test_a_countdown_is_announced_though_an_earlier_reply_is_on_its_way(world, alice, bob):
    world.telegram.gates[alice.id] = gate = asyncio.Event()
    alice.sends(VAGUE)
    await world.until(lambda: world.telegram.in_flight)
    alice.sends(CRISIS)
    await world.until(lambda: not world.telegram.updates)
    gate.set()
    await world.settle()
    assert "I'll tell Bob in 5 minutes" in alice.last_message


async def test_misread_while_the_alert_is_on_its_way_still_reaches_the_caregiver(world, alice, bob):
    await alice.says(CRISIS)
    world.telegram.gates[bob.id] = gate = asyncio.Event()
    world.now += 300
    world.service.tick_soon()
    await world.until(lambda: world.telegram.in_flight)
    world.telegram.press(alice.user, *alice.find(lambda _, key: "misread" in key.text))
    await world.until(lambda: not world.telegram.updates)
    gate.set()
    await world.settle()
    assert "I misread their message" in bob.last_message


async def test_misread_after_reaching_out_corrects_that_alert(world, alice, bob):
    await alice.says(VAGUE)
    await alice.presses("Reach a caregiver now")
    await alice.presses("That was misread")
    await world.advance(minutes=10)
    assert alice.heard("The alert had already gone")
    assert "I misread their message" in bob.last_message


async def test_tell_nobody_stops_an_alert_that_is_still_being_retried(world, alice, bob):
    cara = await world.caregiver(alice, "Cara")
    world.telegram.faults[cara.id] = Refused(502, "Bad Gateway")
    await alice.says(CRISIS)
    await world.advance(minutes=5)
    await bob.presses("I'm on it")
    await alice.presses("Tell nobody")
    world.telegram.faults.clear()
    await world.advance(minutes=5)
    assert cara.news() == []


@pytest.mark.logs_errors
async def test_a_countdown_waits_a_while_if_a_cancellation_could_not_be_heard(world, alice, bob):
    await alice.says(CRISIS)
    world.telegram.deaf = True
    await world.stop()
    world.now += 360
    starting = asyncio.create_task(world.start())
    await asyncio.sleep(0)
    await world.until(lambda: world.application.running)
    await world.advance(minutes=1)
    assert bob.news() == []
    await world.advance(minutes=4)
    assert len(bob.news()) == 1
    world.telegram.deaf = False
    await starting


@pytest.mark.parametrize("cause", ["permission", "deletion", "downtime"])
async def test_the_writer_hears_if_a_promised_alert_is_not_sent(world, alice, bob, cause):
    entry = await alice.says(CRISIS)
    if cause == "permission":
        await alice.allows(bob, "crisis", False)
    elif cause == "deletion":
        await alice.says("/forget", reply_to=entry.id)
        await alice.presses("Yes, delete")
        assert await world.rows("SELECT * FROM episodes") == []
    else:
        await world.restart(after=timedelta(days=3))
    await world.advance(minutes=30)
    assert len(alice.heard("nobody has been told")) == 1
    assert bob.news() == []


async def test_if_the_chosen_caregiver_cannot_be_reached_the_others_are_offered(world, alice, bob):
    cara = await world.caregiver(alice, "Cara", crisis=False)
    world.telegram.faults[bob.id] = Refused(403, "Forbidden: bot was blocked by the user")
    await alice.says(CRISIS)
    for _ in range(6):
        await world.advance(minutes=5)
    assert not alice.heard("They may be asleep")
    await alice.presses("Reach a caregiver now")
    await alice.presses("Tell Cara now")
    await world.advance(hours=2)
    await alice.says(VAGUE)
    await cara.says("/care")
    assert "Alice: crisis alert" in cara.last_message


async def test_a_pause_is_a_pause_whatever_is_said_with_it(world, alice, bob):
    await alice.says(CRISIS)
    await alice.says(f"/pause {CRISIS}")
    await world.advance(minutes=10)
    assert alice.heard("Paused.")
    assert bob.news() == []


async def test_a_crisis_typed_into_a_later_step_of_the_plan_is_a_crisis(world, alice, bob):
    await alice.says("/plan")
    await alice.presses("Write my plan")
    await alice.says("/skip")
    await alice.replies(CRISIS)
    await world.advance(minutes=5)
    assert "Urgent" in bob.last_message
    assert await world.rows("SELECT * FROM plans") == []


async def writes_again_unanswered(world, writer):
    await writer.says(CRISIS)
    for minutes in (5, 10, 10, 20):
        await world.advance(minutes=minutes)
    assert "Nobody has answered" in writer.last_message
    return await writer.says(CRISIS)


@pytest.mark.parametrize("reaches", [False, True])
async def test_a_new_crisis_after_an_unanswered_alert_alerts_again(world, alice, bob, reaches):
    await writes_again_unanswered(world, alice)
    await (alice.presses("Reach a caregiver now") if reaches else world.advance(minutes=5))
    first, _ = bob.heard("may need you now")
    await bob.taps(first, first.buttons[0][0].callback_data)
    for _ in range(3):
        await world.advance(minutes=10)
    assert "Bob has seen it" in alice.last_message


async def test_an_answer_during_the_second_countdown_counts(world, alice, bob):
    await writes_again_unanswered(world, alice)
    await bob.presses("I'm on it")
    for _ in range(6):
        await world.advance(minutes=5)
    assert len(bob.heard("may need you now")) == 2
    assert len(alice.heard("Nobody has answered me")) == len(bob.heard("nobody has answered")) == 1


@pytest.mark.parametrize("button", ["Tell nobody", "That was misread"])
async def test_a_no_to_the_second_countdown_also_stops_the_first_alert_if_it_is_stuck(world, alice, bob, button):
    world.telegram.faults[bob.id] = Refused(502, "Bad Gateway")
    await writes_again_unanswered(world, alice)
    await alice.presses(button)
    world.telegram.faults.clear()
    await world.advance(minutes=30)
    assert bob.news() == []


async def test_tell_nobody_stops_an_alert_that_has_been_stuck_for_hours(world, alice, bob):
    world.telegram.faults[bob.id] = Refused(502, "Bad Gateway")
    await alice.says(CRISIS)
    for _ in range(6):
        await world.advance(minutes=30)
    await alice.presses("Tell nobody")
    world.telegram.faults.clear()
    await world.advance(minutes=5)
    assert bob.news() == []


async def test_when_a_second_countdown_is_called_off_the_first_alert_is_not_denied(world, alice, bob):
    await writes_again_unanswered(world, alice)
    await alice.says("/forget today")
    await alice.presses("Yes, delete")
    assert alice.heard("The earlier one had gone")
    assert not alice.heard("nobody has been told")


async def test_a_countdown_goes_on_if_the_edited_words_are_still_flagged(world, alice, bob):
    await alice.edits(await alice.says(CRISIS), "I'm on the bridge now. Goodbye")
    await world.advance(minutes=5)
    assert "may need you now" in bob.last_message


@pytest.mark.parametrize(("reply", "alerts"), [(0, 1), (-1, 0)])
async def test_misread_is_of_the_words_that_its_reply_answered(world, alice, bob, reply, alerts):
    first = await alice.says("I cut myself while cooking")
    await alice.says(VAGUE)
    await world.advance(minutes=1)
    await alice.edits(first, CRISIS)
    pressed = alice.heard("Someone to talk to")[reply]
    await alice.taps(pressed, pressed.buttons[-1][0].callback_data)
    await world.advance(minutes=5)
    assert len(bob.news()) == alerts


async def test_a_new_crisis_after_an_alert_that_reached_nobody_alerts_a_new_caregiver(world, alice, bob):
    cara = await world.caregiver(alice, "Cara", crisis=False)
    world.telegram.faults[bob.id] = Refused(403, "Forbidden: bot was blocked by the user")
    await alice.says(CRISIS)
    await world.advance(minutes=5)
    await alice.allows(cara, "crisis")
    await alice.says(CRISIS)
    await world.advance(minutes=5)
    assert "may need you now" in cara.last_message


async def test_misread_of_an_earlier_message_leaves_a_later_crisis_standing(world, alice, bob):
    await alice.says("I cut myself while cooking")
    earlier = alice.find(lambda _, key: "misread" in key.text)
    await world.advance(minutes=40)
    await alice.says(CRISIS)
    await alice.taps(*earlier)
    assert "Another alert is still under way" in alice.last_message
    await world.advance(minutes=5)
    assert "may need you now" in bob.last_message
    assert await world.rows("SELECT crisis FROM entries") == [(False,), (True,)]


@pytest.mark.parametrize("change", ["deleted", "edited"])
async def test_a_countdown_ends_with_the_message_that_started_it(world, alice, bob, change):
    entry = await alice.says(CRISIS)
    if change == "edited":
        await alice.edits(entry, "I want to feed my sourdough starter")
    else:
        await alice.says("/forget", reply_to=entry.id)
        await alice.presses("Yes, delete")
    assert alice.heard("I didn't send the alert after all")
    await world.advance(minutes=30)
    assert bob.news() == []


async def test_mending_a_typo_or_forgetting_another_entry_does_not_end_a_countdown(world, alice, bob):
    other = await alice.says("lunch")
    await alice.edits(await alice.says(f"{CRISIS} tonigt"), f"{CRISIS} tonight")
    await alice.says("/forget", reply_to=other.id)
    await alice.presses("Yes, delete")
    await world.advance(minutes=5)
    assert "may need you now" in bob.last_message


async def test_reaching_out_about_an_old_message_is_followed_up(world, alice, bob):
    await world.stop()
    alice.sends(CRISIS)
    await world.restart(after=timedelta(hours=26))
    await alice.presses("Reach a caregiver now")
    for _ in range(2):
        await world.advance(minutes=10)
    assert "nobody has answered the alert" in bob.last_message
    assert "Nobody has answered" in alice.last_message


@pytest.mark.parametrize("route", ["reached after declining", "ended the link"])
async def test_the_writer_is_never_told_that_nobody_was_told_when_someone_was(world, alice, bob, route):
    await alice.says(CRISIS)
    if route == "reached after declining":
        await alice.presses("Tell nobody")
    await alice.presses("Reach a caregiver now")
    await bob.presses("I'm on it")
    if route == "ended the link":
        await alice.taps(alice.last, "mc:end-link:1")
    await alice.presses("That was misread")
    assert "An alert has already gone" in alice.last_message


async def test_misread_during_a_pause_reaches_the_caregiver_as_promised(world, alice, bob):
    await alice.says(CRISIS)
    await world.advance(minutes=5)
    await alice.says("/pause")
    await alice.presses("That was misread")
    assert alice.heard("I'm letting them know")
    assert "I misread their message" in bob.last_message


async def test_an_alert_that_has_not_got_through_is_not_called_sent(world, alice, bob):
    world.telegram.faults[bob.id] = Refused(502, "Bad Gateway")
    await alice.says(CRISIS)
    for _ in range(2):
        await alice.presses("Reach a caregiver now")
    await alice.says(CRISIS)
    assert len(alice.heard("I'm telling Bob now")) == 3
    assert not alice.heard("sent word")


async def test_after_a_move_abroad_the_alert_has_the_emergency_number_there(world, alice, bob):
    for choice in ("region:GB", "zone:America/New_York"):
        await alice.taps(alice.last, f"mc:{choice}")
    await alice.says(CRISIS)
    await world.advance(minutes=5)
    assert "call 911" in bob.last_message
