"""The designer's tools: the lab's runs and the printed kit. Nothing that plays a match imports them."""
