"""Boards for trying a resolution out: what if, and the free sandbox."""
