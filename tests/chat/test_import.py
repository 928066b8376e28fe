import asyncio
import json
import threading
import weakref
from datetime import date, timedelta

import pytest

from moodcast.bot.diary import importing
from moodcast.bot.diary.days import STEP, rebuild, with_days
from moodcast.bot.diary.formats import read_file
from moodcast.bot.diary.scoring import READERS
from world import START
from world.days import CRISIS, FINE, LOW, days

HEADER = "full_date,date,weekday,time,mood,activities,note_title,note\n"


def daylio(moods, note=""):
    """One mood a day, ending yesterday."""
    first = START.date() - timedelta(len(moods))
    return HEADER + "".join(
        f'{first + timedelta(n)},,,20:00,{mood},"跑步 | work",,{note}\n' for n, mood in enumerate(moods)
    )


def telegram(*messages):
    rows = [
        {
            "id": n,
            "type": "message",
            "date": "2026-01-04T10:00:00",
            "date_unixtime": str(int(at)),
            "from": "x",
            "from_id": f"user{who}",
            "text": text,
        }
        for n, (who, at, text) in enumerate(messages)
    ]
    return json.dumps({"name": "Friends", "type": "private_group", "id": 7, "messages": rows})


async def test_a_new_user_has_a_forecast_in_their_first_minute(any_world):
    alice = await any_world.writer()
    await alice.uploads("daylio_export.csv", daylio(["good", "meh", "rad"] * 20, "a fine day"))
    assert "60 new entries from Daylio, from Nov 6, 2025 to Jan 4, 2026" in alice.last_message
    assert await any_world.rows("SELECT * FROM entries") == []
    await alice.presses("Yes, import")
    await any_world.advance(seconds=5)
    assert "Entries imported: 60" in alice.last_message
    await alice.says("/forecast")
    assert "This rests on 60 days" in alice.last_message
    await alice.says("/chart")
    await alice.presses("Earlier")
    assert "December 2025: 31 days recorded, averaging 4.0" in alice.last_message


async def test_renamed_moods_are_asked_about_and_never_guessed(world, alice):
    await alice.uploads("d.csv", daylio(["超棒", "good", "<meh>", "超棒"]))
    assert '"超棒" belong? (1 of 2)' in alice.last_message
    await alice.presses("5 very good")
    await world.restart()
    assert '"<meh>" belong? (2 of 2)' in alice.last_message
    await alice.presses("2 low")
    await alice.presses("Yes, import")
    assert [row["rating"] for row in await alice.exported()] == ["5", "4", "2", "5"]


async def test_the_same_file_twice_makes_no_doubles_even_after_a_move(alice):
    await alice.imports("d.csv", daylio(["good"] * 3))
    await alice.says("/settings")
    await alice.presses("Time zone")
    await alice.says("Tokyo")
    await alice.uploads("d.csv", daylio(["good"] * 3))
    assert "nothing new" in alice.last_message
    await alice.imports("d.csv", daylio(["good"] * 5))
    assert len(await alice.exported()) == 5


async def test_only_the_importers_own_messages_are_taken_and_none_alerts(world, alice, bob):
    await alice.says("already here")
    mine = [
        (alice.id, world.now - 600, CRISIS),
        (alice.id, world.now, "already here"),
        (alice.id, world.now, "same second"),
    ]
    await alice.imports("result.json", telegram(*mine, (bob.id, world.now - 60, "the zebra is Bob's")))
    await world.advance(minutes=30)
    assert await alice.texts() == [CRISIS, "already here", "same second"]
    assert "zebra" not in await world.everything_stored()
    assert bob.news() == []
    await alice.uploads("result.json", telegram((bob.id, world.now, "only Bob")))
    assert "no messages of yours" in alice.last_message


