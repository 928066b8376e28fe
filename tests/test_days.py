"""A day is the person's day, and each is closed once."""

from datetime import UTC, date, datetime, timedelta
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moodcast.bot.diary.calendar import day_of, end_of
from world.days import FINE, LOW, days

ZONES = ["Europe/London", "America/Santiago", "Australia/Lord_Howe", "Asia/Kathmandu", "Europe/Helsinki"]


async def closed_through(world):
    return (await world.rows("SELECT closed_through FROM writers"))[0][0]


async def test_an_entry_at_half_past_one_belongs_to_the_day_before(world, alice):
    await world.advance_to("01:30")
    await alice.says("can't sleep")
    await world.advance_to("04:00")
    await alice.says("up early")
    assert [row["day"] for row in await alice.exported()] == ["2026-01-05", "2026-01-06"]


async def test_a_late_message_keeps_its_own_date(world, alice):
    await world.stop()
    alice.sends("written on Monday")
    world.now += 20 * 3600
    await world.start()
    await world.advance(seconds=5)
    assert await world.rows("SELECT day FROM days") == [(date(2026, 1, 5),)]


async def test_a_flight_west_moves_no_entry_and_closes_no_day_twice(world):
    mei = await world.writer("Mei", city="Shanghai")
    await world.advance_to("09:00", "Asia/Shanghai")
    await mei.says("at the airport")
    assert await closed_through(world) == date(2026, 1, 5)
    await mei.says("/settings")
    await mei.presses("Time zone")
    await mei.says("Los Angeles")
    await mei.says("landed")
    closings = []
    for _ in range(8):
        await world.advance(hours=6)
        closings.append((await closed_through(world)).day)
    assert closings == [5, 5, 5, 5, 5, 6, 6, 6]
    assert {row["text"]: row["day"] for row in await mei.exported()} == {
        "at the airport": "2026-01-06",
        "landed": "2026-01-05",
    }


@pytest.mark.parametrize("eve", [datetime(2026, 3, 28, 12, tzinfo=UTC), datetime(2026, 10, 24, 12, tzinfo=UTC)])
async def test_the_night_that_the_clocks_change_closes_one_day(world, eve):
    world.now = eve.timestamp()
    await world.writer("Aino", city="Helsinki")
    closings = []
    for _ in range(48):
        await world.advance(minutes=30)
        closings.append(await closed_through(world))
    assert [later for earlier, later in pairwise(closings) if later != earlier] == [eve.date()]


@given(st.integers(1_600_000_000, 1_900_000_000), st.sampled_from(ZONES))
def test_every_moment_lies_within_its_own_day(at, zone):
    day = day_of(at, zone)
    assert end_of(day - timedelta(1), zone) <= at < end_of(day, zone)


async def test_days_missed_in_downtime_are_closed_at_the_start(world, alice, bob):
    await alice.lives(days(FINE, 30))
    await world.stop()
    for messages in days(LOW, 5):
        for text in messages:
            alice.sends(text)
        world.now += 86_400
    await world.start()
    await world.advance(seconds=5)
    assert await closed_through(world) == date(2026, 2, 8)
    assert (await world.rows("SELECT min(day) FROM forecasts")) == [("2026-02-10",)]
    (alert,) = bob.news()
    assert "hard time" in alert


async def test_days_with_no_entry_are_gaps(world, alice):
    await alice.lives([["ok"], [], [], [], [], [], ["ok"]])
    (first, mood), (second, same) = await world.rows("SELECT day, mood FROM days")
    assert (second - first).days == 6
    assert mood == pytest.approx(same)
