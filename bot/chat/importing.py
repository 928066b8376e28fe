"""Importing a file. Until the writer says yes, all that is kept is Telegram's id of the file and their answers."""

import asyncio
from collections import Counter
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from ..diary import importing
from ..diary.formats import MAX_BYTES, MAX_RECORDS, Found, NotUnderstood, read_file
from ..locales import Wording, paragraphs
from ..messages import File, Message, button
from ..store import imports, questions
from ..store.imports import Import
from ..store.people import Writer
from . import zone
from .rate import Level
from .turn import Stale, Turn
from .workers import Workers

TOPIC = "import-{}"  # one question for each upload
# Those that cannot be read are here too, so that the answer can say what to send instead.
SUFFIXES = frozenset(".csv .tsv .txt .json .zip .xlsx .xls .ods .numbers .daylio .html".split())
MOST_MOODS, MOST_AUTHORS = 60, 8


def explain(turn: Turn, _: Writer) -> None:
    turn.say(turn.words("import-how"))


def is_for_import(file: File | None) -> bool:
    return file is not None and PurePath(file.name).suffix.lower() in SUFFIXES


def receive(turn: Turn, writer: Writer, file: File) -> None:
    if file.size > MAX_BYTES:
        return turn.say(_refusal(NotUnderstood("too-large"), turn.words))
    if not writer.zone_chosen:  # many files give only the time on the wall
        zone.ask(turn, writer)
    _review(turn, writer, {"upload": turn.update.message, "file": file.id, "moods": [], "levels": [], "author": None})


def place_mood(turn: Turn, writer: Writer, upload: int, index: int, level: Level) -> None:
    detail = _pending(turn, writer, upload)
    if index != len(detail["levels"]) or index >= len(detail["moods"]):
        raise Stale
    detail["levels"].append(level)
    if len(detail["levels"]) < len(detail["moods"]):
        questions.ask(turn.db, writer.id, turn.now, TOPIC.format(upload), **detail)
        question = _mood_question(detail, turn.words)
        turn.show(question.text, question.buttons)
    else:
        _review(turn, writer, detail)


def choose_author(turn: Turn, writer: Writer, upload: int, author: int) -> None:
    if not turn.house.local:
        raise Stale
    _review(turn, writer, _pending(turn, writer, upload) | {"author": author})


def confirm(turn: Turn, writer: Writer, upload: int) -> None:
    words, message, detail = turn.words, turn.update.message, _pending(turn, writer, upload)
    if "format" not in detail:  # they have not been asked yet
        raise Stale
    if writer.paused:
        return turn.say_paused()
    if not writer.zone_chosen:
        return zone.ask(turn, writer)
    questions.close(turn.db, writer.id, TOPIC.format(upload))
    turn.show(words("import-storing"))

    id = importing.begin(turn.db, writer.id, detail["format"], message, turn.now)

    async def store(workers: Workers) -> list[Message]:
        try:
            if new := await _new_rows(workers, writer, await _read(workers, detail["file"]), detail):
                await importing.store_all(workers.store, id, writer.id, new)
                workers.tick()  # which starts the reading, and shows its progress
                return []
        except Exception:
            await importing.delete(workers.store, id)
            raise
        await importing.delete(workers.store, id)
        return [Message(words("import-nothing-new"), replaces=message)]

    turn.later(store)


def progress_message(shown: Import, percent: int, words: Wording) -> Message:
    text = words("import-done" if percent == 100 else "import-reading", count=shown.count, percent=percent)
    undo = [[words.button("button-undo-import", "undo-import?", shown.id)]]
    return Message(text, undo, replaces=shown.message, only_replaces=percent < 100)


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
    importing.drop(turn.db, dropped, turn.now)

    async def sweep(workers: Workers) -> list[Message]:
        await importing.sweep(workers.store, workers.clock(), turn.settings)
        await workers.store.scrub()
        return [Message(turn.words("import-undone"), replaces=turn.update.message)]

    turn.later(sweep)


