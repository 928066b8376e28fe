"""`moodcast health`."""

import time

from .. import health
from ..errors import UserError
from ..settings import CONFIG, load_settings


def run(local: bool) -> None:
    settings = load_settings(CONFIG)
    database = settings.database(local)
    if (problems := health.reported(database, time.time())) is None:
        hint = " For the local chat, add --local." if not local and settings.database(local=True).exists() else ""
        raise UserError(f"no bot is running on {database}, or it cannot reach Telegram or write there.{hint}")
    if problems:
        raise UserError(f"{'; '.join(problems)}.")
    print("healthy")
