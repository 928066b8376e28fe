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
