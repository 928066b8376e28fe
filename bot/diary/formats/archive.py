"""Finds the export in a zip. A bot can download only 20 MB, so a long history has to come zipped."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from .records import MAX_BYTES, NotUnderstood

# Spreadsheets are zips too: Excel, OpenDocument and Numbers.
_SPREADSHEET_PARTS = {"workbook.xml", "workbook.bin", "content.xml", "document.iwa", "index.zip"}
_SPREADSHEETS = {".xlsx", ".xls", ".ods", ".numbers"}
_DAMAGE = (BadZipFile, zlib.error, EOFError)


@contextmanager
def export_in(file: IO[bytes]) -> Iterator[IO[bytes]]:
    try:
        archive = ZipFile(file)
        export = archive.open(_readable(_choose(archive.infolist())))
    except (*_DAMAGE, ValueError, OverflowError, RuntimeError):  # the last is for a password
        raise NotUnderstood("broken") from None
    try:
        with archive, export:
            yield export
    except _DAMAGE:
        raise NotUnderstood("broken") from None


def _choose(members: list[ZipInfo]) -> ZipInfo:
    paths = {member: PurePosixPath(member.filename.replace("\\", "/").lower()) for member in members}
    paths = {member: path for member, path in paths.items() if not path.name.startswith("._")}  # macOS adds these
    names = {path.name for path in paths.values()}
    suffixes = {path.suffix for path in paths.values()}

    # Telegram's own files are looked for first, since its folder also holds whatever was sent in the chats.
    exports = [member for member, path in paths.items() if path.name == "result.json"]
    if not exports:
        if names & {"messages.html", "export_results.html"}:
            raise NotUnderstood("html-export")
        if names & _SPREADSHEET_PARTS:
            raise NotUnderstood("spreadsheet")
        exports = [
            member
            for member, path in paths.items()
            if path.suffix in {".json", ".csv"} and not path.name.startswith("moodcast-profile")
        ]
    if ".daylio" in suffixes and not exports:
        raise NotUnderstood("daylio-backup")
    if suffixes & _SPREADSHEETS and not exports:
        raise NotUnderstood("spreadsheet")
    if len(exports) != 1:  # reading one of several would lose the others unnoticed
        raise NotUnderstood("unknown-format")
    return exports[0]


def _readable(member: ZipInfo) -> ZipInfo:
    if member.file_size > MAX_BYTES:
        raise NotUnderstood("too-large")
    # Only with these two methods does zipfile inflate no more than the size that the zip declares.
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise NotUnderstood("broken")
    return member
