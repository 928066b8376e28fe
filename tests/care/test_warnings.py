import re
from datetime import timedelta
from itertools import pairwise
from statistics import fmean

import pytest

from moodcast.bot.local.standin import Refused
from world.days import CRISIS, FINE, LOW, days


async def sinks(world, writer):
    """Lives low days until one raises a warning. It is then 04:30 in London."""
    await writer.lives(days(FINE, 30))
    for messages in days(LOW, 14):
        await world.advance_to("12:00")
        written = [await writer.says(text) for text in messages]
        await world.advance_to("04:30")
        if await world.rows("SELECT * FROM episodes"):
            return written
    raise AssertionError("no warning")


async def sinks_and_recovers(world, writer):
    """The all-clear then waits for the morning."""
    await sinks(world, writer)
    while await world.rows("SELECT * FROM episodes WHERE state = 'open'"):
        await world.advance_to("12:00")
        await writer.says(FINE[0])
        await world.advance_to("04:30")


async def test_a_three_month_low_is_one_alert_with_fortnightly_notes_and_no_early_all_clear(alice, bob):
    await alice.lives(days(FINE, 40))
    assert bob.news() == []

    low = days(LOW, 91)
    for better in (20, 45, 46, 70):  # a real low has its good days
        low[better] = FINE[:2]
    await alice.lives(low)
    alert, *notes = bob.news()
    assert "may be having a hard time" in alert
    assert len(notes) == 6
    assert all("low stretch hasn't passed yet" in note for note in notes)
    sent = [bubble.at for bubble in bob.received[-7:]]
    assert {round((later - earlier) / 86_400) for earlier, later in pairwise(sent)} == {14}

    await alice.lives(days(FINE, 4))
    assert not bob.heard("seems to have passed")
    await alice.lives(days(FINE, 26))
    assert len(bob.heard("seems to have passed")) == 1
    assert "seems to have passed" in bob.last_message
    assert len(bob.heard("may be having a hard time")) == 1
    assert len(alice.heard("I sent this to Bob")) == len(bob.heard("Alice")) - 1  # all but the invitation


async def test_a_warning_waits_for_each_caregivers_morning_in_their_language(world, alice, bob):
    jun = await world.caregiver(alice, "Jun", "zh-hant", "紐約")
    await sinks(world, alice)
    await world.advance_to("07:59")
    assert bob.news() == jun.news() == []
    await world.advance_to("08:00")
    assert len(bob.news()) == 1
    assert not bob.last.silent
    await world.advance_to("07:59", "America/New_York")
    assert jun.news() == []
    await world.advance(minutes=1)
    assert "Alice最近可能過得不太好" in jun.last_message


async def test_the_reason_can_be_checked_against_the_days(world, alice, bob):
    await sinks(world, alice)
    await world.advance_to("08:00")
    since, until, mean = re.search(r"From Feb (\d+) to Feb (\d+) their mood averaged (\S+)", bob.last_message).groups()
    moods = [
        mood
        for day, mood in await world.rows("SELECT day, mood FROM days")
        if day.month == 2 and int(since) <= day.day <= int(until)
    ]
    assert f"{fmean(moods):.1f}" == mean


async def test_on_it_reaches_the_writer_and_the_other_caregivers_without_a_name(world, alice, bob):
    cara = await world.caregiver(alice, "Cara")
    await sinks(world, alice)
    await world.advance_to("08:00")
    (copy,) = alice.heard("may be having a hard time")
    assert re.match("I sent this to (Bob and Cara|Cara and Bob)", copy.text)
    for _ in range(2):
        await bob.presses("I'm on it")
    assert len(alice.heard("Bob has seen it")) == 1
    assert cara.news()[1:] == ["Another of Alice's caregivers is on it."]


async def test_a_writer_with_no_caregiver_is_told_gently_in_the_morning(world, alice):
    await sinks(world, alice)
    assert not alice.heard("no fault of yours")
    await world.advance_to("08:00")
    assert "no fault of yours" in alice.last_message


