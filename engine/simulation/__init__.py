"""Many seeded matches between bots: a `Plan` says which, `play_match` plays one, and `Statistics` adds them up."""
