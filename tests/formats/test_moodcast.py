"""Every fixture is model-written."""

from datetime import UTC, date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moodcast.bot.diary.formats import Record, read_file
from moodcast.bot.diary.formats.moodcast import escaped
from moodcast.inference import Reading
from world.files import records, refusal, table

HEADER = (
    "day,time,time_zone,source,text,rating,activities,level,valence,arousal,dominance,"
    "anger,disgust,fear,joy,sadness,surprise,language,measured,crisis,model,day_mood"
)
ROW = (
    "2024-02-01,2024-02-02T01:30:00+08:00,Asia/Taipei,chat,好累 today,,,2,1.875,2.5,2.25,"
    "0.1,0.0,0.2,0.0001,0.9,0.05,mixed,True,False,m1,2.4"
)
ENTRY = dict(zip(HEADER.split(","), ROW.split(","), strict=True))
EMOTIONS = {"anger": 0.1, "disgust": 0.0, "fear": 0.2, "joy": 0.0001, "sadness": 0.9, "surprise": 0.05}
READ = Record(
    datetime(2024, 2, 1, 17, 30, tzinfo=UTC),
    "好累 today",
    source="chat",
    zone="Asia/Taipei",
    day=date(2024, 2, 1),
    reading=Reading(EMOTIONS, 1.875, 2.5, 2.25, level=2, language="mixed", crisis=False, measured=True),
    model="m1",
)


def diary(**cells):
    return "\ufeff" + table([ENTRY, (ENTRY | cells).values()])


def test_an_entry_comes_back_whole():
    found = read_file(diary().encode())
    assert (found.format, found.records) == ("moodcast", [READ])
    assert records(diary(level="x", day_mood="x")) == [READ]


def test_an_entry_comes_back_from_a_spreadsheet():
    saved = {name: cell.replace(".", ",") for name, cell in ENTRY.items()}
    saved |= {"day": "01/02/2024", "measured": "TRUE", "crisis": "FALSE", "joy": "1,00E-04"}
    assert records(table([saved, saved.values()], delimiter=";")) == [READ]


@pytest.mark.parametrize("at", ["2024-02-01T17:30:00Z", "2024/2/2 上午1:30", "2 Feb 2024 02:30 +09:00"])
def test_a_time_spelled_another_way_is_the_same_instant(at):
    assert records(diary(time=at)) == [READ]


def test_respelled_rows_keep_their_place():
    text = table(
        [ENTRY, *((ENTRY | {"text": day, "day": day}).values() for day in ["2/1/2024", "2024-02-01", "1 Feb 2024"])]
    )
    assert [record.text for record in records(text)] == ["2/1/2024", "2024-02-01", "1 Feb 2024"]


def test_a_time_without_an_offset_is_not_guessed_when_the_clocks_change():
    assert refusal(diary(time="2024-10-27 01:30", time_zone="Europe/London"))[0] == "ambiguous-date"


def test_a_rating_has_no_reading():
    unread = dict.fromkeys(["text", "valence", "arousal", "dominance", *EMOTIONS, "language", "measured", "model"], "")
    [record] = records(diary(**unread, source="rating", rating="4", activities='["散步", "tea"]'))
    assert (record.text, record.rating, record.activities, record.reading) == ("", 4, ("散步", "tea"), None)


def test_a_scores_only_entry_keeps_its_reading_and_its_crisis():
    [record] = records(diary(text="", crisis="True"))
    assert (record.text, record.crisis, record.reading.crisis, record.reading.valence) == ("", True, True, 1.875)


@pytest.mark.parametrize("start", "=+-@\t\r\n＝＋－＠'")
def test_the_guard_against_formulas_is_undone(start):
    assert records(diary(text=f"'{start}1"))[0].text == f"{start}1"


@pytest.mark.parametrize("text", ["'tis late", "'", " spaced ", "a\r\nb\u2028c", "<b>kept</b> &amp;"])
def test_any_other_text_is_untouched(text):
    assert records(diary(text=text))[0].text == text


@pytest.mark.parametrize(
    ("column", "value"),
    [
        *[("time_zone", zone) for zone in ("Mars/Olympus", "Asia", "../UTC", "")],
        *[("rating", rating) for rating in ("0", "6", "2.5", "good")],
        *[("activities", names) for names in ("tea", '"tea"', "[1]", '["\\ud800"]')],
        *[("valence", score) for score in ("nan", "inf", "0.5", "1875", "")],
        *[("joy", "1.2"), ("source", "email"), ("language", "xx"), ("measured", ""), ("crisis", "maybe")],
    ],
)
def test_a_bad_value(column, value):
    assert refusal(diary(**{column: value})) == (("bad-value", 2, value) if value else ("empty-cell", 2, column))


@pytest.mark.parametrize(
    ("column", "value"),
    [("day", "1969-12-31"), ("time", "2101-01-01T00:00:00+00:00"), ("time", "2024-02-02"), ("time", "")],
)
def test_a_bad_date_in_a_diary(column, value):
    assert refusal(diary(**{column: value})) == ("bad-date", 2, value)


def test_a_diary_without_a_column():
    assert refusal(diary().replace(",fear,", ",dread,")) == ("missing-column", 0, "fear")


@given(st.text(), st.sampled_from(",;\t"))
def test_any_text_comes_back_from_its_export_and_is_no_formula(text, separator):
    assert not escaped(text).startswith(tuple("=+-@"))
    (record,) = records(table([ENTRY, (ENTRY | {"text": escaped(text)}).values()], delimiter=separator))
    assert record.text == text
