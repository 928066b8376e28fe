"""One call to Telegram, at the pace that it allows."""

import warnings
from datetime import timedelta
from typing import Any

from aiolimiter import AsyncLimiter
from telegram import (
    Bot,
    BotCommandScopeChat,
    ForceReply,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputMediaPhoto,
    LinkPreviewOptions,
    ReplyParameters,
)
from telegram.error import BadRequest, RetryAfter

from ..messages import Menu, Message, Outgoing, Reaction, Toast

NOTED = "✍"  # the same for every mood


class Sender:
    """The pacing is here and not in a BaseRateLimiter, because a host's bot comes already built."""

    def __init__(self, bot: Bot, paced: bool) -> None:
        self._bot, self._paced = bot, paced
        self._everyone = AsyncLimiter(5, 0.2)  # 25 a second, which leaves 5 of Telegram's 30 for urgent messages
        self._chats: dict[int, AsyncLimiter] = {}

    async def wait_turn(self, chat: int) -> None:
        """Urgent messages skip this."""
        if self._paced:
            # A short burst, then one a second, or in a group 15 a minute.
            await self._chats.setdefault(chat, AsyncLimiter(4, 4 if chat > 0 else 16)).acquire()
            await self._everyone.acquire()

    def forget_idle_chats(self) -> None:
        self._chats = {chat: pace for chat, pace in self._chats.items() if not pace.has_capacity(pace.max_rate)}

    async def send(self, chat: int, outgoing: Outgoing) -> None:
        if isinstance(outgoing, Toast):
            await self._bot.answer_callback_query(outgoing.press, outgoing.text or None)
        elif isinstance(outgoing, Reaction):
            await self._bot.set_message_reaction(chat, outgoing.message, NOTED)
        elif isinstance(outgoing, Menu):
            await self._bot.set_my_commands(list(outgoing.commands.items()), BotCommandScopeChat(chat))
        elif not (outgoing.replaces and await self._replace(chat, outgoing.replaces, outgoing)):
            await self._send_new(chat, outgoing)

    async def download(self, file: str) -> bytes | None:
        """None if it is larger than Telegram lets a bot download."""
        try:
            found = await self._bot.get_file(file)
        except BadRequest as error:
            if "too big" in error.message:
                return None
            raise
        return bytes(await found.download_as_bytearray(read_timeout=120))

    async def _send_new(self, chat: int, message: Message) -> None:
        options: dict[str, Any] = {
            "parse_mode": "HTML",
            "reply_markup": ForceReply() if message.wants_reply else _keyboard(message),
            "disable_notification": message.silent,
            "reply_parameters": ReplyParameters(message.reply_to, allow_sending_without_reply=True)
            if message.reply_to
            else None,
        }
        if message.photo:
            await self._bot.send_photo(chat, message.photo, message.text, filename="chart.png", **options)
        elif message.document:
            name, contents = message.document
            await self._bot.send_document(chat, contents, message.text, filename=name, **options)
        else:
            await self._bot.send_message(chat, message.text, link_preview_options=_NO_PREVIEW, **options)

    async def _replace(self, chat: int, old: int, message: Message) -> bool:
        """False if the old message is gone or too old to change."""
        try:
            if message.photo:
                media = InputMediaPhoto(message.photo, message.text, "HTML", filename="chart.png")
                await self._bot.edit_message_media(media, chat, old, reply_markup=_keyboard(message))
            else:
                options: dict[str, Any] = {"reply_markup": _keyboard(message), "link_preview_options": _NO_PREVIEW}
                await self._bot.edit_message_text(message.text, chat, old, parse_mode="HTML", **options)
        except BadRequest as error:
            return message.only_replaces or "not modified" in error.message
        return True


_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


def _keyboard(message: Message) -> InlineKeyboardMarkup | None:
    rows = [
        [InlineKeyboardButton(button.label, callback_data=button.data) for button in row] for row in message.buttons
    ]
    return InlineKeyboardMarkup(rows) if rows else None


def asked_wait(error: Exception) -> float | None:
    """The seconds that a 429 names."""
    if not isinstance(error, RetryAfter):
        return None
    with warnings.catch_warnings(action="ignore"):  # it is about to become a timedelta
        wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait
