"""A match in play: the session, the flow of a case, a move being chosen, and the bots' worker. No pygame."""
