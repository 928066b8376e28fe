"""Every fixture is model-written."""

import csv
from datetime import date, datetime, time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moodcast.bot.diary.formats import MAX_RECORDS, Record, read_file
from world.files import DAYLIO, DAYLIO_RECORDS, records, refusal, table


def daylio(**cells):
    cells = {"full_date": "2024-03-25", "time": "08:00", "mood": "meh"} | cells
    return table([cells, cells.values()])


def days(*dates):
    return "full_date,time,mood\n" + "".join(f"{day},08:00,meh\n" for day in dates)


@pytest.mark.parametrize(
    "text",
    [
        table(DAYLIO),
        table(DAYLIO).rstrip(),
        "\ufeff" + table(DAYLIO, delimiter=";"),
        table(DAYLIO, delimiter="\t", lineterminator="\r"),
        table(DAYLIO, quoting=csv.QUOTE_ALL),
        "sep=;\n" + table(DAYLIO, delimiter=";"),
        "My moods, by date\n\n,,,\n" + table(DAYLIO) + ",,,\n\n",
        table([[name.replace("_", " ").title() for name in DAYLIO[0]], *DAYLIO[1:]]),
        table(["", *reversed(row), "mine"] for row in DAYLIO),
        table([*DAYLIO[:2], DAYLIO[0], DAYLIO[2]]),
    ],
)
def test_a_daylio_file_gives_the_same_records_however_it_was_saved(text):
    found = read_file(text.encode())
    assert (found.format, found.records, found.authors, found.owner) == ("daylio", DAYLIO_RECORDS, {}, None)


@pytest.mark.parametrize("day", ["29 February", "February 29", "29-Feb", "2月29日", "二月29日", "29/02", "2/29/2024"])
def test_the_oldest_layout_has_the_year_in_a_column(day):
    [record] = records(f"year,date,weekday,time,mood,activities,note\n2016,{day},Monday,7:05 am,rad,,")
    assert record == Record(datetime(2016, 2, 29, 7, 5), rating=5)


def test_scales_are_kept_as_activities():
    [record] = records(daylio(activities="swim", scales="Energy: 3/5 | Sleep: 7:30"))
    assert record == Record(datetime(2024, 3, 25, 8), rating=3, activities=("swim", "Energy: 3/5", "Sleep: 7:30"))


def test_only_the_five_default_moods_have_a_rating():
    moods = ["awful", "Bad", "meh ", "GOOD", "rad", "great", "好"]
    read = [(record.rating, record.mood) for mood in moods for record in records(daylio(mood=mood))]
    assert read == [(1, ""), (2, ""), (3, ""), (4, ""), (5, ""), (None, "great"), (None, "好")]


@pytest.mark.parametrize(
    ("note", "text"),
    [
        ("so <b>very</b> <i>tired</i><br/>again", "so very tired\nagain"),
        ("To do<ul><li>rest</li><li>eat</li></ul>", "To do\nrest\neat"),
        ("you <3 <sigh> 2 < 3 > 1 <a bit sad>", "you <3 <sigh> 2 < 3 > 1 <a bit sad>"),
        ("fish &amp; chips&nbsp;&lt;b&gt; me&nothing", "fish & chips <b> me&nothing"),
        ("one\r\ntwo", "one\ntwo"),
    ],
)
def test_a_note_becomes_plain_text(note, text):
    assert records(daylio(note=note))[0].text == text


@pytest.mark.parametrize(
    "day",
    [
        *["2024/3/25", "2024.03.25", "20240325", "25/03/2024", "3/25/2024", "25.03.2024", "3/25/24", "25-Mar-24"],
        *["March 25th, 2024", "Monday, 25 March 2024", "2024-03-25 00:00:00", "2024-03-25T00:00:00"],
        *["2024年3月25日", "2024年3月25日星期一", "24年3月25日", "２０２４／３／２５", "2024/3/25 上午12:00:00"],
    ],
)
def test_spellings_of_a_date(day):
    assert records(daylio(full_date=day))[0].at.date() == date(2024, 3, 25)


@pytest.mark.parametrize(
    ("spellings", "clock"),
    [
        (["18:05", "18:05:00", "18.05", "6:05\u202fPM", "6:05\xa0p.m.", "6:05pm", "6:05:00 PM"], time(18, 5)),
        (
            ["下午6:05", "6:05 下午", "晚上6：05", "18时05分", "下午6點05分", "1899-12-30 18:05", "0.753472"],
            time(18, 5),
        ),
        (["12:30 am", "上午12:30", "凌晨12:30", "晚上12:30", "0:30", "24:30"], time(0, 30)),
        (["12:30 pm", "下午12:30", "中午12:30", "12:30"], time(12, 30)),
        (["中午1:00", "1 pm"], time(13)),
        (["00:00", "12:00 AM"], time(0)),
    ],
)
def test_spellings_of_a_time(spellings, clock):
    assert {records(daylio(time=spelling))[0].at.time() for spelling in spellings} == {clock}


