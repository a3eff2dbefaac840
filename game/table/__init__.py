"""The parts of the table: cards, pieces, their layout and motion, and the panels around them."""
