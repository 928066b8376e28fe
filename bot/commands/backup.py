"""`moodcast backup`."""

import time
from pathlib import Path

from ..errors import UserError
from ..key import find_key
from ..settings import CONFIG, load_settings
from ..store.backups import back_up
from ..store.database import DatabaseError


def run(path: Path, local: bool) -> None:
    settings = load_settings(CONFIG)
    if not (database := settings.database(local)).exists():
        hint = " For the local chat's diary, add --local." if settings.database(local=True).exists() else ""
        raise UserError(f"There is no diary at {database}.{hint}")
    try:
        back_up(database, find_key(settings, database, local), path, time.time())
    except (OSError, DatabaseError) as error:
        raise UserError(f"No backup was made: {error}") from None
    print(f"{database} is copied to {path}. It opens with the same key.")
