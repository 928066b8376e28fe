"""Importing a file, and undoing that."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from pathlib import PurePath
from typing import Any, TypeVar

from ..care import warnings
from ..diary import importing, uploads
from ..diary.formats import MAX_BYTES, MAX_RECORDS, Found, NotUnderstood, read_file
from ..diary.uploads import MOST_MOODS, Upload
from ..locales import Wording, paragraphs
from ..messages import Button, File, Message, button
from ..store import imports
from ..store.imports import Import
from ..store.people import Writer
from . import zone
from .rate import Level, typed_level
from .turn import Stale, Turn
from .workers import Workers

T = TypeVar("T")

# Those that cannot be read are here too, so that the answer can say what to send instead.
SUFFIXES = frozenset(".csv .tsv .txt .json .zip .xlsx .xls .ods .numbers .daylio .html".split())


def explain(turn: Turn, writer: Writer) -> None:
    """The command may be a file's caption."""
    if (file := turn.update.file) and is_for_import(file) and not turn.update.in_group:
        turn.say_paused() if writer.paused else receive(turn, writer, file)
    else:
        turn.say(turn.words("import-how"))


def is_for_import(file: File | None) -> bool:
    return file is not None and PurePath(file.name).suffix.lower() in SUFFIXES


def receive(turn: Turn, writer: Writer, file: File) -> None:
    if file.size > MAX_BYTES:
        return turn.say(_refusal(NotUnderstood("too-large"), turn.words))
    if not writer.zone_chosen:  # many files give only the time on the wall
        zone.ask(turn, writer)
    _review(turn, writer, Upload(turn.update.message, file.id))


def place_mood(turn: Turn, writer: Writer, id: int, index: int, level: Level) -> None:
    upload = _pending(turn, writer, id)
    if index != len(upload.levels) or not upload.unplaced:
        raise Stale
    upload = replace(upload, levels=[*upload.levels, level])
    if upload.unplaced:
        uploads.remember(turn.db, writer.id, turn.now, upload)
        question = _mood_question(upload, turn.words)
        turn.show(question.text, question.buttons)
    else:
        _review(turn, writer, upload)


def typed_mood(turn: Turn, writer: Writer) -> bool:
    """Whether the text was a bare level, in answer to where a mood belongs."""
    level = None if turn.update.in_group else typed_level(turn.update.text)
    if not (level and (upload := uploads.asking_for_a_mood(turn.db, writer.id, turn.now))):
        return False
    place_mood(turn, writer, upload.id, len(upload.levels), level)
    return True


def choose_author(turn: Turn, writer: Writer, id: int, author: int) -> None:
    if not turn.house.local:
        raise Stale
    _review(turn, writer, replace(_pending(turn, writer, id), author=author))


def confirm(turn: Turn, writer: Writer, id: int) -> None:
    words, message, upload = turn.words, turn.update.message, _pending(turn, writer, id)
    if not upload.format:
        raise Stale
    if writer.paused:
        return turn.say_paused()
    if not writer.zone_chosen:
        return zone.ask(turn, writer)
    uploads.close(turn.db, writer.id, id)
    turn.show(words("import-storing"))
    begun = importing.begin(turn.db, writer.id, upload.format, message, turn.now)

    async def store_new(workers: Workers, found: Found) -> bool:
        if new := await _new_rows(workers, writer, found, upload):
            await importing.store_all(workers.store, begun, writer.id, new)
        return bool(new)

    async def store(workers: Workers) -> list[Message]:
        try:
            if await _with_records(workers, upload, store_new):
                workers.tick()  # which starts the reading, and shows its progress
                return []
        except Exception:
            await importing.delete(workers.store, begun)
            raise
        await importing.delete(workers.store, begun)
        return [Message(words("import-nothing-new"), replaces=message)]

    turn.later(store)


def cancel(turn: Turn, writer: Writer, id: int) -> None:
    uploads.close(turn.db, writer.id, id)
    turn.show(turn.words("cancelled"))


def list_imports(turn: Turn, writer: Writer) -> None:
    buttons = [
        turn.row("button-an-import", "undo-import?", each.id, **_described(each, writer, turn.words))
        for each in imports.of_writer(turn.db, writer.id)[:20]
    ]
    turn.show(turn.words("import-which"), [*buttons, turn.row("button-cancel", "cancel")])


def ask_undo(turn: Turn, writer: Writer, id: int) -> None:
    question = turn.words("import-undo-question", **_described(_own(turn, writer, id), writer, turn.words))
    turn.say(question, [turn.row("button-delete", "undo-import", id), turn.row("button-cancel", "cancel")])


