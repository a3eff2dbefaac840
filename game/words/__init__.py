"""Everything in the player's language: sentences, narration, card text and names. No pygame."""
