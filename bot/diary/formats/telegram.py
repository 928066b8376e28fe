"""Telegram Desktop's JSON export, of one chat or a whole account. Only what people wrote themselves is kept."""

import io
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import IO, Any

import ijson

from ..calendar import YEARS
from .records import MAX_RECORDS, Found, NotUnderstood, Record, within_length

# The file is walked as ijson's events, so that only one message is in memory at a time.
Events = Iterator[tuple[str, Any]]
Fields = dict[str, Any]

_CHUNK = 16_384  # characters
_OPENS = {"start_map", "start_array"}
_CLOSES = {"end_map", "end_array"}
_NOT_THEIR_OWN = {"forwarded_from", "forwarded_from_id", "saved_from", "via_bot"}  # null for a deleted account
_NO_PEOPLE = {"public_channel", "private_channel", "verification_codes"}
_TELEGRAM_ITSELF = 777000  # sends login codes
_COMMAND = re.compile(r"/[A-Za-z0-9_]+(?:@\w+)?(?:\s|$)")
_USER = re.compile(r"(?:user)?([0-9]{1,18})")
_SHIFT = 1 << 32  # exports of 2020 and 2021 add this once to a user's id, and twice to a group's or a channel's


def read(file: IO[bytes]) -> Found:
    text = io.TextIOWrapper(file, encoding="utf-8-sig", newline="")
    events: Events = ijson.basic_parse(ijson.from_iter(map(str.encode, iter(lambda: text.read(_CHUNK), ""))))
    export = _Export()
    try:
        next(events)
        export.read_chat(events, top=True)
        next(events, None)  # fails if anything follows the end
    except UnicodeDecodeError:
        raise
    except (ijson.JSONError, ValueError, ArithmeticError):
        raise NotUnderstood("broken") from None
    if not export.recognised:
        raise NotUnderstood("unknown-format")
    return Found("telegram", export.records, export.authors, export.owner())


class _Export:
    """What has been read so far."""

    def __init__(self) -> None:
        self.recognised = False
        self.records: list[Record] = []
        self.authors: dict[int, str] = {}
        self._account: Fields = {}
        self._stand_ins: dict[str, int] = {}
        self._shifted = False

    def owner(self) -> int | None:
        owner = self._account.get("user_id")
        if not isinstance(owner, int):
            return None
        return owner % _SHIFT if self._shifted else owner

    def read_chat(self, events: Events, top: bool = False) -> None:
        """The top of the file is a chat itself, or an account with lists of them."""
        chat: Fields = {}
        start = len(self.records)
        names: dict[int, str] = {}
        for key, event, value in _members(events):
            if key == "messages" and event == "start_array":
                self.recognised = True
                for _ in _objects(events):
                    message = _fields(events)
                    if chat.get("type") not in _NO_PEOPLE:
                        self._add(message, names)
            elif top and key in ("chats", "left_chats") and event == "start_map":
                self._read_chats(events)
                start = len(self.records)
            elif top and key == "personal_information" and event == "start_map":
                self.recognised = True
                self._account = _fields(events)
            elif event in _OPENS:
                _skip(events)
            else:
                chat[key] = value
        # Decided at the end, as a file that was saved again may give a chat's type after its messages.
        if chat.get("type") in _NO_PEOPLE:
            names.clear()
        elif chat.get("type") == "bot_chat" and isinstance(bot := chat.get("id"), int):
            names.pop(bot % _SHIFT if self._shifted else bot, None)
        self.records[start:] = [record for record in self.records[start:] if record.author in names]
        self.authors |= names

    def _read_chats(self, events: Events) -> None:
        for key, event, _ in _members(events):
            if key == "list" and event == "start_array":
                self.recognised = True
                for _ in _objects(events):
                    self.read_chat(events)
            elif event in _OPENS:
                _skip(events)

    def _add(self, message: Fields, names: dict[int, str]) -> None:
        if message.get("type") != "message" or not _NOT_THEIR_OWN.isdisjoint(message):
            return
        text = str(message.get("text") or message.get("sticker_emoji") or "").strip()
        if not text or _COMMAND.match(text):
            return
        author = self._author(message)
        if author is None or author == _TELEGRAM_ITSELF:
            return
        if len(self.records) == MAX_RECORDS:
            raise NotUnderstood("too-many")
        self.records.append(Record(_sent_at(message), within_length(text), author=author))
        names[author] = str(message.get("from") or "")

    def _author(self, message: Fields) -> int | None:
        sender = message.get("from_id")
        if isinstance(sender, int):
            self._shifted |= sender >= _SHIFT
            return sender % _SHIFT if 0 < sender < 2 * _SHIFT else None
        if sender is not None:
            user = _USER.fullmatch(str(sender))
            return int(user[1]) if user else None
        if name := message.get("from"):  # negative, so that it can never be taken for somebody's real id
            return self._stand_ins.setdefault(name, -1 - len(self._stand_ins))
        return None


def _sent_at(message: Fields) -> datetime:
    seconds = message.get("date_unixtime")
    value = str(seconds or message.get("date") or "")
    with suppress(ValueError, OverflowError, OSError):
        at = datetime.fromtimestamp(int(value), UTC) if seconds else datetime.fromisoformat(value)
        if at.year in YEARS:
            return at
    raise NotUnderstood("bad-date", value=value)


def _fields(events: Events, top: bool = True) -> Fields:
    """An object's plain values, with a text that comes in parts joined."""
    fields: Fields = {}
    for event, key in events:  # not through _members, since nearly all the time is spent here
        if event == "end_map":
            break
        event, value = next(events)
        if event not in _OPENS:
            fields[key] = value
        elif top and key == "text" and event == "start_array":
            fields[key] = _joined(events)
        else:
            _skip(events)
    return fields


def _joined(events: Events) -> str:
    text = ""
    for event, value in events:
        if event == "end_array":
            break
        if event == "string":
            text += value
        elif event == "start_map":
            part = _fields(events, top=False)
            # A quotation is somebody else's words. The space keeps apart the words on either side of it.
            text += " " if "blockquote" in str(part.get("type")) else str(part.get("text") or "")
        elif event == "start_array":
            _skip(events)
        within_length(text)
    return text


def _members(events: Events) -> Iterator[tuple[str, str, Any]]:
    """The keys of the object just opened, each with its value's first event. The caller reads or skips the rest."""
    for event, key in events:
        if event == "end_map":
            return
        yield key, *next(events)


def _objects(events: Events) -> Iterator[None]:
    """Stops inside each object of the list just opened, for the caller to read it."""
    for event, _ in events:
        if event == "end_array":
            return
        if event == "start_map":
            yield
        elif event == "start_array":
            _skip(events)


def _skip(events: Events) -> None:
    depth = 1
    for event, _ in events:
        if event in _OPENS:
            depth += 1
        elif event in _CLOSES and not (depth := depth - 1):
            return
