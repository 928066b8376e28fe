"""An in-process stand-in for the Bot API. People act on one side of it, and the bot calls the other."""

import asyncio
import contextlib
import itertools
import json
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import ValidationError
from telegram.request import BaseRequest, RequestData

from ..messages import telegram_length
from . import markup
from . import methods as api

TEXT_LIMIT, CAPTION_LIMIT, BUTTON_LIMIT = 4096, 1024, 100
# No Telegram name can hold a hyphen, so a link made here never leads to a stranger's bot.
BOT = {"id": 1000, "is_bot": True, "first_name": "Moodcast", "username": "local-preview"}


class Refused(Exception):
    def __init__(self, code: int, description: str, **parameters: int) -> None:
        self.code, self.body = code, {"ok": False, "error_code": code, "description": description}
        if parameters:
            self.body["parameters"] = parameters


@dataclass(frozen=True)
class User:
    id: int
    first_name: str
    language_code: str | None = None
    username: str | None = None


@dataclass
class Bubble:
    """A message as a chat shows it."""

    id: int
    chat: int
    at: float
    from_bot: bool
    runs: list[markup.Run]
    buttons: list[list[api.InlineButton]] = field(default_factory=list)
    photo: bytes | None = None
    document: tuple[str, bytes] | None = None
    reply_to: int | None = None
    wants_reply: bool = False
    silent: bool = False
    edited: bool = False
    reaction: str = ""

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.runs)


class StandIn:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.chats: defaultdict[int, dict[int, Bubble]] = defaultdict(dict)
        self.started: set[int] = set()  # a bot cannot write first
        self.files: dict[str, bytes] = {}  # that people sent
        self.menus: dict[int | str, list[api.BotCommand]] = {}  # by chat or language
        self.updates: list[dict[str, Any]] = []  # not yet confirmed
        self.on_bubble: Callable[[Bubble], None] = lambda _: None
        self.on_toast: Callable[[int, str], None] = lambda _chat, _text: None
        self.update_ids = itertools.count(1)
        self._clock = clock
        self._message_ids = itertools.count(int(clock() * 1000))  # so that a restart reuses none
        self._presses: dict[str, int] = {}
        self._arrived = asyncio.Event()

    # What people do

    def add(self, chat: int, text: str, at: float, id: int | None = None, reply_to: int | None = None) -> Bubble:
        """A person's message, without telling the bot."""
        self.started.add(chat)
        return self._show(Bubble(id or next(self._message_ids), chat, at, False, [(text, ())], reply_to=reply_to))

    def write(self, user: User, text: str, reply_to: int | None = None, **fields: Any) -> Bubble:
        """`fields` go into the Message as they are, and one that is None is left out."""
        bubble = self.add(user.id, text, self._clock(), reply_to=reply_to if reply_to in self.chats[user.id] else None)
        message = self._message(bubble, user) | fields
        self.push(message={name: value for name, value in message.items() if value is not None})
        return bubble

    def upload(self, user: User, name: str, contents: bytes) -> Bubble:
        id = f"upload-{next(self._message_ids)}"
        self.files = dict(list(self.files.items())[-9:]) | {id: contents}  # the last ten
        document = {"file_id": id, "file_unique_id": id, "file_name": name, "file_size": len(contents)}
        bubble = self.add(user.id, f"📎 {name}", self._clock())
        message = {name: value for name, value in self._message(bubble, user).items() if name != "text"}
        self.push(message=message | {"document": document})
        return bubble

    def edit(self, user: User, bubble: Bubble, text: str) -> None:
        bubble.runs, bubble.edited = [(text, ())], True
        self.push(edited_message=self._message(self._show(bubble), user) | {"edit_date": int(self._clock())})

    def press(self, user: User, bubble: Bubble, data: str) -> None:
        id = str(next(self._message_ids))
        self._presses[id] = user.id
        self.push(
            callback_query={
                "id": id,
                "from": _user(user),
                "chat_instance": "1",
                "data": data,
                "message": self._message(bubble),
            }
        )

    def push(self, **update: Any) -> None:
        self.updates.append({"update_id": next(self.update_ids), **update})
        self._arrived.set()

    # What the bot does

    async def answer(self, method: str, form: Mapping[str, Any]) -> tuple[int, bytes]:
        try:
            return 200, json.dumps({"ok": True, "result": await self.call(method, form)}).encode()
        except Refused as refusal:
            return refusal.code, json.dumps(refusal.body).encode()

    async def call(self, method: str, form: Mapping[str, Any]) -> Any:
        if not (kind := api.METHODS.get(method.lower())):
            raise Refused(404, "Not Found")
        try:
            return await self._carry_out(kind.model_validate(form))
        except ValidationError as error:
            faults = "; ".join(f"{fault['loc']}: {fault['msg']}" for fault in error.errors())
            raise Refused(400, f"Bad Request: {faults}") from None
        except ValueError as error:
            raise Refused(400, f"Bad Request: {error}") from None

    async def _carry_out(self, request: api.Strict) -> Any:
        match request:
            case api.GetMe():
                return BOT
            case api.GetUpdates():
                return await self._fetch(request)
            case api.Send():
                return self._message(self._send(request))
            case api.EditMessageText():
                return self._message(self._edit(request))
            case api.EditMessageMedia():
                return self._message(self._edit_photo(request))
            case api.GetFile():
                if request.file_id not in self.files:
                    raise ValueError("invalid file_id")
                return {"file_id": request.file_id, "file_unique_id": request.file_id, "file_path": request.file_id}
            case api.SetMyCommands():
                self.menus[request.scope.chat_id if request.scope else request.language_code] = request.commands
            case api.AnswerCallbackQuery():
                if (chat := self._presses.pop(request.callback_query_id, None)) is None:
                    raise ValueError("query is too old and response timeout expired or query ID is invalid")
                self.on_toast(chat, request.text)
            case api.SetMessageReaction():
                bubble = self._find(request.chat_id, request.message_id)
                bubble.reaction = "".join(reaction.emoji for reaction in request.reaction)
                self._show(bubble)
        return True

    async def _fetch(self, request: api.GetUpdates) -> list[dict[str, Any]]:
        self.updates = [update for update in self.updates if update["update_id"] >= request.offset]
        if request.timeout and not self.updates:
            self._arrived.clear()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(request.timeout):
                    await self._arrived.wait()
        return self.updates[: request.limit]

    def _send(self, request: api.Send) -> Bubble:
        if request.chat_id not in self.started:
            raise Refused(403, "Forbidden: bot can't initiate conversation with a user")
        bubble = Bubble(
            next(self._message_ids), request.chat_id, self._clock(), True, [], silent=request.disable_notification
        )
        match request:
            case api.SendMessage():
                bubble.runs = _runs(request.text, request.parse_mode, 1, TEXT_LIMIT)
            case api.SendPhoto():
                bubble.runs, bubble.photo = (
                    _runs(request.caption, request.parse_mode, 0, CAPTION_LIMIT),
                    request.photo[1],
                )
            case api.SendDocument():
                bubble.runs, bubble.document = (
                    _runs(request.caption, request.parse_mode, 0, CAPTION_LIMIT),
                    request.document,
                )
        bubble.buttons, bubble.wants_reply = (
            _buttons(request.reply_markup),
            isinstance(request.reply_markup, api.ForceReply),
        )
        if (reply := request.reply_parameters) and (
            reply.message_id in self.chats[bubble.chat] or not reply.allow_sending_without_reply
        ):
            bubble.reply_to = self._find(bubble.chat, reply.message_id).id
        return self._show(bubble)

    def _edit(self, request: api.EditMessageText) -> Bubble:
        bubble = self._find(request.chat_id, request.message_id)
        if not bubble.from_bot or bubble.photo or bubble.document or bubble.wants_reply:
            raise ValueError("message can't be edited")
        new = _runs(request.text, request.parse_mode, 1, TEXT_LIMIT), _buttons(request.reply_markup)
        if new == (bubble.runs, bubble.buttons):
            raise ValueError("message is not modified")
        bubble.runs, bubble.buttons = new
        return self._show(bubble)

    def _edit_photo(self, request: api.EditMessageMedia) -> Bubble:
        bubble = self._find(request.chat_id, request.message_id)
        if not (bubble.from_bot and bubble.photo):
            raise ValueError("there is no media in the message to edit")
        bubble.runs = _runs(request.media.caption, request.media.parse_mode, 0, CAPTION_LIMIT)
        bubble.photo, bubble.buttons = request.attached[1], _buttons(request.reply_markup)
        return self._show(bubble)

    def _find(self, chat: int, id: int) -> Bubble:
        if not (bubble := self.chats[chat].get(id)):
            raise ValueError("message not found")
        return bubble

    def _show(self, bubble: Bubble) -> Bubble:
        self.chats[bubble.chat][bubble.id] = bubble
        self.on_bubble(bubble)
        return bubble

    def _message(self, bubble: Bubble, user: User | None = None) -> dict[str, Any]:
        message: dict[str, Any] = {
            "message_id": bubble.id,
            "date": int(bubble.at),
            "chat": {"id": bubble.chat, "type": "private"},
        }
        message["caption" if bubble.photo or bubble.document else "text"] = bubble.text
        if user or bubble.from_bot:
            message["from"] = _user(user) if user else BOT
        if command := re.match(r"/[A-Za-z0-9_]+(@[\w-]+)?", bubble.text):
            message["entities"] = [{"type": "bot_command", "offset": 0, "length": command.end()}]
        if bubble.buttons:
            keys = [[key.model_dump(exclude_none=True) for key in row] for row in bubble.buttons]
            message["reply_markup"] = {"inline_keyboard": keys}
        if original := self.chats[bubble.chat].get(bubble.reply_to or 0):
            message["reply_to_message"] = self._message(replace(original, reply_to=None))
        return message


