"""A file in, records out: Daylio's CSV, Telegram Desktop's JSON and Moodcast's own export."""

from .detect import read_file
from .records import MAX_BYTES, MAX_RECORDS, Found, NotUnderstood, Record

__all__ = ["MAX_BYTES", "MAX_RECORDS", "Found", "NotUnderstood", "Record", "read_file"]
