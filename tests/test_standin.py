"""The stand-in refuses what Telegram refuses, or the other tests would prove little."""

import time

import pytest
from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.error import BadRequest, Forbidden

from moodcast.bot.local.app import local_application
from moodcast.bot.local.standin import StandIn, User


@pytest.fixture
async def bot():
    standin = StandIn(time.time)
    standin.write(User(1, "Mei"), "/start")
    async with local_application(standin).bot as bot:
        yield bot


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("", {}),
        ("😀" * 2049, {}),
        ("mei_<3", {"parse_mode": "HTML"}),
        ("<b>open", {"parse_mode": "HTML"}),
        ("<script>x</script>", {"parse_mode": "HTML"}),
        ("x", {"reply_markup": InlineKeyboardMarkup([[InlineKeyboardButton("x", callback_data="好" * 22)]])}),
        ("x", {"reply_to_message_id": 5}),
    ],
    ids=["empty", "long", "bare <", "unclosed", "unknown tag", "long data", "reply to nothing"],
)
async def test_a_bad_message_is_refused(bot, text, options):
    with pytest.raises(BadRequest):
        await bot.send_message(1, text, **options)


async def test_the_other_limits(bot):
    sent = await bot.send_message(1, "😀" * 2048)
    for call in [
        bot.edit_message_text(sent.text, 1, sent.message_id),
        bot.send_photo(1, b"png", caption="x" * 1025),
        bot.set_message_reaction(1, sent.message_id, "📝"),
        bot.answer_callback_query("never pressed"),
    ]:
        with pytest.raises(BadRequest):
            await call
    with pytest.raises(Forbidden):
        await bot.send_message(2, "a bot cannot write first")


async def test_an_update_comes_again_until_it_is_confirmed(bot):
    (update,) = await bot.get_updates()
    assert await bot.get_updates() == (update,)
    await bot.get_updates(update.update_id + 1)
    assert await bot.get_updates() == ()
