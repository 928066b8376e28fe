"""/mood, /forecast, /score and /settings."""

import re

import pytest

from moodcast.bot.app import MENU
from world.days import FINE, days


@pytest.mark.parametrize(("language", "city"), [("en", "London"), ("zh-hans", "上海"), ("zh-hant", "台北")])
async def test_every_command_answers_with_no_entry_one_entry_and_the_same_entry_every_day(world, language, city):
    mei = await world.writer("mei_<3", language, city)
    for lived in [[], [["ok"]], [["ok"]] * 4]:
        await mei.lives(lived)
        for command in MENU:
            mei.news()
            await mei.says(f"/{command}")
            answers = mei.news()
            assert answers
            assert not re.search(r"\bnan\b|None|[{}]", " ".join(answers))
            await mei.says("/resume")


async def test_mood_waits_for_the_entry_just_before_it(world, alice):
    alice.sends("I feel terrible and sad")
    alice.sends("/mood")
    await world.settle()
    assert "low" in alice.last_message
    assert "sadness" in alice.last_message
    assert "From just one entry" in alice.last_message


async def test_mood_is_set_against_the_usual(alice):
    await alice.lives(days(FINE, 5))
    await alice.says("/mood")
    assert "Nothing from today yet" in alice.last_message
    await alice.says("I feel terrible and sad")
    await alice.says("/mood")
    assert "Below your usual" in alice.last_message


async def test_a_forecast_starts_at_three_days_and_says_that_it_is_rough(alice):
    await alice.lives(days(FINE, 2))
    await alice.says("/forecast")
    assert "needs 3 days with entries. You have 2 so far" in alice.last_message
    await alice.says("A good day")
    await alice.says("/forecast")
    assert "only 3 days, so it's a rough guess" in alice.last_message
    assert "Jan 8: about" in alice.last_message


async def test_after_a_long_silence_the_forecast_is_for_the_days_ahead(world, alice):
    await alice.lives(days(FINE, 5))
    await world.advance(days=30)
    await alice.says("/forecast")
    assert "Feb 10: about" in alice.last_message


async def test_a_setting_chooses_the_polynomial(world, alice):
    await alice.lives(days(FINE, 6))
    reverting = await world.rows("SELECT mood FROM forecasts")
    await world.restart(forecast_method="polynomial", polynomial_degree=0)
    await world.advance(days=1)
    flat = await world.rows("SELECT DISTINCT round(mood, 6) FROM forecasts")
    assert flat == [pytest.approx(*await world.rows("SELECT avg(mood) FROM days"), abs=1e-5)]
    assert len(set(reverting)) > 1


async def test_score_shows_the_emotion_words_and_stores_nothing(alice):
    await alice.says("/score 本来很开心，但是现在好sad")
    assert "low" in alice.last_message
    assert "pleasantness (valence)" in alice.last_message
    assert "Words I noticed: sad" in alice.last_message
    assert await alice.texts() == []


async def test_every_settings_menu_leads_back_with_the_change(world, alice):
    await alice.says("/settings")
    for menu, choice, shown in [
        ("Warnings", "Slower", "about one false alarm a year"),
        ("Warnings", "Below 3.0", "Settings"),
        ("Help lines", "Taiwan", "Help lines: Taiwan"),
        ("Language", "简体中文", "语言：简体中文"),
    ]:
        await alice.presses(menu)
        await alice.presses(choice)
        assert shown in alice.last_message
    assert await world.rows("SELECT sensitivity, threshold FROM writers") == [(1, 3.0)]
