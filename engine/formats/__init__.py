"""Positions, moves, options, modes and records as text."""