async def test_an_imported_low_alerts_nobody_and_a_change_of_source_raises_no_warning(world, alice, bob):
    await alice.imports("d.csv", daylio(["rad"] * 60 + ["awful"] * 10 + ["rad"] * 120))
    await alice.lives(days(FINE, 30))
    mei = await world.writer("Mei")
    cara = await world.caregiver(mei, "Cara")
    await mei.imports("r.json", telegram(*[(mei.id, world.now - back * 86_400, LOW[0]) for back in range(20)]))
    await world.advance(days=2)
    assert bob.news() == cara.news() == []


async def test_an_import_can_be_undone_and_leaves_the_rest(world, alice):
    await alice.says("my own entry")
    await alice.imports("d.csv", daylio(["good"] * 1200))
    await alice.says("/forget")
    for label in ["An import", "Daylio", "Yes, delete"]:
        await alice.presses(label)
    assert await alice.texts() == ["my own entry"]
    assert await world.rows("SELECT day FROM days") == [(date(2026, 1, 5),)]


@pytest.mark.parametrize("keeps_text", [True, False])
async def test_an_export_imports_back_to_the_same_diary(world, keeps_text):
    alice = await world.writer("Alice", keeps_text=keeps_text)
    await alice.imports("d.csv", daylio(["good", "bad"], "a note"))
    await alice.lives([["=SUM(A1)", "'tis 很好\nand more"], ["/rate 2", "Мне грустно"], [CRISIS, "I am so happy"]])
    await alice.says("/rate 5", reply_to=(await alice.says("meh")).id)
    await alice.says("so it goes")
    original = await alice.exported()
    file = alice.last.document[1]

    mei = await world.writer("Mei", city="Tokyo", keeps_text=keeps_text)
    await mei.imports("moodcast-diary.csv", file)
    assert await mei.exported() == original
    assert any(row["text"] for row in original) == keeps_text
    await alice.uploads("moodcast-diary.csv", file)
    assert "nothing new" in alice.last_message


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (daylio(["好"]).encode("gbk"), "isn't UTF-8"),
        (daylio(["good"] * 3) + "someday,,,20:00,good,,,\n", '"someday" on line 5'),
        ("name,phone\nBob,1\n", "don't recognise"),
        (b" " * (21 << 20), "only 20 MB"),
    ],
    ids=["gbk", "bad date", "other file", "too large"],
)
async def test_a_file_that_is_not_understood_names_the_cause_and_stores_nothing(world, alice, contents, cause):
    await alice.uploads("file.csv", contents)
    assert cause in alice.last_message
    assert await world.rows("SELECT * FROM entries") == []


@pytest.mark.logs_errors
async def test_a_disk_that_fills_midway_leaves_nothing_half_imported(world, alice):
    await alice.uploads("d.csv", daylio(["good"] * 20 * importing.CHUNK))
    ((pages,),) = await world.rows("PRAGMA page_count")
    await world.rows(f"PRAGMA max_page_count = {pages + 50}")
    await alice.presses("Yes, import")
    assert "didn't go through" in alice.last_message
    assert await world.rows("SELECT * FROM entries") == []


async def test_an_import_cut_short_by_a_crash_is_dropped_at_the_next_start(world, alice):
    await alice.imports("d.csv", daylio(["good"] * 5))
    await world.rows("UPDATE imports SET state = 'storing'")
    await world.restart()
    assert await world.rows("SELECT * FROM entries") == await world.rows("SELECT * FROM days") == []
    assert "send the file again" in alice.last_message


async def test_the_nightly_job_an_import_and_new_messages_go_on_at_once(world, alice):
    mei = await world.writer("Mei")
    await mei.says("yesterday's entry")
    await world.advance_to("03:59")
    await alice.uploads("d.csv", daylio(["good"] * 1500, "ok"))
    world.telegram.press(alice.user, *alice.find(lambda number, _: number == 0))
    world.now += 120
    world.service.tick_soon()
    for number in range(20):
        mei.sends(f"entry {number}")
    mei.sends("/mood")
    await world.until(lambda: mei.last.photo)
    await world.settle()
    assert "From 20 entries" in mei.last_message
    assert await world.rows("SELECT count(*), count(valence) FROM entries") == [(1521, 1521)]
    assert await world.rows("SELECT DISTINCT closed_through FROM writers") == [(date(2026, 1, 5),)]


