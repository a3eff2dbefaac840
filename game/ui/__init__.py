"""A small immediate-mode toolkit: drawing a widget also registers it for input."""
