"""The import's file readers. Every fixture is model-written."""

import base64
import csv
import io
import json
import zipfile
from datetime import UTC, date, datetime, time

import pytest

from moodcast.bot.diary.formats import MAX_BYTES, MAX_RECORDS, NotUnderstood, Record, read_file
from moodcast.inference import Reading


def refusal(contents):
    with pytest.raises(NotUnderstood) as caught:
        read_file(contents.encode() if isinstance(contents, str) else contents)
    return caught.value.cause, caught.value.line, caught.value.value


def records(text):
    return read_file(text.encode()).records


def table(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return file.getvalue()


# Daylio

DAYLIO = [
    ["full_date", "date", "weekday", "time", "mood", "activities", "note_title", "note"],
    ["2024-02-01", "1 February", "Thursday", "9:30 pm", "good", "tea | swim ", "Pool", 'Cold; but "fine",<br>really'],
    ["2024-01-31", "31 January", "Wednesday", "00:15", "还行 ", "", "", "睡不着"],
]
DAYLIO_RECORDS = [
    Record(datetime(2024, 2, 1, 21, 30), 'Pool\nCold; but "fine",\nreally', rating=4, activities=("tea", "swim")),
    Record(datetime(2024, 1, 31, 0, 15), "睡不着", mood="还行"),
]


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


def test_scales_are_left_out():
    assert records(daylio(scales="Energy: 3/5")) == [Record(datetime(2024, 3, 25, 8), rating=3)]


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


# Telegram

NOON = datetime(2024, 2, 1, 12, tzinfo=UTC)


def message(text, author="user7", name="Mei", **more):
    sent = {"date": "2024-02-01T20:00:00", "date_unixtime": "1706788800"}
    return {"type": "message", **sent, "from": name, "from_id": author, "text": text} | more


def chat(*messages, kind="personal_chat", id=8):
    return {"name": "Tom", "type": kind, "id": id, "messages": list(messages)}


def exported(export):
    return read_file(json.dumps(export, ensure_ascii=False).encode())


def test_a_single_chat():
    found = exported(chat(message("好累"), message("Sleep!", "user6000000000", "Tom"), message("", "user9", "Quiet")))
    assert found.records == [Record(NOON, "好累", author=7), Record(NOON, "Sleep!", author=6_000_000_000)]
    assert (found.format, found.authors, found.owner) == ("telegram", {7: "Mei", 6_000_000_000: "Tom"}, None)


@pytest.mark.parametrize("sort_keys", [False, True])
def test_a_whole_account(sort_keys):
    chats = [
        chat(message("to Tom")),
        chat(message("a post"), kind="public_channel"),
        chat(message("to a bot"), message("from a bot", "user50", "Bot"), kind="bot_chat", id=50),
        chat(message("Login code", "user777000", "Telegram")),
    ]
    left = [chat(message("goodbye"), message("bye", "user9", None), kind="private_group")]
    account = {"personal_information": {"user_id": 7}, "chats": {"list": chats}, "left_chats": {"list": left}}
    found = read_file(json.dumps(account, sort_keys=sort_keys).encode())
    assert [record.text for record in found.records] == ["to Tom", "to a bot", "goodbye", "bye"]
    assert (found.authors, found.owner) == ({7: "Mei", 9: ""}, 7)


@pytest.mark.parametrize("shift", [0, 2**32])
def test_an_old_export_has_numbers_for_ids_and_only_the_wall_time(shift):
    old = [message("hello", 7 + shift), message("a post", 7 + 2 * 2**32)]
    for each in old:
        del each["date_unixtime"]
    found = exported({"personal_information": {"user_id": 7 + shift}, "chats": {"list": [chat(*old)]}})
    assert (found.records, found.owner) == ([Record(datetime(2024, 2, 1, 20), "hello", author=7)], 7)


def test_authors_without_ids_are_told_apart_by_name():
    found = exported(chat(message("a", None, "Mei"), message("b", None, "Tom"), message("c", None, "Mei")))
    assert ([record.author for record in found.records], found.authors) == ([-1, -2, -1], {-1: "Mei", -2: "Tom"})


@pytest.mark.parametrize(
    "other",
    [
        message("pinned", type="service"),
        message("news", forwarded_from="Somebody"),
        message("news", forwarded_from=None),
        message("a gif", via_bot="@gif"),
        message("a post", "channel12"),
        message("/mood"),
        message([{"type": "bot_command", "text": "/score@some_bot"}, " awful"]),
        message([{"type": "blockquote", "text": "their words"}, ""]),
        message("", photo="photos/1.jpg"),
    ],
)
def test_what_is_not_a_persons_own_words_is_left_out(other):
    assert [record.text for record in exported(chat(other, message("mine"))).records] == ["mine"]


@pytest.mark.parametrize(
    ("sent", "text"),
    [
        (message(["so ", {"type": "bold", "text": "glad"}, "!"], reactions=[{"recent": [{"text": "x"}]}]), "so glad!"),
        (message([{"type": "blockquote", "text": "I give up"}, "\nDon't"]), "Don't"),
        (message("", media_type="sticker", sticker_emoji="😭"), "😭"),
        (message("my cat", photo="photos/1.jpg"), "my cat"),
        (message("/r/cats cheered me up"), "/r/cats cheered me up"),
    ],
)
def test_the_text_of_a_message(sent, text):
    assert exported(chat(sent)).records == [Record(NOON, text, author=7)]


def test_an_export_with_a_mark_or_in_a_zip():
    contents = json.dumps(chat(message("你好")), ensure_ascii=False).encode("utf-8-sig")
    folder = {"Chat/result.json": contents, "__MACOSX/Chat/._result.json": "", "Chat/files/sums.csv": "a,b"}
    assert read_file(contents).records == read_file(zipped(folder)).records == [Record(NOON, "你好", author=7)]


def test_an_export_that_is_cut_anywhere_is_broken():
    text = json.dumps(chat(message(["a", {"type": "bold", "text": "b"}]), message("累")), ensure_ascii=False).encode()
    assert {refusal(text[:length])[0] for length in range(1, len(text))} == {"broken"}
    assert refusal(text + text)[0] == "broken"


def test_bad_messages():
    assert refusal(json.dumps(chat(message("a", date_unixtime="soon")))) == ("bad-date", 0, "soon")
    assert refusal(json.dumps(chat(message("a", date_unixtime="9" * 12)))) == ("bad-date", 0, "9" * 12)
    assert refusal(json.dumps(chat(message("a" * 100_001))))[0] == "too-long"
    assert refusal(json.dumps(chat(message("café")), ensure_ascii=False).encode("cp1252"))[0] == "not-utf8"


# Moodcast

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
    assert refusal(diary(**{column: value})) == ("bad-value", 2, value)


@pytest.mark.parametrize(
    ("column", "value"),
    [("day", "1969-12-31"), ("time", "2101-01-01T00:00:00+00:00"), ("time", "2024-02-02"), ("time", "")],
)
def test_a_bad_date_in_a_diary(column, value):
    assert refusal(diary(**{column: value})) == ("bad-date", 2, value)


def test_a_diary_without_a_column():
    assert refusal(diary().replace(",fear,", ",dread,")) == ("missing-column", 0, "fear")


# Other files


@pytest.mark.parametrize(
    ("cause", "files"),
    [
        ("empty", [b"", b"\xef\xbb\xbf\r\n", table(DAYLIO[:1]), HEADER, json.dumps(chat())]),
        ("not-utf8", [table(DAYLIO).encode("gbk"), table(DAYLIO).encode("utf-16")]),
        ("unknown-format", ["Dear diary", "date,time,price\n1,2,3", '{"a": [1]}', "[1]", "<html>", b"%PDF-1.7\n\xe2"]),
        ("unknown-format", [zipped({}), zipped({"a/result.json": "{}", "b/result.json": "{}"})]),
        ("spreadsheet", [zipped({part: ""}) for part in ("xl/workbook.xml", "content.xml", "Index/Document.iwa")]),
        ("spreadsheet", [b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"]),
        ("daylio-backup", [zipped({"backup.daylio": ""}), base64.encodebytes(b'{"version": 15, "dayEntries": []}')]),
        ("html-export", ["<!DOCTYPE html><title>Exported Data</title>", zipped({"Chat/messages.html": ""})]),
        ("profile", ["\ufeffkind,name,value\r\nsetting,zone,UTC\r\n"]),
        ("broken", [zipped({"result.json": json.dumps(chat(message("a")))})[:-30]]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_export_is_told_by_its_cause(cause, files):
    assert [refusal(file)[0] for file in files] == [cause] * len(files)


def test_a_damaged_zip_is_never_misread():
    contents = zipped({"diary.csv": table(DAYLIO)})
    assert read_file(contents).records == DAYLIO_RECORDS
    for place in range(len(contents)):
        damaged = contents[:place] + bytes([contents[place] ^ 0xFF]) + contents[place + 1 :]
        try:
            assert read_file(damaged).records == DAYLIO_RECORDS
        except NotUnderstood:
            continue


def test_too_large_also_once_unzipped():
    contents = bytes(MAX_BYTES + 1)
    assert refusal(contents)[0] == refusal(zipped({"result.json": contents}))[0] == "too-large"
