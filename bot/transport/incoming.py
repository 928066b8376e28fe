"""From Telegram's update to what the diary needs of it."""

from typing import Any

import telegram
from telegram import MessageEntity, Update

from ..messages import OUR_BUTTONS, File, Incoming

NAME_LENGTH = 40
_QUOTES = (MessageEntity.BLOCKQUOTE, MessageEntity.EXPANDABLE_BLOCKQUOTE)


def incoming(update: Update, bot_username: str) -> Incoming | None:
    """None for what is not ours: channels, other bots, a host bot's buttons."""
    press = update.callback_query
    message = press.message if press else update.message or update.edited_message
    user = update.effective_user
    if not (message and user) or message.chat.type == "channel":
        return None
    fields: dict[str, Any] = {
        "chat": message.chat.id,
        "title": _storable(message.chat.title or "")[:NAME_LENGTH],
        "person": user.id,
        "name": _storable(user.full_name)[:NAME_LENGTH],
        "username": user.username,
        "language_code": user.language_code,
        "message": message.message_id,
    }
    if press:
        return _press(press, fields | {"key": f"{update.update_id}:{press.id}"}) if message.chat.id == user.id else None

    assert isinstance(message, telegram.Message)
    at = (message.edit_date if update.edited_message and message.edit_date else message.date).timestamp()
    fields |= _replied(message) | {"key": f"{update.update_id}:{message.message_id}:{at:.0f}", "at": at}
    fields["sent_at"] = message.date.timestamp()
    if old := message.migrate_from_chat_id or (message.migrate_to_chat_id and message.chat.id):
        fields["chat"] = old
        return Incoming(kind="moved", text=str(message.migrate_to_chat_id or message.chat.id), **fields)
    if user.is_bot:
        return None
    borrowed = message.forward_origin or message.via_bot or message.sender_chat
    if update.edited_message:
        return None if borrowed else Incoming(kind="edit", text=_own_words(message), **fields)
    if document := message.document:
        fields["file"] = File(document.file_id, document.file_name or "", document.file_size or 0)
    return Incoming(kind="borrowed", **fields) if borrowed else _written(message, fields, bot_username)


def _press(press: telegram.CallbackQuery, fields: dict[str, Any]) -> Incoming | None:
    if not (isinstance(press.data, str) and press.data.startswith(OUR_BUTTONS)):
        return None
    if isinstance(press.message, telegram.Message):
        fields |= _replied(press.message) | {"editable": press.message.message_id if press.message.text else None}
    return Incoming(kind="press", press=press.id, text=press.data.removeprefix(OUR_BUTTONS), **fields)


def _written(message: telegram.Message, fields: dict[str, Any], bot_username: str) -> Incoming | None:
    text = _own_words(message)
    for entity in (*message.entities, *message.caption_entities):
        if entity.type == MessageEntity.BOT_COMMAND and entity.offset == 0:
            head = (message.text or message.caption or "")[: entity.length]  # a command is ASCII
            command, _, addressee = head[1:].lower().partition("@")
            if addressee not in ("", bot_username.lower()):
                return None
            rest = text.removeprefix(head).strip()
            return Incoming(kind="command", command=command, addressed=bool(addressee), text=rest, **fields)
    if text:
        return Incoming(kind="text", text=text, **fields)
    if message.text or message.caption:  # nothing but a quotation
        return Incoming(kind="borrowed", **fields)
    return Incoming(kind="media", **fields) if message.effective_attachment else None


def _replied(message: telegram.Message) -> dict[str, Any]:
    if not (original := message.reply_to_message):
        return {}
    fields = {"replied_to": original.message_id, "replied_text": _own_words(original)}
    keys = original.reply_markup.inline_keyboard if original.reply_markup else ()
    data = keys[0][0].callback_data if keys and message.chat.type == "private" else None
    if isinstance(data, str) and data.startswith(OUR_BUTTONS):
        fields["replied_button"] = data.removeprefix(OUR_BUTTONS)
    return fields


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
