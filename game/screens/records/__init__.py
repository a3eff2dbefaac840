"""What each player has achieved on this laptop."""