def _review(turn: Turn, writer: Writer, detail: dict[str, Any]) -> None:
    """Reads the file, and asks the next thing that only the writer knows, or else whether to go ahead."""
    words, upload = turn.words, detail["upload"]

    async def next_question(workers: Workers) -> Message:
        try:
            found = await _read(workers, detail["file"])
        except NotUnderstood as cause:
            return Message(_refusal(cause, words))
        if found.format == "telegram":
            # On Telegram we know who they are, and nobody else's words may become their diary.
            detail["author"] = (detail["author"] or found.owner) if turn.house.local else writer.id
            if detail["author"] is None:
                busiest = Counter(record.author for record in found.records).most_common(MOST_AUTHORS)
                names = [
                    [button((found.authors.get(id or 0) or str(id))[:40], "import-author", upload, id)]
                    for id, _ in busiest
                ]
                return Message(words("import-who"), [*names, turn.row("button-cancel", "cancel")])
            if detail["author"] not in found.authors:
                return Message(words("import-not-yours"))
        detail["moods"] = list(dict.fromkeys(record.mood for record in found.records if record.mood))
        if len(detail["moods"]) > MOST_MOODS:
            return Message(_refusal(NotUnderstood("too-many-moods"), words))
        if len(detail["levels"]) < len(detail["moods"]):
            return _mood_question(detail, words)
        if not (new := await _new_rows(workers, writer, found, detail)):
            return Message(words("import-nothing-new"))
        detail["format"] = found.format
        own = sum(record.author == detail["author"] for record in found.records)
        first, last = (words.day(end(row["day"] for row in new), "yMMMd") for end in (min, max))
        text = paragraphs(
            words("import-found", format=found.format, count=len(new), first=first, last=last),
            words("import-skipped", count=own - len(new)) if own > len(new) else "",
            words("import-question", text=writer.keeps_text),
        )
        return Message(
            text, [turn.row("button-import", "import", upload), turn.row("button-cancel", "cancel-import", upload)]
        )

    async def answer(workers: Workers) -> list[Message]:
        message = await next_question(workers)
        if message.buttons:
            await workers.store.run(questions.ask, writer.id, workers.clock(), TOPIC.format(upload), **detail)
        return [replace(message, replaces=turn.update.message if turn.update.editable else None)]

    turn.later(answer)


def cancel(turn: Turn, writer: Writer, upload: int) -> None:
    questions.close(turn.db, writer.id, TOPIC.format(upload))
    turn.show(turn.words("cancelled"))


async def _read(workers: Workers, file: str) -> Found:
    if (contents := await workers.download(file)) is None:
        raise NotUnderstood("too-large-for-telegram")
    return await asyncio.to_thread(read_file, contents)


async def _new_rows(workers: Workers, writer: Writer, found: Found, detail: dict[str, Any]) -> list[importing.Row]:
    moods = dict(zip(detail["moods"], detail["levels"], strict=True))
    rows = await asyncio.to_thread(
        importing.rows, found, writer, detail["author"], moods, workers.scorer.analyzer.model, workers.clock()
    )
    return await importing.only_new(workers.store, writer.id, rows)


def _mood_question(detail: dict[str, Any], words: Wording) -> Message:
    index = len(detail["levels"])
    text = words("import-mood", mood=detail["moods"][index][:60], number=index + 1, count=len(detail["moods"]))
    return Message(
        text,
        [
            *words.rating_buttons("import-mood", detail["upload"], index),
            [words.button("button-cancel", "cancel-import", detail["upload"])],
        ],
    )


def _refusal(error: NotUnderstood, words: Wording) -> str:
    limits = {"megabytes": MAX_BYTES // 1_000_000, "records": MAX_RECORDS, "moods": MOST_MOODS}
    return paragraphs(
        words(f"import-{error.cause}", line=error.line, value=error.value, **limits), words("import-refused")
    )


def _pending(turn: Turn, writer: Writer, upload: int) -> dict[str, Any]:
    question = questions.about(turn.db, writer.id, turn.now, TOPIC.format(upload))
    if not question:
        raise Stale
    return question.detail


def _own(turn: Turn, writer: Writer, id: int) -> Import:
    if not (own := next((each for each in imports.of_writer(turn.db, writer.id) if each.id == id), None)):
        raise Stale
    return own


def _described(shown: Import, writer: Writer, words: Wording) -> dict[str, Any]:
    return {"format": shown.format.title(), "count": shown.count, "when": words.moment(shown.at, writer.zone)}
