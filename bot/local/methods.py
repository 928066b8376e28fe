"""The Bot API methods that Moodcast calls, with Telegram's types and limits. Anything else is refused."""

import json
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, Json, model_validator


def _fits_a_button(data: str) -> str:
    if not 1 <= len(data.encode()) <= 64:
        raise ValueError("BUTTON_DATA_INVALID")
    return data


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class InlineButton(Strict):
    text: str = Field(min_length=1)
    callback_data: Annotated[str, AfterValidator(_fits_a_button)]


class InlineKeyboard(Strict):
    inline_keyboard: list[Annotated[list[InlineButton], Field(min_length=1, max_length=8)]]


class ForceReply(Strict):
    force_reply: Literal[True]


class ReplyParameters(Strict):
    message_id: int
    allow_sending_without_reply: bool = False


class LinkPreviewOptions(Strict):
    is_disabled: bool = False


class ReactionType(Strict):
    type: Literal["emoji"]
    emoji: Literal["✍", "👌", "👍", "👀", "❤"]  # of the fixed set that Telegram allows


class InputMediaPhoto(Strict):
    type: Literal["photo"]
    media: str
    caption: str = ""
    parse_mode: Literal["HTML"] | None = None


class BotCommandScopeChat(Strict):
    type: Literal["chat"]
    chat_id: int


class BotCommand(Strict):
    command: str = Field(pattern=r"^[a-z0-9_]{1,32}$")
    description: str = Field(min_length=1, max_length=256)


# Requests come as forms, in which anything but a plain value is JSON.


class GetMe(Strict):
    pass


class GetUpdates(Strict):
    offset: int = 0
    limit: int = Field(100, ge=1, le=100)
    timeout: float = 0
    allowed_updates: Json[list[str]] | None = None


class Send(Strict):
    chat_id: int
    parse_mode: Literal["HTML"] | None = None
    disable_notification: bool = False
    reply_parameters: Json[ReplyParameters] | None = None
    reply_markup: Json[InlineKeyboard | ForceReply] | None = None


class SendMessage(Send):
    text: str
    link_preview_options: Json[LinkPreviewOptions] | None = None


class SendPhoto(Send):
    photo: tuple[str, Annotated[bytes, Field(min_length=1, max_length=10_000_000)]]
    caption: str = ""


class SendDocument(Send):
    document: tuple[str, Annotated[bytes, Field(min_length=1, max_length=50_000_000)]]
    caption: str = ""


class EditMessageText(Strict):
    chat_id: int
    message_id: int
    text: str
    parse_mode: Literal["HTML"] | None = None
    link_preview_options: Json[LinkPreviewOptions] | None = None
    reply_markup: Json[InlineKeyboard] | None = None


class EditMessageMedia(Strict):
    chat_id: int
    message_id: int
    media: Json[InputMediaPhoto]
    attached: tuple[str, Annotated[bytes, Field(min_length=1, max_length=10_000_000)]]
    reply_markup: Json[InlineKeyboard] | None = None

    @model_validator(mode="before")
    @classmethod
    def _find_attached(cls, form: dict[str, Any]) -> dict[str, Any]:
        """The media names the field that holds its file."""
        name = json.loads(form.get("media", "{}")).get("media", "").removeprefix("attach://")
        return {"attached" if field == name else field: value for field, value in form.items()}


class GetFile(Strict):
    file_id: str


class AnswerCallbackQuery(Strict):
    callback_query_id: str
    text: str = Field("", max_length=200)


class SetMessageReaction(Strict):
    chat_id: int
    message_id: int
    reaction: Json[Annotated[list[ReactionType], Field(max_length=1)]]


class SetMyCommands(Strict):
    commands: Json[Annotated[list[BotCommand], Field(max_length=100)]]
    scope: Json[BotCommandScopeChat] | None = None
    language_code: str = Field("", pattern=r"^[a-z]{2}$")


METHODS: dict[str, type[Strict]] = {
    kind.__name__.lower(): kind
    for kind in (
        GetMe,
        GetUpdates,
        SendMessage,
        SendPhoto,
        SendDocument,
        EditMessageText,
        EditMessageMedia,
        GetFile,
        AnswerCallbackQuery,
        SetMessageReaction,
        SetMyCommands,
    )
}
