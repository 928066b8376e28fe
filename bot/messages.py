"""What comes in and what goes out, in the product's own terms. `chat`, `diary` and `care` know no others."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Literal

OUR_BUTTONS = "mc:"  # a host bot has buttons of its own


@dataclass(frozen=True)
class File:
    id: str
    name: str
    size: int


@dataclass(frozen=True, kw_only=True)
class Incoming:
    """One update, from a private chat or a group."""

    key: str  # tells a repeat of this update from any other, and names nobody
    # borrowed: not their own words. moved: the group became a supergroup, whose id is the text.
    kind: Literal["text", "edit", "command", "press", "borrowed", "media", "moved"]
    chat: int
    title: str = ""  # a group's
    person: int
    name: str
    username: str | None
    language_code: str | None
    message: int  # theirs, or the one whose button was pressed
    at: float = 0  # of the message, or of its edit
    sent_at: float = 0  # of the message, also when this is an edit
    text: str = ""  # their own words; for a command, what follows it; for a press, the button's data
    command: str = ""
    addressed: bool = False  # whether the command names this bot
    file: File | None = None
    press: str = ""
    editable: int | None = None  # the pressed message, if it can be replaced by a text
    replied_to: int | None = None
    replied_text: str = ""
    replied_button: str = ""  # the data of the first button, if the message replied to is ours and has any

    @property
    def in_group(self) -> bool:
        return self.chat != self.person


@dataclass(frozen=True)
class Button:
    label: str
    data: str


Rows = Sequence[Sequence[Button]]


def button(label: str, action: str, *arguments: object) -> Button:
    """`action` names a handler in app.py, which is called with the arguments."""
    return Button(label, OUR_BUTTONS + ":".join(map(str, [action, *arguments])))


def rows_of(buttons: Sequence[Button], width: int) -> list[Sequence[Button]]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


@dataclass(frozen=True)
class Message:
    text: str  # HTML
    buttons: Rows = ()
    photo: bytes | None = None
    document: tuple[str, bytes] | None = None
    replaces: int | None = None
    only_replaces: bool = False  # if that message is gone, this one is not worth sending
    reply_to: int | None = None
    wants_reply: bool = False
    silent: bool = False
    urgent: bool = False  # waits for nothing


@dataclass(frozen=True)
class Reaction:
    message: int


@dataclass(frozen=True)
class Toast:
    """The answer that every button press needs."""

    press: str
    text: str = ""


@dataclass(frozen=True)
class Menu:
    """This chat's command menu: each command, and what it does."""

    commands: dict[str, str]


Outgoing = Message | Reaction | Toast | Menu
Later = Callable[[], Awaitable[Sequence[Outgoing]]]  # an answer that needs a model, a chart or a file first


@dataclass(frozen=True)
class Aside:
    """Work that does not wait its turn among the answers, and mostly has nothing to say."""

    work: Later


Reply = Outgoing | Later | Aside


def with_username(name: str, username: str | None) -> str:
    """For telling who someone is, since anyone can take any name."""
    return f"{name} (@{username})" if username else name


def telegram_length(text: str) -> int:
    """Telegram counts UTF-16 units."""
    return len(text.encode("utf-16-le", "replace")) // 2
