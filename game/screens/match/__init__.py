"""A match: opening it, the table, the hide-screen, the resolution and the winner."""
