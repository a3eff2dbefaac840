"""Estimates of the odds that are quick enough to ask for at every step of a play-out."""