class StandInRequest(BaseRequest):
    """Takes the place of python-telegram-bot's HTTP client."""

    def __init__(self, standin: StandIn) -> None:
        self._standin = standin

    @property
    def read_timeout(self) -> None:
        return None

    async def initialize(self) -> None:
        pass

    async def shutdown(self) -> None:
        pass

    async def do_request(
        self, url: str, method: str, request_data: RequestData | None = None, *_: Any, **__: Any
    ) -> tuple[int, bytes]:
        if method == "GET":
            return 200, self._standin.files[url.rpartition("/")[2]]
        form: dict[str, Any] = {}
        if request_data:
            form = request_data.json_parameters | {name: file[:2] for name, file in request_data.multipart_data.items()}
        return await self._standin.answer(url.rpartition("/")[2], form)


def _user(user: User) -> dict[str, Any]:
    return {name: value for name, value in vars(user).items() if value} | {"is_bot": False}


def _runs(source: str, parse_mode: str | None, least: int, most: int) -> list[markup.Run]:
    runs = markup.parse(source) if parse_mode else [(source, ())]
    length = telegram_length("".join(text for text, _ in runs).strip())
    if not least <= length <= most:
        raise ValueError("message is too long" if length else "message text is empty")
    return runs


def _buttons(keyboard: api.InlineKeyboard | api.ForceReply | None) -> list[list[api.InlineButton]]:
    rows = keyboard.inline_keyboard if isinstance(keyboard, api.InlineKeyboard) else []
    if sum(map(len, rows)) > BUTTON_LIMIT:
        raise ValueError("reply markup is too long")
    return rows
