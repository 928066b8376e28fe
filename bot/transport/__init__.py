"""To and from Telegram: polling, intake, replies and the outbox."""
