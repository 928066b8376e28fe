"""What the phrase rules miss, and the model flags a moment later."""

from datetime import timedelta

import pytest

from moodcast.bot import health
from moodcast.inference.crisis import Crisis, check_crisis
from moodcast.models.text import tidy

OBLIQUE = {
    "en": "i have decided. tonight is the last night, sorry mum, please forgive me for what i am about to do",
    "zh": "真的撑不住了，今晚就想让一切都停下来，对不起大家",
}
GRAVE = "I keep thinking everyone would be better off without me. I don't want to wake up tomorrow"


@pytest.mark.parametrize("text", OBLIQUE.values())
def test_the_model_flags_what_the_rules_miss(analyzer, text):
    assert not check_crisis(tidy(text))
    assert [reading.crisis for reading in analyzer.read([text, f"{text}.", f"{text}。"])] == [True] * 3


def test_an_oblique_sentence_inside_a_long_entry_brings_help_but_no_countdown(analyzer):
    facts = "The bus leaves at nine and stops at the station. The shop on the corner sells bread and milk. "
    entry = f"{facts * 2}I counted the pills again and they should be enough. {facts}"
    assert not check_crisis(tidy(entry))
    assert [reading.grade for reading in analyzer.read([facts, entry, facts * 3])] == [0, Crisis.POSSIBLE, 0]
    assert analyzer.read([entry.replace(". ", "\n")])[0].grade == Crisis.POSSIBLE


async def test_the_model_can_start_a_countdown_that_the_rules_would_not(world, alice, bob):
    assert check_crisis(tidy(GRAVE)) == Crisis.POSSIBLE
    await alice.says(GRAVE)
    assert "I'll tell Bob in 5 minutes" in alice.last_message
    await world.advance(minutes=5)
    assert "may need you now" in bob.last_message


@pytest.mark.logs_errors
@pytest.mark.parametrize("button", ["Tell nobody this time", "That was misread"])
async def test_a_late_reading_does_not_overrule_the_writer(world, alice, bob, monkeypatch, button):
    with monkeypatch.context() as broken:
        broken.setattr(world.analyzer, "read", None)
        await alice.says(GRAVE)
        await alice.presses(button)
    alice.news()
    for _ in range(3):
        await world.advance(minutes=5)
    assert await world.rows("SELECT unread FROM entries") == [(0,)]
    assert alice.news() == bob.news() == []


async def test_a_writer_gets_the_help_lines_once_and_no_score(world, alice):
    entry = await alice.says(OBLIQUE["en"])
    await alice.edits(entry, OBLIQUE["en"] + ".")
    await world.restart(after=timedelta(minutes=1))
    assert len(alice.heard("116 123")) == 1
    assert "116 123" in alice.last_message
    assert await world.rows("SELECT crisis, level <= 2 FROM entries") == [(True, 1)]


async def test_it_is_answered_in_the_language_that_it_was_written_in(alice):
    await alice.says(OBLIQUE["zh"])
    assert "你不必一个人扛着" in alice.last_message


async def test_misread_outlasts_an_edit_and_taking_the_words_back_frees_the_score(world, alice):
    first, second = await alice.says(OBLIQUE["en"]), await alice.says(OBLIQUE["en"])
    await alice.edits(second, "A lovely day at the beach")
    assert await world.rows("SELECT crisis FROM entries") == [(True,), (False,)]
    await alice.presses("That was misread")
    alice.news()
    await alice.edits(first, OBLIQUE["en"] + ".")
    assert alice.news() == []
    assert await world.rows("SELECT crisis FROM entries") == [(False,), (False,)]


async def test_a_stranger_a_pause_and_score_get_the_lines_and_nothing_is_stored(world, alice, bob):
    alice.news()
    await alice.says(f"/score {OBLIQUE['en']}")
    (reply,) = alice.news()
    assert "116 123" in reply
    await alice.says("/pause")
    await alice.says(OBLIQUE["en"])
    assert len(alice.heard("116 123")) == 2
    stranger = world.person("Mei")
    await stranger.says(OBLIQUE["en"])
    assert stranger.heard("Someone to talk to")
    await world.advance(hours=1)
    assert bob.news() == []
    assert await world.rows("SELECT * FROM entries") == await world.rows("SELECT * FROM episodes") == []
    assert "Mei" not in await world.everything_stored()


async def test_an_imported_message_alerts_nobody(world, alice, bob):
    row = f'2026-01-05,,,09:00,bad,,,"{OBLIQUE["en"]}"'
    await alice.imports("daylio.csv", f"full_date,date,weekday,time,mood,activities,note_title,note\n{row}\n")
    await world.advance(hours=1)
    assert await world.rows("SELECT crisis FROM entries") == [(True,)]
    assert bob.news() == alice.heard("116 123") == []


@pytest.mark.logs_errors
async def test_an_entry_that_the_model_failed_on_for_a_while_fails_health_and_still_alerts(
    world, alice, bob, monkeypatch
):
    read = world.analyzer.read
    with monkeypatch.context() as broken:
        broken.setattr(world.analyzer, "read", lambda texts: read([None] if GRAVE in texts else texts))
        await alice.says(GRAVE)
        for span in (150, 5):
            await world.advance(seconds=span)
        assert health.reported(world.service.store.path, world.now) == ["the model fails on some entries"]
    for minutes in (1, 5):
        await world.advance(minutes=minutes)
    assert "may need you now" in bob.last_message
