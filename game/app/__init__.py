"""The window, its loop and its input, and the few services that screens are given."""
