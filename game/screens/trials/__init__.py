"""Trying a resolution out: what if, the sandbox and the puzzles."""
