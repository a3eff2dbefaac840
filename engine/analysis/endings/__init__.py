"""How a case could end, worked out exactly from one view. Nothing here can see a true card."""
