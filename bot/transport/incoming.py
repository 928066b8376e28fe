"""From Telegram's update to what the diary needs of it."""

from typing import Any

import telegram
from telegram import MessageEntity, Update

from ..messages import OUR_BUTTONS, Incoming

NAME_LENGTH = 40
_QUOTES = (MessageEntity.BLOCKQUOTE, MessageEntity.EXPANDABLE_BLOCKQUOTE)


def incoming(update: Update, bot_username: str) -> Incoming | None:
    """None for what is not ours: groups, channels, other bots, a host bot's buttons."""
    press = update.callback_query
    message = press.message if press else update.message or update.edited_message
    user = update.effective_user
    if not (message and user) or user.is_bot or message.chat.type != "private" or message.chat.id != user.id:
        return None
    sender: dict[str, Any] = {
        "person": user.id,
        "name": _storable(user.full_name)[:NAME_LENGTH],
        "username": user.username,
        "language_code": user.language_code,
        "message": message.message_id,
    }
    if press:
        if not (isinstance(press.data, str) and press.data.startswith(OUR_BUTTONS)):
            return None
        data, shown = press.data.removeprefix(OUR_BUTTONS), message if isinstance(message, telegram.Message) else None
        replied = _replied(shown) if shown else {}
        editable = bool(shown and shown.text)
        return Incoming(
            key=f"{update.update_id}:{press.id}",
            kind="press",
            press=press.id,
            text=data,
            editable=editable,
            **sender,
            **replied,
        )

    assert isinstance(message, telegram.Message)
    at = (message.edit_date if update.edited_message and message.edit_date else message.date).timestamp()
    fields = sender | _replied(message) | {"key": f"{update.update_id}:{message.message_id}:{at:.0f}", "at": at}
    if message.forward_origin or message.via_bot or message.sender_chat:
        return None if update.edited_message else Incoming(kind="borrowed", **fields)
    text = _own_words(message)
    if update.edited_message:
        return Incoming(kind="edit", text=text, **fields)
    if any(entity.type == MessageEntity.BOT_COMMAND and entity.offset == 0 for entity in message.entities):
        head = message.parse_entity(next(e for e in message.entities if e.type == MessageEntity.BOT_COMMAND))
        command, _, addressee = head[1:].lower().partition("@")
        if addressee not in ("", bot_username.lower()):
            return None
        return Incoming(kind="command", command=command, text=text.removeprefix(head).strip(), **fields)
    if text:
        return Incoming(kind="text", text=text, **fields)
    if message.text or message.caption:
        return Incoming(kind="borrowed", **fields)
    return Incoming(kind="media", **fields) if message.effective_attachment else None


def _replied(message: telegram.Message) -> dict[str, Any]:
    if not (original := message.reply_to_message):
        return {}
    return {"replied_to": original.message_id, "replied_text": _own_words(original)}


def _own_words(message: telegram.Message) -> str:
    """The text or caption without its quotations. A sticker counts as its emoji."""
    text = message.text or message.caption or (message.sticker and message.sticker.emoji) or ""
    units = bytearray(text.encode("utf-16-le", "replace"))  # entities count UTF-16 units
    quotes = [entity for entity in (*message.entities, *message.caption_entities) if entity.type in _QUOTES]
    for quote in sorted(quotes, key=lambda entity: -entity.offset):
        del units[2 * quote.offset : 2 * (quote.offset + quote.length)]
    return units.decode("utf-16-le", "replace").strip()


def _storable(text: str) -> str:
    return text.encode("utf-8", "replace").decode()
