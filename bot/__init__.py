"""The service. `attach(application)` adds it to a python-telegram-bot Application."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .app import attach

__all__ = ["attach"]


def __getattr__(name: str) -> Any:
    # On first use, so that `moodcast score` does not wait for Telegram's and the charts' libraries.
    if name == "attach":
        from .app import attach

        return attach
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
