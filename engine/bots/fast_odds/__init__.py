"""Odds at a glance: estimates that are quick enough to ask for at every step of a play-out."""
