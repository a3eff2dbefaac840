"""Runs of many matches between bots, and their files."""
