"""A shopping-list bot that also keeps a mood diary, under /diary_start, /diary_mood and so on.

BOT_TOKEN=... MOODCAST_KEY=... python bot.py
"""

import os
from collections import defaultdict

from telegram import Update
from telegram.ext import ApplicationBuilder, CommandHandler, ContextTypes

from models import ShoppingList
from moodcast.bot import attach

lists: defaultdict[int, ShoppingList] = defaultdict(ShoppingList)


async def buy(update: Update, context: ContextTypes.DEFAULT_TYPE) -> None:
    if message := update.effective_message:
        lists[message.chat_id].items += context.args or []
        await message.reply_text("To buy: " + (", ".join(lists[message.chat_id].items) or "nothing"))


server = os.environ.get("BOT_API_URL", "https://api.telegram.org")
application = (
    ApplicationBuilder()
    .token(os.environ["BOT_TOKEN"])
    .base_url(f"{server}/bot")
    .base_file_url(f"{server}/file/bot")
    .build()
)
application.add_handler(CommandHandler("buy", buy))
attach(application, prefix="diary_")
application.run_polling()
