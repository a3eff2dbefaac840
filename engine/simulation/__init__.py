"""Many seeded matches between bots: a `Plan` says which, `play_match` plays one, and a `Tally` adds them up."""
