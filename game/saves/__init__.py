"""The player's files: settings and matches, and writing them safely. No pygame."""
