from datetime import UTC, date, datetime, timedelta

import pytest

from moodcast.bot.diary.zones import minutes_in
from moodcast.forecasting.calibration import calibrated


async def moods(world):
    await world.advance(days=1)
    return dict(await world.rows("SELECT day, mood FROM days"))


async def test_not_right_sets_the_level_and_shows_in_the_next_answer(alice):
    await alice.says("I am so happy")
    await alice.presses("Not right?")
    await alice.presses("2 low")
    await alice.says("/mood")
    assert "Today: low, 2.0" in alice.last_message
    await alice.says("/score")
    assert "You set it to low" in alice.last_message


async def test_rate_as_a_reply_corrects_that_entry_and_an_edit_reads_it_afresh(alice):
    entry = await alice.says("Мне грустно")
    await alice.says("/rate 1", reply_to=entry.id)
    await alice.says("/mood")
    assert "very low" in alice.last_message
    await alice.edits(entry, "I am so happy")
    assert "I'll read it afresh" in alice.last_message
    await alice.says("/mood")
    assert "good" in alice.last_message


async def test_a_rating_outranks_the_days_readings(world, alice):
    await alice.says("I am so happy")
    await alice.says("/rate")
    await alice.presses("1 very low")
    assert (await moods(world))[date(2026, 1, 5)] < 2


async def test_an_earlier_day_has_one_rating(world, alice):
    for command in ["/rate 2 yesterday", "/rate 2026-01-04 4", "/rate"]:
        await alice.says(command)
    for label in ["An earlier day", "Jan 2", "5 very good"]:
        await alice.presses(label)
    assert await moods(world) == {date(2026, 1, 2): 5, date(2026, 1, 4): 4}


@pytest.mark.parametrize(
    ("command", "day"),
    [("/rate ４", 5), ("/rate 4 今天", 5), ("/rate 前天 4", 3), ("/rate 4 2026/1/2", 2), ("/rate 4 2026年1月2日", 2)],
)
async def test_levels_and_days_as_people_type_them(world, alice, command, day):
    await alice.says(command)
    assert await moods(world) == {date(2026, 1, day): 4}


async def test_a_rate_command_that_waited_overnight_is_of_the_day_that_it_was_sent(world, alice):
    await alice.says("/rate 4")
    await world.stop()
    alice.sends("/rate 2")
    await world.restart(after=timedelta(hours=20))
    assert await moods(world) == {date(2026, 1, 5): 3}


async def test_a_named_day_outranks_the_entry_replied_to(world, alice):
    await alice.says("/rate 1 2026-01-02", reply_to=(await alice.says("so happy")).id)
    assert await world.rows("SELECT day, rating FROM entries") == [(date(2026, 1, 5), None), (date(2026, 1, 2), 1)]


@pytest.mark.parametrize("reply", ["/rate 1", "1"])
async def test_a_reply_to_our_line_corrects_its_entry(world, alice, reply):
    entry = await alice.says("I am so happy")
    await alice.replies(reply)
    assert await world.rows("SELECT text, rating FROM entries") == [("I am so happy", 1)]
    await alice.says("another")
    await alice.edits(await alice.says(reply, reply_to=entry.id), reply.replace("1", "2"))
    assert await world.rows("SELECT rating FROM entries") == [(2,), (None,)]


async def test_a_typed_level_answers_the_question_and_is_otherwise_an_entry(world, alice):
    for text in ["/rate yesterday", "1", "2", "/rate", "fine", "3"]:
        await alice.says(text)
    await alice.says("/score")
    await alice.presses("Not right?")
    await alice.says("5")
    assert await world.rows("SELECT text, rating FROM entries") == [(None, 1), ("2", None), ("fine", None), ("3", 5)]


async def test_nothing_is_corrected_during_a_pause(world, alice):
    entry = await alice.says("fine")
    await alice.says("/pause")
    await alice.says("/rate 1", reply_to=entry.id)
    assert "paused" in alice.last_message
    assert await world.rows("SELECT rating FROM entries") == [(None,)]


async def test_the_last_entry_to_forget_may_be_a_rating_of_an_earlier_day(world, alice):
    for text in ["/rate yesterday", "fine"]:
        await alice.says(text)
    await alice.presses("1 very low")
    await alice.says("/forget")
    await alice.presses("My last entry")
    await alice.presses("Yes, delete")
    assert await alice.texts() == ["fine"]


@pytest.mark.parametrize(
    "command", ["/rate 6", "/rate 1 2", "/rate 4 2030-01-01", "/rate 4 01/02/2026", "/rate 3 0001-01-01"]
)
async def test_a_rating_that_makes_no_sense_is_explained(world, alice, command):
    await alice.says(command)
    assert "a level from 1 to 5" in alice.last_message
    assert await moods(world) == {}


async def test_corrections_bend_later_readings_for_that_writer_alone(world, alice):
    mei = await world.writer("Mei")
    for _ in range(10):
        await alice.says("/rate 2", reply_to=(await alice.says("It was an ordinary day")).id)
        await world.advance(minutes=5)
    for writer in (alice, mei):
        await writer.says("It was an ordinary day")
    first, *_, bent = [float(row["valence"]) for row in await alice.exported()]
    assert bent < first - 0.5
    assert float((await mei.exported())[0]["valence"]) == first


