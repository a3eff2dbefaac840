"""Going back over finished cases."""
