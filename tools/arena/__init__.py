"""Matches between bots, with the sparring styles and the training that only developers need."""
