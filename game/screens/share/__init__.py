"""Taking a finished case or a match out of the game."""
