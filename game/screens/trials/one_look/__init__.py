"""One look: inspect one card, then name the murderer. In grades, and once a day."""
