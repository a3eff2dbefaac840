"""The game's nouns, as plain data: cards, moves, events, the state and the rule set."""
