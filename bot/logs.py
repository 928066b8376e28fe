"""Logs hold no message text and no token."""

import logging
import re
import traceback

log = logging.getLogger("moodcast")

_TOKEN = re.compile(r"\d+(?::|%3A)[\w-]{20,}")
# Below WARNING these log whole updates and addresses with the token, or a line for every tick.
_TALKATIVE = (
    "telegram",
    "httpx",
    "httpcore",
    "aiohttp",
    "apscheduler",
    "asyncio",
    "matplotlib",
    "PIL",
    "filelock",
    "tzlocal",
)
_SAFE_TO_QUOTE = ("sqlcipher3", "telegram")


def failure(error: BaseException) -> str:
    """An error's kind and trace. Its message is left out unless it is known to quote nobody's text."""
    kind = type(error)
    if isinstance(error, OSError) or kind.__module__.startswith(_SAFE_TO_QUOTE):
        return f"{kind.__name__}: {_TOKEN.sub('<token>', str(error))}"
    return f"{kind.__name__}\n{''.join(traceback.format_tb(error.__traceback__)).rstrip()}"


class _Private(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        return line.replace(self._token, "<token>") if self._token else line

    def formatException(self, ei) -> str:  # noqa: ANN001
        return failure(ei[1]) if ei[1] else ""


def set_up_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Private(token))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    for name in _TALKATIVE:
        logging.getLogger(name).setLevel(max(logging.WARNING, logging.getLogger().level))