def test_a_column_of_times_that_lost_its_format():
    text = "full_date,time,mood\n2024-03-25,0.25,meh\n2024-03-25,0.5,meh\n2024-03-25,0.875,meh\n"
    assert [record.at.time() for record in records(text)] == [time(6), time(12), time(21)]


@pytest.mark.parametrize(
    ("text", "day"),
    [
        (days("01/02/2024", "13/02/2024"), date(2024, 2, 1)),
        (days("01/02/2024", "02/13/2024"), date(2024, 1, 2)),
        (days("02/02/2024"), date(2024, 2, 2)),
        (daylio(full_date="01/02/2024", weekday="Thursday"), date(2024, 2, 1)),
        (daylio(full_date="01/02/2024", weekday="星期二"), date(2024, 1, 2)),
        (daylio(full_date="01/02/2024", date="1-Feb"), date(2024, 2, 1)),
        (daylio(full_date="24/1/2", date="1月2日"), date(2024, 1, 2)),
        (daylio(full_date="45323", weekday="Thu"), date(2024, 2, 1)),
    ],
)
def test_the_file_settles_the_order_of_day_and_month(text, day):
    assert records(text)[0].at.date() == day


@pytest.mark.parametrize(
    "text",
    [
        days("01/02/2024", "03/04/2024"),
        days("01/02/2024", "2024-02-13"),
        days("01/02/2024", "13/02/2024", "02/13/2024"),
        daylio(full_date="01/02/2024", date="01/02"),
        daylio(full_date="01/02/2024", weekday="Sunday"),
    ],
)
def test_an_order_is_never_guessed(text):
    assert refusal(text) == ("ambiguous-date", 2, "01/02/2024")


@pytest.mark.parametrize("day", ["2023-02-29", "1969-12-31", "2101-01-01", "yesterday", "25 March", "####", ""])
def test_a_bad_date(day):
    assert refusal(daylio(full_date=day)) == ("bad-date", 2, day)


@pytest.mark.parametrize("clock", ["25:00", "8:60", "15:00 am", "8", "noonish", ""])
def test_a_bad_time(clock):
    assert refusal(daylio(time=clock)) == ("bad-date", 2, clock)


def test_lines_are_counted_as_an_editor_shows_them_and_values_are_cut():
    text = f'Title\n\nfull_date,time,mood,note\n2024-01-01,8:00,meh,"one\ntwo"\n{"x" * 99},8:00,meh,\n'
    assert refusal(text) == ("bad-date", 6, "x" * 40)


@pytest.mark.parametrize("row", ['2024-01-01,8:00,meh,"cut sho', "2024-01-01,8:00,me", "2024-01-01,8:00,meh,a,b\n"])
def test_a_broken_row(row):
    assert refusal(f"full_date,time,mood,note\n{row}") == ("broken", 2, "")


def test_empty_cells_may_be_left_off_the_end_of_a_row():
    assert [each.rating for each in records("full_date,time,mood,note\n2024-01-01,8:00,meh\n2024-01-02,8:00,rad")] == [
        3,
        5,
    ]


def test_a_column_that_is_missing_or_doubled():
    assert refusal("full_date,time,note\n") == ("missing-column", 0, "mood")
    assert refusal("date,time,mood\n") == ("missing-column", 0, "full_date")
    assert refusal("full_date,time,mood,Mood\n") == ("broken", 1, "mood")


@pytest.mark.parametrize("length", [100_001, 200_000, 2_000_000])
def test_a_text_that_is_too_long(length):
    assert refusal(daylio(note="a" * length))[:2] == ("too-long", 2)


def test_too_many_rows():
    assert refusal("full_date,time,mood\n" + "2024-01-01,8:00,meh\n" * (MAX_RECORDS + 1))[0] == "too-many"


@given(
    entries=st.lists(
        st.tuples(
            st.datetimes(datetime(1990, 1, 1), datetime(2099, 1, 1)).map(
                lambda at: at.replace(second=0, microsecond=0)
            ),
            st.integers(1, 5),
            st.text('ab1 ,;|"\t\n=好😀').map(str.strip),
        ),
        min_size=1,
        max_size=6,
    ),
    day=st.sampled_from(["%Y-%m-%d", "%Y/%m/%d", "%Y年%m月%d日", "%d %B %Y", "%b %d, %Y"]),
    clock=st.sampled_from(["%H:%M", "%I:%M %p", "%H:%M:%S"]),
    separator=st.sampled_from(",;\t"),
    mark=st.sampled_from(["", "\ufeff"]),
)
def test_any_diary_reads_back_the_same_in_any_spelling(entries, day, clock, separator, mark):
    moods = ["awful", "bad", "meh", "good", "rad"]
    rows = [[at.strftime(day), at.strftime(clock), moods[level - 1], note] for at, level, note in entries]
    found = records(mark + table([["full_date", "time", "mood", "note"], *rows], delimiter=separator))
    assert [(record.at, record.rating, record.text) for record in found] == entries
