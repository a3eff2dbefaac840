"""Many seeded matches between bots: a `Plan`, played by a `Simulation`, adds up to a `Tally`."""
