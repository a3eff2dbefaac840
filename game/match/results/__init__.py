"""What a match has come to, as far as its players have seen."""
