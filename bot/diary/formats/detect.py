"""Tells a file's format from its contents, since names get changed on the way."""

import codecs
import io
import re
from typing import IO

from . import archive, daylio, moodcast, telegram
from .records import MAX_BYTES, Found, NotUnderstood
from .table import read_table

_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_NOT_TEXT = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b", b"PK\x03\x04")
_BASE64_JSON = re.compile(rb"eyJ[A-Za-z0-9+/=\s]+")  # Daylio's backups before they became zips
_TELEGRAM_PAGE = re.compile(rb'<title>Exported Data</title>|class="page_wrap"')
_PROFILE = {"kind", "name", "value"}


def read_file(contents: bytes) -> Found:
    """All the records of an export, or NotUnderstood: a file is never read in part."""
    if len(contents) > MAX_BYTES:
        raise NotUnderstood("too-large")
    file = io.BytesIO(contents)
    try:
        if contents.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            with archive.export_in(file) as export:
                found = _read(export)
        else:
            found = _read(file)
    except UnicodeDecodeError as error:
        cut_short = error.reason == "unexpected end of data"  # in the middle of a character
        raise NotUnderstood("broken" if cut_short else "not-utf8") from None
    if not found.records:
        raise NotUnderstood("empty")
    return found


def _read(file: IO[bytes]) -> Found:
    start = file.read(4096).removeprefix(codecs.BOM_UTF8).lstrip()
    file.seek(0)
    if not start:
        raise NotUnderstood("empty")
    if start.startswith(_OLD_EXCEL):
        raise NotUnderstood("spreadsheet")
    if start.startswith(_NOT_TEXT):  # or the writer would be told to save a photo as UTF-8
        raise NotUnderstood("unknown-format")
    if _BASE64_JSON.fullmatch(start):
        raise NotUnderstood("daylio-backup")
    if start.startswith(b"<") and _TELEGRAM_PAGE.search(start):
        raise NotUnderstood("html-export")
    if start.startswith(b"{"):
        return telegram.read(file)

    table = read_table(file, known={*daylio.COLUMNS, *moodcast.COLUMNS, *_PROFILE})
    if table.columns >= _PROFILE:
        raise NotUnderstood("profile")
    if table.columns & {"mood", "full_date"}:
        return daylio.read(table)
    if table.columns & {"time_zone", "day_mood"}:
        return moodcast.read(table)
    raise NotUnderstood("unknown-format")