def test_no_number_of_corrections_hides_a_very_low_reading():
    assert calibrated(1.2, [(2.0, 4)] * 30) == pytest.approx(1.2 + 0.75 + 0.3 * 1.8)
    assert calibrated(3.0, [(3.0, 4)] * 5) == pytest.approx(3.5)


@pytest.fixture
async def reminded(alice):
    await alice.says("/settings")
    await alice.presses("Reminder")
    await alice.says("9:30 pm")
    alice.news()
    return alice


async def test_a_reminder_comes_at_their_time_with_buttons_that_rate_that_day(world, reminded):
    await world.advance_to("21:29")
    assert reminded.news() == []
    await world.advance_to("21:30")
    assert len(reminded.news()) == 1
    assert not reminded.last.silent
    await world.advance_to("09:00")
    await reminded.presses("4 good")
    assert await moods(world) == {date(2026, 1, 5): 4}


async def test_a_reminder_can_be_answered_by_typing_also_on_the_next_day(world, reminded):
    await world.advance_to("21:30")
    await world.advance_to("09:00")
    await reminded.replies("/rate 2")
    await world.advance_to("21:30")
    await world.advance_to("23:45")
    await reminded.says("1")
    assert await moods(world) == {date(2026, 1, 5): 2, date(2026, 1, 6): 1}


async def test_a_reminder_with_no_time_zone_asks_for_one(world):
    mei = world.person("Mei")
    await mei.says("/start")
    await mei.presses(0)
    await mei.taps(mei.last, "mc:remind:1260")
    assert "Where are you?" in mei.last_message
    await mei.says("臺中市")
    await world.advance_to("21:00", "Asia/Taipei")
    assert "How was today?" in mei.last_message


async def test_there_is_no_reminder_on_a_day_with_an_entry_or_in_a_pause(world, reminded):
    await reminded.says("fine")
    await world.advance_to("21:30")
    await reminded.says("/pause")
    await world.advance_to("21:30")
    assert not reminded.heard("How was today?")


async def test_downtime_leaves_no_pile_of_reminders(world, reminded):
    await world.restart(after=timedelta(days=3))
    assert reminded.news() == []
    await world.advance_to("21:30")
    assert len(reminded.news()) == 1


@pytest.mark.parametrize("eve", [datetime(2026, 3, 28, 12, tzinfo=UTC), datetime(2026, 10, 24, 12, tzinfo=UTC)])
async def test_the_night_that_the_clocks_change_has_one_reminder(world, eve):
    world.now = eve.timestamp()
    owl = await world.writer("Owl")
    await owl.says("/settings")
    await owl.presses("Reminder")
    await owl.says("01:30")
    for _ in range(48):
        await world.advance(minutes=30)
    assert len(owl.heard("How was today?")) == 1


async def test_editing_a_rate_command_changes_the_rating(world, alice):
    await alice.edits(await alice.says("/rate 2"), "/rate 1")
    assert await world.rows("SELECT rating, text FROM entries") == [(1, None)]


async def test_editing_a_rate_commands_date_moves_the_rating(world, alice):
    command = await alice.says("/rate 4 2026-01-02")
    await alice.edits(command, "/rate 4 yesterday")
    await world.advance(days=1)
    await alice.edits(command, "/rate 3 yesterday")
    assert await moods(world) == {date(2026, 1, 4): 3}


async def test_ratings_of_days_with_no_text_do_not_crowd_out_the_corrections(world, alice):
    for _ in range(5):
        await alice.says("/rate 1", reply_to=(await alice.says("It was an ordinary day")).id)
    await alice.lives([[]] + [["/rate 3"]] * 31)
    await alice.says("It was an ordinary day")
    first, *_, bent = [float(row["valence"]) for row in await alice.exported() if row["valence"]]
    assert bent < first - 0.5


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [
        ("9pm", 1260),
        ("12am", 0),
        ("21.30", 1290),
        ("晚上9点半", 1290),
        ("下午3：05", 905),
        ("中午12點", 720),
        ("中午1:00", 780),
        ("晚上1:00", 60),
        ("晚上12点", 0),
        ("8点5分", 485),
        ("晚上九點", 1260),
        ("二十一点十五分", 1275),
        ("十点零五分", 605),
        ("下午两点半", 870),
        ("一点", None),
        ("十分", None),
        ("9", None),
    ],
)
def test_times_as_people_type_them(typed, minutes):
    assert minutes_in(typed) == minutes


async def test_a_crowds_reminders_are_queued_over_several_ticks(world, monkeypatch):
    monkeypatch.setattr("moodcast.bot.diary.reminders.AT_ONCE", 2)
    crowd = [await world.writer() for _ in range(3)]
    for writer in crowd:
        await writer.taps(writer.last, "mc:remind:1260")
        writer.news()
    await world.advance_to("21:00")
    assert sum(len(writer.news()) for writer in crowd) == 2
    await world.advance(seconds=5)
    assert sum(len(writer.news()) for writer in crowd) == 1
