"""The player's files: settings, profile and matches, and writing them safely. No pygame."""
