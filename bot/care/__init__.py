"""Links, episodes, alerts and help lines."""
