"""Whodunit puzzles."""
