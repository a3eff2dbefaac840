"""Measures the game against its targets: `python -m tools.benchmark [part...]`."""
