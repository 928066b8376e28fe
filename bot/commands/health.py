"""`moodcast health`."""

import time

from .. import health
from ..errors import UserError
from ..settings import CONFIG, load_settings


def run(local: bool) -> None:
    database = load_settings(CONFIG).database(local)
    if (problems := health.reported(database, time.time())) is None:
        raise UserError(f"no bot is running on {database}, or it cannot write there.")
    if problems:
        raise UserError(f"{'; '.join(problems)}.")
    print("healthy")
