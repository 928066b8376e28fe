"""Making files to import."""

import csv
import io
import zipfile
from datetime import datetime

import pytest

from moodcast.bot.diary.formats import NotUnderstood, Record, read_file

DAYLIO = [
    ["full_date", "date", "weekday", "time", "mood", "activities", "note_title", "note"],
    ["2024-02-01", "1 February", "Thursday", "9:30 pm", "good", "tea | swim ", "Pool", 'Cold; but "fine",<br>really'],
    ["2024-01-31", "31 January", "Wednesday", "00:15", "还行 ", "", "", "睡不着"],
]
DAYLIO_RECORDS = [
    Record(datetime(2024, 2, 1, 21, 30), 'Pool\nCold; but "fine",\nreally', rating=4, activities=("tea", "swim")),
    Record(datetime(2024, 1, 31, 0, 15), "睡不着", mood="还行"),
]


def message(text, author="user7", name="Mei", **more):
    sent = {"date": "2024-02-01T20:00:00", "date_unixtime": "1706788800"}
    return {"type": "message", **sent, "from": name, "from_id": author, "text": text} | more


def chat(*messages, kind="personal_chat", id=8):
    return {"name": "Tom", "type": kind, "id": id, "messages": list(messages)}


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
