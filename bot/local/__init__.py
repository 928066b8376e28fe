"""The local chat: the same bot, with a stand-in for Telegram and a page in its place."""
