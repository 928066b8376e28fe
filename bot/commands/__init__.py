"""What each subcommand of `moodcast` does."""
