"""Every fixture is model-written."""

import base64
import json

import pytest

from moodcast.bot.diary.formats import MAX_BYTES, NotUnderstood, read_file
from moodcast.bot.diary.formats.moodcast import COLUMNS
from world.files import DAYLIO, DAYLIO_RECORDS, chat, message, refusal, table, zipped


@pytest.mark.parametrize(
    ("cause", "files"),
    [
        ("empty", [b"", b"\xef\xbb\xbf\r\n", table(DAYLIO[:1]), ",".join(COLUMNS), json.dumps(chat())]),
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
