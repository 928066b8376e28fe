"""The entries that wait to be read, or to be calibrated again."""

import json

from sqlite_utils import Database

from .database import column, first, select, value
from .entries import BACKLOG, NEW, SET_ASIDE, UNCALIBRATED, Entry


def has_unread(db: Database, writer: int, why: int) -> bool:
    return bool(column(db, "SELECT 1 FROM entries WHERE unread > 0 AND writer = ? AND unread = ? LIMIT 1", writer, why))


def unread_of(db: Database, writer: int) -> list[int]:
    """Those that they wrote here, and that the model has yet to read."""
    return column(db, f"SELECT id FROM entries WHERE unread > 0 AND writer = ? AND unread IN {NEW, SET_ASIDE}", writer)


def new_unread(db: Database, count: int) -> list[tuple[int, str, int]]:
    """Ids, texts and turns, from 1. Writers take turns, so that one who floods the bot delays nobody else."""
    sql = f"""SELECT id, text, turn FROM
              (SELECT id, row_number() OVER (PARTITION BY writer ORDER BY id) AS turn
               FROM entries INDEXED BY entries_unread_by_writer
               WHERE unread > 0 AND unread = {NEW} ORDER BY turn, id LIMIT ?)
              JOIN entries USING (id) ORDER BY turn, id"""
    return db.execute(sql, [count]).fetchall()


def backlog(db: Database, count: int) -> list[tuple[int, int]]:
    """Ids, and the bytes of their texts. Newest first, since a forecast rests on the latest days.

    An import of at most `count` entries goes ahead of larger work.
    """
    columns = "SELECT entries.id, length(CAST(text AS BLOB))"
    small = f"""{columns} FROM imports CROSS JOIN entries ON import_id = imports.id
                WHERE state = 'reading' AND count <= ?1 AND unread = {BACKLOG}
                ORDER BY count, entries.at DESC LIMIT ?1"""
    rest = f"{columns} FROM entries WHERE unread > 0 AND unread = {BACKLOG} ORDER BY at DESC LIMIT ?"
    return db.execute(small, [count]).fetchall() or db.execute(rest, [count]).fetchall()


def backlog_texts(db: Database, ids: list[int]) -> list[tuple[int, str]]:
    sql = f"SELECT entries.id, text FROM json_each(?) CROSS JOIN entries ON entries.id = value WHERE unread = {BACKLOG}"
    return db.execute(sql, [json.dumps(ids)]).fetchall()


def still_unread(db: Database, id: int, text: str) -> Entry | None:
    """None if it was edited or deleted while it was being read."""
    return first(db, Entry, "SELECT * FROM entries WHERE id = ? AND text = ? AND unread > 0", id, text)


def mark_other_models(db: Database, model: str, after: int, count: int) -> int | None:
    """Among the `count` entries that follow that id. Returns the last of them."""
    last = value(db, "SELECT max(id) FROM (SELECT id FROM entries WHERE id > ? ORDER BY id LIMIT ?)", after, count)
    sql = f"UPDATE entries SET unread = {BACKLOG} WHERE id > ? AND id <= ? AND model != ? AND text IS NOT NULL"
    db.execute(sql, [after, last, model])
    return last


def retry_set_aside(db: Database, new_after: float) -> None:
    sql = f"""UPDATE entries SET unread = iif(import_id IS NULL AND model IS NULL AND at > ?, {NEW}, {BACKLOG})
              WHERE unread > 0 AND unread = {SET_ASIDE}"""
    db.execute(sql, [new_after])


def any_set_aside(db: Database, after: float, before: float) -> bool:
    sql = f"SELECT 1 FROM entries WHERE unread > 0 AND unread = {SET_ASIDE} AND at > ? AND at < ? LIMIT 1"
    return bool(column(db, sql, after, before))


def any_new_unread(db: Database, before: float) -> bool:
    return bool(column(db, f"SELECT 1 FROM entries WHERE unread > 0 AND unread = {NEW} AND at < ? LIMIT 1", before))


def mark_bent(db: Database, writer: int) -> None:
    sql = f"UPDATE entries SET unread = {UNCALIBRATED} WHERE writer = ? AND unread = 0 AND calibrated != valence"
    db.execute(sql, [writer])


def uncalibrated(db: Database, writer: int | None, count: int) -> list[Entry]:
    """Newest first."""
    sql = f"""SELECT * FROM entries WHERE unread > 0 AND unread = {UNCALIBRATED} AND writer = coalesce(?, writer)
              ORDER BY at DESC LIMIT ?"""
    return select(db, Entry, sql, writer, count)
