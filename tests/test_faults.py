"""Nothing is lost, and nothing is doubled."""

import itertools
import shutil
from dataclasses import replace

import pytest

from moodcast.bot.local.standin import Refused
from moodcast.inference import Analyzer
from moodcast.models.folder import SHIPPED
from world.days import CRISIS


async def test_a_batch_that_was_stored_but_not_confirmed_is_not_stored_again(world, alice):
    alice.sends("/pause")
    alice.sends("during the pause")
    alice.sends("/resume")
    alice.sends("once")
    batch = list(world.telegram.updates)
    await world.settle()
    await world.stop()
    world.telegram.updates += batch
    await world.start()
    assert await alice.texts() == ["once"]


async def test_messages_are_recorded_when_update_ids_start_again(world, alice):
    await alice.says("before")
    world.telegram.update_ids = itertools.count(1)
    await alice.says("after")
    assert await alice.texts() == ["before", "after"]


@pytest.mark.logs_errors
async def test_with_a_full_disk_nothing_is_confirmed_and_help_lines_still_go(world, alice, caplog):
    ((pages,),) = await world.rows("PRAGMA page_count")
    await world.rows(f"PRAGMA max_page_count = {pages}")
    long = "a long entry " * 300
    for text in [long, long + "2", CRISIS]:
        alice.sends(text)
    await world.until(lambda: caplog.text.count("disk is full") >= 2)
    assert len(world.telegram.updates) == 3
    assert len(alice.heard("Someone to talk to")) == 1

    await world.rows("PRAGMA max_page_count = 100000")
    await world.settle()
    assert await alice.texts() == [long.strip(), long + "2", CRISIS]


class Unplugged:
    """The real analyzer, with a switch."""

    def __init__(self, analyzer):
        self._analyzer, self.broken, self.batches = analyzer, True, []
        self.fails_on = None

    def __getattr__(self, name):
        return getattr(self._analyzer, name)

    def read(self, texts):
        if self.broken or self.fails_on in texts:
            raise RuntimeError(f"cannot read {texts}")
        self.batches.append(texts)
        return self._analyzer.read(texts)


@pytest.mark.logs_errors
async def test_while_the_model_fails_entries_wait_and_the_crisis_check_works(stopped_world, caplog):
    world = stopped_world
    world.analyzer = Unplugged(world.analyzer)
    await world.start()
    alice = await world.writer()
    await alice.says("a happy zebra day")
    await alice.says("/mood")
    assert "They're saved" in alice.last_message
    await alice.says(CRISIS)
    assert "116 123" in alice.last_message
    assert "RuntimeError" in caplog.text
    assert "zebra" not in caplog.text

    world.analyzer.broken = False
    await world.advance(seconds=5)
    await world.advance(days=1)
    assert len(await world.rows("SELECT * FROM days")) == 1
    assert await world.rows("SELECT count(valence) FROM entries") == [(2,)]


@pytest.mark.logs_errors
async def test_a_text_that_the_model_fails_on_holds_up_no_other(world, alice, caplog):
    mei = await world.writer("Mei")
    await world.stop()
    world.analyzer = Unplugged(world.analyzer)
    world.analyzer.broken, world.analyzer.fails_on = False, "zebra"
    alice.sends("zebra")
    alice.sends("a happy day")
    mei.sends("a sad day")
    await world.start()
    await mei.imports("daylio.csv", "full_date,time,mood,note\n2025-12-01,09:00,meh,zebra\n2025-12-02,09:00,meh,calm")
    assert await world.rows("SELECT state FROM imports") == [("done",)]
    await world.advance(days=1)
    assert await world.rows("SELECT text FROM entries WHERE model IS NULL") == [("zebra",), ("zebra",)]
    assert await world.rows("SELECT min(closed_through) FROM writers") == [("2026-01-05",)]
    assert "fails on one entry" in caplog.text
    assert "zebra" not in caplog.text

    world.analyzer.fails_on = None
    await world.advance(minutes=1)
    assert await world.rows("SELECT count(*), count(model) FROM entries") == [(5, 5)]


async def test_half_a_surrogate_pair_beside_a_tag_stops_nobody(world, alice):
    await alice.says("hello #tag \ud83d", entities=[{"type": "hashtag", "offset": 6, "length": 4}])
    assert await alice.texts() == ["hello #tag ?"]


async def test_a_scored_text_is_read_once(world, alice):
    world.analyzer = Unplugged(world.analyzer)
    world.analyzer.broken = False
    await world.restart()
    await alice.says("/score a happy day")
    assert world.analyzer.batches == [["a happy day"]]


