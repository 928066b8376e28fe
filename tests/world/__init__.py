"""A running Moodcast with people to talk to it. Only Telegram and the clock are stand-ins."""

from .people import Someone
from .world import START, TOKEN, World

__all__ = ["START", "TOKEN", "Someone", "World"]
