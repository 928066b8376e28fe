import pytest

from moodcast.bot.messages import telegram_length

FILE = {"file_id": "f", "file_unique_id": "u"}
PHOTO = [FILE | {"width": 9, "height": 9}]
STICKER = FILE | {"type": "regular", "width": 9, "height": 9, "is_animated": False, "is_video": False}


async def test_the_first_entries_get_a_line_and_later_ones_a_reaction(world, alice):
    alice.news()
    for _ in range(6):
        entry = await alice.says("I feel sad today")
        await world.advance(minutes=10)
    lines = alice.news()
    assert len(lines) == 5
    assert "low" in lines[0]
    assert "From now on" in lines[-1]
    assert entry.reaction == "✍"


async def test_a_burst_gets_one_line(world, alice):
    alice.news()
    for text in ["so", "today was great", "really great"]:
        await alice.says(text)
        await world.advance(seconds=20)
    assert len(alice.news()) == 1


async def test_replies_can_be_turned_off(alice):
    await alice.says("/settings")
    await alice.presses("Replies")
    await alice.presses("Not at all")
    alice.news()
    entry = await alice.says("fine")
    assert (alice.news(), entry.reaction) == ([], "")


async def test_an_edit_replaces_the_entry_and_shows_in_the_next_answer(alice):
    entry = await alice.says("I am so happy today")
    await alice.says("/mood")
    assert "good" in alice.last_message
    await alice.edits(entry, "I am so miserable today")
    await alice.says("/mood")
    assert "low" in alice.last_message
    assert await alice.texts() == ["I am so miserable today"]


async def test_an_edit_does_not_record_a_message_from_a_pause(alice):
    await alice.says("/pause")
    unkept = await alice.says("off the record")
    await alice.presses("Resume")
    await alice.edits(unkept, "still off the record")
    assert await alice.texts() == []


@pytest.mark.parametrize(
    "mark",
    [
        {"forward_origin": {"type": "hidden_user", "date": 1, "sender_user_name": "News"}},
        {"via_bot": {"id": 9, "is_bot": True, "first_name": "gif"}},
        {"entities": [{"type": "blockquote", "offset": 0, "length": 27}]},
    ],
)
async def test_other_peoples_words_make_no_entry(alice, mark):
    await alice.says("Dozens die in a tragic fire", **mark)
    assert "aren't your own words" in alice.last_message
    assert await alice.texts() == []


async def test_a_quotation_is_cut_out_by_utf16_offsets(alice):
    quote = {"type": "blockquote", "offset": telegram_length("😀😀 "), "length": telegram_length("💔 he said")}
    await alice.says("😀😀 💔 he said but I'm fine", entities=[quote])
    assert await alice.texts() == ["😀😀  but I'm fine"]


async def test_stickers_and_captions_count_and_other_media_get_one_hint(world, alice):
    for fields in [
        {"sticker": STICKER | {"emoji": "😭"}},
        {"photo": PHOTO, "caption": "sunset"},
        {"photo": PHOTO},
        {"voice": FILE | {"duration": 3}},
    ]:
        bubble = alice.sends("")
        message = world.telegram.updates[-1]["message"]
        del message["text"]
        message |= fields
        await world.settle()
    assert len(alice.heard("I can only read text")) == 1
    assert bubble.reaction == ""
    assert await alice.texts() == ["😭", "sunset"]


async def test_another_language_is_named_as_such_and_does_not_count(alice):
    await alice.says("Сегодня мне очень грустно")
    assert "only read English and Chinese" in alice.last_message
    await alice.says("/mood")
    assert "nothing to show yet" in alice.last_message
    assert await alice.texts() == ["Сегодня мне очень грустно"]


async def test_scores_only_keeps_no_text(world):
    mei = await world.writer("Mei", keeps_text=False)
    await mei.says("a secret that makes me happy")
    await mei.says("/score")
    assert "good" in mei.last_message
    assert "secret" not in await world.everything_stored()


async def test_changing_to_scores_only_deletes_earlier_text_and_keeps_the_mood(world, alice):
    await alice.says("a secret that makes me happy")
    await alice.says("/settings")
    await alice.presses("Your words")
    await alice.presses("Delete my words")
    assert "secret" not in await world.everything_stored()
    await alice.says("/mood")
    assert "good" in alice.last_message


async def test_an_unknown_command_gets_a_hint_and_is_no_entry(alice):
    await alice.says("/mod")
    assert "/help" in alice.last_message
    assert await alice.texts() == []


async def test_an_edit_during_a_pause_is_said_not_to_be_kept(alice):
    entry = await alice.says("too much detail")
    await alice.says("/pause")
    await alice.edits(entry, "less")
    assert "haven't kept that" in alice.last_message