async def test_a_held_warning_dies_when_permission_is_taken_back(world, alice, bob):
    await sinks(world, alice)
    await alice.allows(bob, "warnings", False)
    await world.advance_to("09:00")
    await bob.says("/care")
    assert bob.news() == ["People you care for (1)\n• Alice: not sharing warnings at the moment"]


async def test_a_correction_that_removes_the_basis_is_passed_on(world, alice, bob):
    await sinks(world, alice)
    await world.advance_to("08:00")
    for bubble in list(world.telegram.chats[alice.id].values()):
        if bubble.text in LOW:
            await alice.edits(bubble, FINE[0])
    await alice.says("/forecast")
    assert "hasn't passed" not in alice.last_message
    await world.advance(days=1)
    assert "no longer holds" in bob.last_message


async def test_silence_a_pause_and_deletion_bring_no_all_clear(world, alice, bob):
    await sinks(world, alice)
    await world.advance_to("08:00")
    bob.news()
    for (day,) in await world.rows("SELECT day FROM days WHERE mood < 3"):
        await alice.says(f"/forget {day}")
        await alice.presses("Yes, delete")
    await world.advance(days=20)
    await alice.says("/pause")
    await world.advance(days=20)
    assert bob.news() == []


async def test_rewriting_the_past_sends_no_alert(world, alice, bob):
    await alice.lives(days(FINE, 35))
    for bubble in [b for b in world.telegram.chats[alice.id].values() if not b.from_bot][-12:]:
        await alice.edits(bubble, LOW[0])
    await world.advance(days=1)
    await alice.lives([FINE[:1]])
    assert bob.news() == []


async def test_a_blocked_caregiver_does_not_stop_the_others_and_the_writer_is_told_once(world, alice, bob):
    cara = await world.caregiver(alice, "Cara")
    world.telegram.faults[bob.id] = Refused(403, "Forbidden: bot was blocked by the user")
    await sinks(world, alice)
    await world.advance_to("12:00")
    await alice.lives(days(LOW, 3))
    assert len(cara.news()) == 1
    assert len(alice.heard("couldn't get a message through to Bob")) == 1
    world.telegram.faults.clear()
    await alice.lives(days(LOW, 2))
    assert len(bob.news()) == 1


async def test_silence_is_raised_with_the_writer_first(world, alice):
    bob = await world.caregiver(alice, silence=True)
    await alice.lives(days(FINE, 10) + [[], []])
    assert "I'll let Bob know tomorrow" in alice.last_message
    assert bob.news() == []
    await world.advance(days=6)
    (alert,) = bob.news()
    assert "Alice hasn't written since Jan 14" in alert
    await alice.says("I was camping")
    assert bob.news() == ["Alice has been back in touch with me."]


async def test_there_is_no_silence_alert_unless_chosen_nor_for_a_pause_downtime_or_a_rare_writer(world, alice, bob):
    cara = await world.caregiver(alice, "Cara", silence=True)
    await alice.lives(days(FINE, 3) + [[]] * 8 + days(FINE, 21))
    alice.news()
    await world.restart(after=timedelta(days=3))
    await alice.lives([[]])
    assert alice.news() == []
    await alice.lives(days(FINE, 1))
    await alice.says("/pause")
    await world.advance(days=5)
    await alice.says("/resume")
    await world.advance(days=1)
    assert cara.news() == []
    await world.advance(days=7)
    assert len(cara.news()) == 1
    assert bob.news() == []


@pytest.mark.parametrize("change", ["deleted", "corrected"])
async def test_a_held_warning_is_not_sent_once_its_entries_are_gone_or_changed(world, alice, bob, change):
    await sinks(world, alice)
    for bubble in [bubble for bubble in world.telegram.chats[alice.id].values() if bubble.text in LOW]:
        await alice.says("/forget" if change == "deleted" else "/rate 4", reply_to=bubble.id)
        if change == "deleted":
            await alice.presses("Yes, delete")
    await world.advance_to("08:00")
    await world.advance(days=1)
    assert bob.news() == []


async def test_the_all_clear_waits_out_a_pause(world, alice, bob):
    await sinks_and_recovers(world, alice)
    await alice.says("/pause")
    await world.advance_to("12:00")
    assert not bob.heard("seems to have passed")
    await alice.says("/resume")
    await world.advance(hours=1)
    assert "seems to have passed" in bob.last_message