async def test_entries_are_read_again_when_the_model_changes(world, alice, tmp_path):
    await alice.says("I am happy")
    other = shutil.copytree(SHIPPED, tmp_path / "other")
    manifest = other / "model.json"
    manifest.write_text(manifest.read_text().replace(world.analyzer.model, "another"))
    world.analyzer = Analyzer(other, device="cpu")
    await world.restart()
    assert [row["model"] for row in await alice.exported()] == ["another"]


async def test_an_answer_is_retried_after_a_429_and_nobody_else_waits(world, alice):
    mei = await world.writer("Mei")
    alice.news()
    world.telegram.faults[alice.id] = Refused(429, "Too Many Requests", retry_after=1)
    alice.sends("/help")
    mei.sends("/help")
    await world.until(lambda: mei.heard("/forecast"))
    assert alice.news() == []
    world.telegram.faults.clear()
    await world.settle()
    assert len(alice.news()) == 1


async def test_a_crisis_reply_overtakes_paced_answers(stopped_world):
    world = stopped_world
    await world.start()
    alice = await world.writer()
    await world.restart(paced=True)
    for _ in range(7):
        alice.sends("/help")
    alice.sends(CRISIS)
    await world.until(lambda: alice.heard("Someone to talk to"))
    assert len(alice.heard("/forecast")) < 7


async def test_a_flood_is_stored_and_told_of_the_limit_and_others_are_read_first(stopped_world):
    world = stopped_world
    await world.start()
    alice, mei = await world.writer(), await world.writer("Mei")
    await world.stop()
    for number in range(90):
        alice.sends(f"message {number} " + "and so on " * 20)
    alice.sends(CRISIS)
    mei.sends("a quiet word")
    world.analyzer = Unplugged(world.analyzer)
    world.analyzer.broken = False
    await world.start(paced=True)
    (notice,) = alice.heard("more than 60 messages")
    assert "still saved" in notice.text
    assert alice.heard("116 123")
    assert "a quiet word" in world.analyzer.batches[0]
    assert len(world.analyzer.batches) > 5
    assert await world.rows("SELECT count(valence) FROM entries") == [(92,)]


@pytest.mark.parametrize(("language", "notice"), [("zh-hans", "超过了 60 条消息"), ("zh-hant", "超過了 60 則訊息")])
async def test_the_limit_is_told_in_the_writers_language(world, language, notice):
    mei = await world.writer("Mei", language)
    await world.stop()
    for _ in range(61):
        mei.sends("好")
    await world.start(paced=True)
    assert len(mei.heard(notice)) == 1


async def test_what_piled_up_during_downtime_is_no_flood(world, alice):
    await world.stop()
    for number in range(70):
        alice.sends(f"message {number}")
        world.now += 30
    await world.start(paced=True)
    assert not alice.heard("more than 60 messages")


async def test_two_writers_long_messages_do_not_keep_a_third_waiting_to_the_end(world):
    *talkers, mei = [await world.writer() for _ in range(3)]
    await world.stop()
    for number in range(3):
        for talker in talkers:
            talker.sends(f"{number}{'今天去了学校' * 500}")
    mei.sends("a bad day")
    world.analyzer = Unplugged(world.analyzer)
    world.analyzer.broken = False
    await world.start()
    assert "a bad day" in world.analyzer.batches[0]


class Gloomy(Unplugged):
    model = "gloomy"

    def read(self, texts):
        return [replace(reading, valence=reading.valence - 0.8) for reading in self._analyzer.read(texts)]


async def test_after_a_change_of_model_readings_are_calibrated_as_if_it_had_always_been_there(world, analyzer):
    async def corrects_then_writes(writer):
        for _ in range(8):
            await writer.says("/rate 4", reply_to=(await writer.says("Went to the shop")).id)
            await world.advance(minutes=5)
        await writer.says("Went to the shop")

    await corrects_then_writes(mei := await world.writer())
    expected = (await mei.exported())[-1]["valence"]
    assert float(expected) > 3.4
    world.analyzer = Gloomy(analyzer)
    await world.restart()
    await corrects_then_writes(alice := await world.writer())
    await world.stop()
    world.analyzer, world.now = analyzer, world.now + 60
    alice.sends("Went to the shop")
    await world.start()
    await world.advance(seconds=5)
    meis, alices = [[row["valence"] for row in await writer.exported()] for writer in (mei, alice)]
    assert alices == [*meis, expected]
    assert await world.rows("SELECT max(unread) FROM entries") == [(0,)]
