"""Every fixture is model-written."""

import json
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moodcast.bot.diary.formats import Record, read_file
from world.files import chat, message, refusal, zipped

NOON = datetime(2024, 2, 1, 12, tzinfo=UTC)


def exported(export):
    return read_file(json.dumps(export, ensure_ascii=False).encode())


def test_a_single_chat():
    found = exported(chat(message("好累"), message("Sleep!", "user6000000000", "Tom"), message("", "user9", "Quiet")))
    assert found.records == [Record(NOON, "好累", author=7), Record(NOON, "Sleep!", author=6_000_000_000)]
    assert (found.format, found.authors, found.owner) == ("telegram", {7: "Mei", 6_000_000_000: "Tom"}, None)


@pytest.mark.parametrize("sort_keys", [False, True])
def test_a_whole_account(sort_keys):
    chats = [
        chat(message("to Tom")),
        chat(message("a post"), kind="public_channel"),
        chat(message("to a bot"), message("from a bot", "user50", "Bot"), kind="bot_chat", id=50),
        chat(message("Login code", "user777000", "Telegram")),
    ]
    left = [chat(message("goodbye"), message("bye", "user9", None), kind="private_group")]
    account = {"personal_information": {"user_id": 7}, "chats": {"list": chats}, "left_chats": {"list": left}}
    found = read_file(json.dumps(account, sort_keys=sort_keys).encode())
    assert [record.text for record in found.records] == ["to Tom", "to a bot", "goodbye", "bye"]
    assert (found.authors, found.owner) == ({7: "Mei", 9: ""}, 7)


@pytest.mark.parametrize("shift", [0, 2**32])
def test_an_old_export_has_numbers_for_ids_and_only_the_wall_time(shift):
    old = [message("hello", 7 + shift), message("a post", 7 + 2 * 2**32)]
    for each in old:
        del each["date_unixtime"]
    found = exported({"personal_information": {"user_id": 7 + shift}, "chats": {"list": [chat(*old)]}})
    assert (found.records, found.owner) == ([Record(datetime(2024, 2, 1, 20), "hello", author=7)], 7)


def test_authors_without_ids_are_told_apart_by_name():
    found = exported(chat(message("a", None, "Mei"), message("b", None, "Tom"), message("c", None, "Mei")))
    assert ([record.author for record in found.records], found.authors) == ([-1, -2, -1], {-1: "Mei", -2: "Tom"})


@pytest.mark.parametrize(
    "other",
    [
        message("pinned", type="service"),
        message("news", forwarded_from="Somebody"),
        message("news", forwarded_from=None),
        message("a gif", via_bot="@gif"),
        message("a post", "channel12"),
        message("/mood"),
        message([{"type": "bot_command", "text": "/score@some_bot"}, " awful"]),
        message([{"type": "blockquote", "text": "their words"}, ""]),
        message("", photo="photos/1.jpg"),
    ],
)
def test_what_is_not_a_persons_own_words_is_left_out(other):
    assert [record.text for record in exported(chat(other, message("mine"))).records] == ["mine"]


@pytest.mark.parametrize(
    ("sent", "text"),
    [
        (message(["so ", {"type": "bold", "text": "glad"}, "!"], reactions=[{"recent": [{"text": "x"}]}]), "so glad!"),
        (message([{"type": "blockquote", "text": "I give up"}, "\nDon't"]), "Don't"),
        (message("", media_type="sticker", sticker_emoji="😭"), "😭"),
        (message("my cat", photo="photos/1.jpg"), "my cat"),
        (message("/r/cats cheered me up"), "/r/cats cheered me up"),
    ],
)
def test_the_text_of_a_message(sent, text):
    assert exported(chat(sent)).records == [Record(NOON, text, author=7)]


def test_an_export_with_a_mark_or_in_a_zip():
    contents = json.dumps(chat(message("你好")), ensure_ascii=False).encode("utf-8-sig")
    folder = {"Chat/result.json": contents, "__MACOSX/Chat/._result.json": "", "Chat/files/sums.csv": "a,b"}
    assert read_file(contents).records == read_file(zipped(folder)).records == [Record(NOON, "你好", author=7)]


def test_an_export_that_is_cut_anywhere_is_broken():
    text = json.dumps(chat(message(["a", {"type": "bold", "text": "b"}]), message("累")), ensure_ascii=False).encode()
    assert {refusal(text[:length])[0] for length in range(1, len(text))} == {"broken"}
    assert refusal(text + text)[0] == "broken"


def test_bad_messages():
    assert refusal(json.dumps(chat(message("a", date_unixtime="soon")))) == ("bad-date", 0, "soon")
    assert refusal(json.dumps(chat(message("a", date_unixtime="9" * 12)))) == ("bad-date", 0, "9" * 12)
    assert refusal(json.dumps(chat(message("a" * 100_001))))[0] == "too-long"
    assert refusal(json.dumps(chat(message("café")), ensure_ascii=False).encode("cp1252"))[0] == "not-utf8"


@given(st.lists(st.tuples(st.integers(1, 3), st.text(min_size=1).map(lambda text: f"a{text}z"), st.booleans())))
def test_any_chat_gives_each_authors_own_unforwarded_words(said):
    said = [(1, "hello", False), *said]
    messages = [
        message(text, f"user{author}", **({"forwarded_from": "News"} if forwarded else {}))
        for author, text, forwarded in said
    ]
    found = [(record.author, record.text) for record in exported(chat(*messages)).records]
    assert found == [(author, text) for author, text, forwarded in said if not forwarded]
