"""Matches between bots, with the extra opponents and the training that only developers need."""