def undo(turn: Turn, writer: Writer, id: int) -> None:
    dropped = _own(turn, writer, id)
    dropped_a_warning = importing.drop(turn.db, dropped, turn.now)

    async def sweep(workers: Workers) -> list[Message]:
        await importing.sweep(workers.store, workers.clock(), turn.settings)
        if dropped_a_warning:
            await workers.with_days(writer.id, partial(warnings.send_again, judge_afresh=True))
        await workers.store.scrub()
        return [Message(turn.words("import-undone"), replaces=turn.update.message)]

    turn.later(sweep)


def _review(turn: Turn, writer: Writer, sent: Upload) -> None:
    """Reads the file, and asks the next thing that only the writer knows, or else whether to go ahead."""
    words = turn.words

    async def next_question(workers: Workers, found: Found) -> tuple[Message, Upload | None]:
        upload = uploads.surveyed(sent, found, None if turn.house.local else writer.id)
        if found.format == "telegram" and upload.author is None:
            return _author_question(upload, found, words), upload
        if found.format == "telegram" and upload.author not in found.authors:
            return Message(words("import-not-yours")), None
        if upload.unplaced:
            return _mood_question(upload, words), upload
        if not (new := await _new_rows(workers, writer, found, upload)):
            return Message(words("import-nothing-new")), None
        return _last_question(upload, found, new, writer, words), replace(upload, format=found.format)

    async def answer(workers: Workers) -> list[Message]:
        try:
            message, waiting = await _with_records(workers, sent, next_question)
        except NotUnderstood as cause:
            if cause.cause == "unknown-format" and not turn.house.alone:  # it may be meant for the host bot
                return []
            message, waiting = Message(_refusal(cause, words)), None
        if waiting:
            await workers.store.run(uploads.remember, writer.id, workers.clock(), waiting)
        return [replace(message, replaces=turn.update.editable)]

    turn.later(answer)


async def _with_records(workers: Workers, upload: Upload, use: Callable[[Workers, Found], Awaitable[T]]) -> T:
    if (contents := await workers.download(upload.file)) is None:
        raise NotUnderstood("too-large-for-telegram")
    async with workers.one_file:
        return await use(workers, await asyncio.to_thread(read_file, contents))


async def _new_rows(workers: Workers, writer: Writer, found: Found, upload: Upload) -> list[importing.Row]:
    return await importing.new_rows(
        workers.store, found, writer, upload, workers.scorer.analyzer.model, workers.clock()
    )


def _author_question(upload: Upload, found: Found, words: Wording) -> Message:
    names = [[button(name[:40], "import-author", upload.id, id)] for id, name in uploads.busiest_authors(found).items()]
    return Message(words("import-who"), [*names, _cancelling(upload, words)])


def _mood_question(upload: Upload, words: Wording) -> Message:
    index = len(upload.levels)
    text = words("import-mood", mood=upload.moods[index][:60], number=index + 1, count=len(upload.moods))
    return Message(text, [*words.rating_buttons("import-mood", upload.id, index), _cancelling(upload, words)])


def _last_question(upload: Upload, found: Found, new: list[importing.Row], writer: Writer, words: Wording) -> Message:
    skipped = sum(record.author == upload.author for record in found.records) - len(new)
    first, last = (words.day(end(row["day"] for row in new), "yMMMd") for end in (min, max))
    text = paragraphs(
        words("import-found", format=found.format, count=len(new), first=first, last=last),
        words("import-skipped", count=skipped) if skipped else "",
        words("import-question", text=writer.keeps_text),
        words("import-activities-kept") if not writer.keeps_text and any(row["activities"] for row in new) else "",
    )
    return Message(text, [[words.button("button-import", "import", upload.id)], _cancelling(upload, words)])


def _cancelling(upload: Upload, words: Wording) -> list[Button]:
    return [words.button("button-cancel", "cancel-import", upload.id)]


def _refusal(error: NotUnderstood, words: Wording) -> str:
    limits = {"megabytes": MAX_BYTES // 1_000_000, "records": MAX_RECORDS, "moods": MOST_MOODS}
    return paragraphs(
        words(f"import-{error.cause}", line=error.line, value=error.value, **limits), words("import-refused")
    )


def _pending(turn: Turn, writer: Writer, id: int) -> Upload:
    if not (upload := uploads.pending(turn.db, writer.id, turn.now, id)):
        raise Stale
    return upload


def _own(turn: Turn, writer: Writer, id: int) -> Import:
    if not (own := imports.get(turn.db, writer.id, id)):
        raise Stale
    return own


def _described(shown: Import, writer: Writer, words: Wording) -> dict[str, Any]:
    return {"format": shown.format.title(), "count": shown.count, "when": words.moment(shown.at, writer.zone)}
