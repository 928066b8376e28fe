"""`moodcast restore`."""

import time
from pathlib import Path

from sqlite_utils import Database

from ..care.restoring import start_over
from ..errors import UserError
from ..key import find_key
from ..settings import CONFIG, load_settings
from ..store import state
from ..store.backups import restore
from ..store.database import DatabaseError
from ..transport.polling import OUR_WEBHOOK


def run(path: Path, local: bool) -> None:
    settings, now = load_settings(CONFIG), time.time()
    if not path.is_file():
        raise UserError(f"There is no file {path}.")

    def prepare(db: Database) -> None:
        if bool(state.get(db, "page_secret")) != local:
            whose = "a Telegram bot: leave out" if local else "the local chat: add"
            raise UserError(f"{path} is a backup of {whose} --local.")
        start_over(db, now)
        if not local:  # one may have been set since the backup
            state.put(db, OUR_WEBHOOK, "unknown")

    database = settings.database(local)
    try:
        aside = restore(path, find_key(settings, path, local), database, now, prepare)
    except (OSError, DatabaseError) as error:
        raise UserError(f"Nothing was restored: {error}") from None
    print(f"Restored to {database}.")
    print("At the next start, each writer in the backup is told, and asked to confirm their caregivers again.")
    if aside:
        print(f"The diary that was in its place is now {aside}. Delete it once you are sure.")
    else:
        print("No diary was there before. If you expected one, MOODCAST_HOME is not the bot's.")