async def test_an_old_export_with_no_zone_makes_no_doubles_after_a_move(alice):
    old = json.loads(telegram((alice.id, 0, "hello")))
    del old["messages"][0]["date_unixtime"]
    await alice.imports("result.json", json.dumps(old))
    await alice.taps(alice.last, "mc:zone:Asia/Tokyo")
    await alice.uploads("result.json", json.dumps(old))
    assert "nothing new" in alice.last_message


async def test_two_files_sent_together_can_both_be_imported(alice):
    await alice.uploads("one.csv", daylio(["good"]))
    await alice.uploads("two.json", telegram((alice.id, START.timestamp(), "hello")))
    for question in alice.heard("I found"):
        await alice.taps(question, question.buttons[0][0].callback_data)
    assert len(await alice.exported()) == 2


async def test_a_long_past_is_rebuilt_in_steps_to_the_same_days_and_a_change_meanwhile_shows_next_time(world, alice):
    service = world.service
    await world.rows(
        """WITH RECURSIVE counted(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counted WHERE n < ?2)
           INSERT INTO entries (writer, source, at, zone, day, unread, measured, calibrated)
           SELECT ?1, 'chat', ?3 - n * 4320, 'UTC', date(?3 - n * 4320, 'unixepoch'), 0, 1, 1 + n * n % 41 / 10.0
           FROM counted""",
        *(alice.id, 2.5 * STEP, world.now),
    )

    async def stepwise():
        return await with_days(
            service.store, alice.id, world.now, service.settings, lambda db, _: list(db.execute("SELECT * FROM days"))
        )

    first = asyncio.create_task(stepwise())
    await asyncio.sleep(0)  # its first step is queued, and the deletion comes before its second
    await world.rows("DELETE FROM entries WHERE day = (SELECT min(day) FROM entries)")
    before, after = await first, await stepwise()
    assert len(before) == len(after) + 1 > 600

    await world.rows("UPDATE writers SET stale_from = '2000-01-01'")
    await service.store.run(rebuild, alice.id, world.now, service.settings)
    assert await world.rows("SELECT * FROM days") == after
    assert await world.rows("SELECT stale_from FROM writers") == [(None,)]


async def test_an_import_that_is_deleted_while_it_is_read_is_read_no_further(world, alice, monkeypatch):
    read, batches, deleted = world.analyzer.read, [], threading.Event()
    await alice.uploads("d.csv", daylio(["good"] * 100, "a long note " * 100))
    monkeypatch.setattr(world.analyzer, "read", lambda texts: (batches.append(texts), deleted.wait(), read(texts))[-1])
    world.telegram.press(alice.user, *alice.find(lambda number, _: number == 0))
    await world.until(lambda: len(batches) == READERS)
    await world.rows("DELETE FROM entries")
    deleted.set()
    await world.settle()
    assert len(list(filter(None, batches))) == READERS < len(batches)


async def test_a_rating_and_a_daylio_entry_of_the_same_minute_are_both_kept(world, alice):
    await alice.says("/rate 1 yesterday")
    await alice.imports("d.csv", daylio(["good"], "a note"))
    assert await world.rows("SELECT source, text FROM entries") == [("rating", None), ("daylio", "a note")]


async def test_an_export_brings_no_double_after_an_edit_or_with_other_line_ends(world, alice):
    edited = await alice.says("a tpyo")
    await world.advance(minutes=1)
    await alice.says("two\nlines")
    await alice.says("/export")
    contents = alice.last.document[1].replace(b"two\n", b"two\r\n")
    await alice.edits(edited, "a typo")
    await alice.uploads("moodcast-diary.csv", contents)
    assert "nothing new" in alice.last_message


