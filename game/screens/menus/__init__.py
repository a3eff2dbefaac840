"""The title, setup, the list of matches and the dialogs."""
