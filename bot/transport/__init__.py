"""To and from Telegram: polling, the webhook, replies and the outbox."""