async def test_undoing_an_import_takes_back_how_its_ratings_bent_later_readings(world, alice):
    await alice.imports("d.csv", daylio(["awful"] * 30, "Went to the shop"))
    undo = alice.find(lambda _, key: "Undo" in key.text)
    await alice.says("Went to the shop")
    await alice.imports("result.json", telegram((alice.id, START.timestamp() - 10**5, "Went to the shop")))
    bent = "SELECT valence - calibrated > 0.5, valence = calibrated FROM entries WHERE source != 'daylio'"
    assert await world.rows(bent) == [(True, False)] * 2
    await alice.taps(*undo)
    await alice.presses("Yes, delete")
    assert await world.rows(bent) == [(False, True)] * 2


async def test_where_a_mood_belongs_can_be_typed(world, alice):
    await alice.uploads("d.csv", daylio(["超棒", "blah"]))
    for level in "52":
        await alice.says(level)
    await alice.presses("Yes, import")
    assert await world.rows("SELECT rating FROM entries") == [(5,), (2,)]


async def test_a_typed_rating_is_not_imported_again_as_a_text(world, alice):
    for text in ("/rate", "4"):
        await alice.says(text)
    await alice.uploads("result.json", telegram((alice.id, world.now, "4")))
    assert "nothing new" in alice.last_message


async def test_a_command_as_a_files_caption_is_no_entry(world, alice):
    world.telegram.upload(alice.user, "d.csv", daylio(["good"]).encode())
    command = [{"type": "bot_command", "offset": 0, "length": 7}]
    world.telegram.updates[-1]["message"] |= {"caption": "/import", "caption_entities": command}
    await world.settle()
    assert "one new entry from Daylio" in alice.last_message
    assert await world.rows("SELECT * FROM entries") == []


async def test_a_scores_only_writer_is_told_that_activities_are_kept(world):
    mei = await world.writer("Mei", keeps_text=False)
    await mei.uploads("d.csv", daylio(["good"]))
    assert "activities are kept" in mei.last_message


async def test_a_small_import_is_read_ahead_of_a_large_newer_one(world, alice, monkeypatch):
    mei, read, texts = await world.writer("Mei"), world.analyzer.read, []
    monkeypatch.setattr("moodcast.bot.diary.scoring.AT_ONCE", 5)
    await alice.imports("d.csv", daylio(["good"] * 20, "large"))
    await mei.imports("result.json", telegram((mei.id, START.timestamp() - 10**7, "small")))
    await world.rows("UPDATE entries SET unread = 2")
    await world.rows("UPDATE imports SET state = 'reading'")
    monkeypatch.setattr(world.analyzer, "read", lambda batch: (texts.extend(batch), read(batch))[-1])
    await world.advance(seconds=5)
    assert texts == ["small"] + ["large"] * 20


async def test_files_are_held_in_memory_one_at_a_time(world, monkeypatch):
    writers, held, most = [await world.writer() for _ in range(3)], [], []

    def read(contents):
        held.append(weakref.ref(found := read_file(contents)))
        most.append(sum(each() is not None for each in held))
        return found

    monkeypatch.setattr("moodcast.bot.chat.importing.read_file", read)
    for writer in writers:
        world.telegram.upload(writer.user, "d.csv", daylio(["good"] * 50).encode())
    await world.settle()
    assert most == [1, 1, 1]


async def test_forgetting_a_long_gone_day_at_once_clears_every_day_that_rested_on_it(world, alice):
    rows = [(alice.id, START.timestamp() - n * 43_200, [*FINE, *LOW][n * n % 7]) for n in range(1, 500)]
    await alice.imports("result.json", telegram(*rows))
    await alice.says("/mood")
    await alice.says(f"/forget {START.date() - timedelta(245)}")
    await alice.presses("Yes, delete")
    at_once = await world.rows("SELECT * FROM days")
    await world.rows("UPDATE writers SET stale_from = '2000-01-01'")
    await alice.says("/mood")
    assert await world.rows("SELECT * FROM days") == at_once