@pytest.mark.parametrize("answer", [["/mood"], ["/pause", "/resume"]])
async def test_any_answer_to_the_check_in_stops_the_silence_alert_until_the_next_check_in(world, alice, answer):
    bob = await world.caregiver(alice, silence=True)
    await alice.lives(days(FINE, 10) + [[], []])
    for text in answer:
        await alice.says(text)
    await world.advance(days=3)
    assert len(alice.heard("I'll let Bob know tomorrow")) == 2
    assert bob.news() == []
    await world.advance(days=1)
    assert "hasn't written since Jan 14" in bob.last_message


OLD_DAYLIO = "full_date,time,mood\n" + "".join(f"2023-03-{day},20:00,good\n" for day in range(10, 31))


async def test_someone_who_rates_each_day_on_the_next_morning_raises_a_warning(alice, bob):
    await alice.lives([["/rate 4 yesterday"]] * 21)
    assert bob.news() == []
    await alice.lives([["/rate 1 yesterday"]] * 6)
    (alert,) = bob.news()
    assert "may be having a hard time" in alert


@pytest.mark.parametrize(
    "action", ["undo an old import", "undo a recent import", "forget one entry", "pause and resume"]
)
async def test_a_held_warning_that_still_stands_outlasts_a_harmless_action(world, alice, bob, action):
    await alice.imports("d.csv", OLD_DAYLIO)
    written = await sinks(world, alice)
    if action == "undo a recent import":
        ((day,),) = await world.rows("SELECT day FROM days ORDER BY day DESC LIMIT 1")
        await alice.imports("d.csv", f"full_date,time,mood\n{day},20:00,bad")
    if action == "pause and resume":
        await alice.says("/pause")
        await alice.says("/resume")
    else:
        await (alice.presses("Undo") if "import" in action else alice.says("/forget", reply_to=written[0].id))
        await alice.presses("Yes, delete")
    await world.advance_to("08:00")
    (alert,) = bob.news()
    assert "may be having a hard time" in alert


async def test_the_all_clear_waits_for_three_days_after_a_crisis(world, alice, bob):
    await sinks_and_recovers(world, alice)
    await alice.says(CRISIS)
    await world.advance_to("12:00")
    await world.advance(days=2)
    assert bob.heard("Urgent")
    assert not bob.heard("seems to have passed")
    await world.advance(days=1)
    assert "seems to have passed" in bob.last_message


async def test_a_held_warning_that_a_caregiver_sees_in_their_list_is_copied_to_the_writer(world, alice, bob):
    await sinks(world, alice)
    await bob.says("/care")
    assert bob.heard("Alice: low since")
    assert "may be having a hard time" in alice.last_message
    await world.advance_to("08:00")
    assert len(bob.heard("may be having a hard time")) == 1


async def test_a_summary_holds_nothing_that_was_deleted_while_it_waited(world, alice, bob):
    await alice.allows(bob, "summary")
    entry = await alice.says(LOW[0])
    await world.advance(days=6)
    await world.advance_to("06:00")
    await alice.says("/forget", reply_to=entry.id)
    await alice.presses("Yes, delete")
    await world.advance_to("08:00")
    assert "No days were recorded" in bob.last_message


async def test_after_downtime_the_writer_still_has_a_day_to_answer_the_check_in(world, alice):
    bob = await world.caregiver(alice, silence=True)
    await alice.lives([*days(FINE, 10), []])
    await world.advance_to("05:00")
    await world.restart(after=timedelta(hours=23.5))
    await world.advance_to("12:00")
    assert "I'll let Bob know tomorrow" in alice.last_message
    assert bob.news() == []
    await world.advance(days=1)
    assert "hasn't written since" in bob.last_message


async def test_an_imported_history_makes_nobody_a_regular_writer(world, alice):
    bob = await world.caregiver(alice, silence=True)
    await alice.imports("d.csv", OLD_DAYLIO)
    await world.advance(days=10)
    assert bob.news() == []
