"""The one board that screens compose: the row, its pieces and motion, and the parts round it."""
