"""The case files: a story in chapters, each with a set case on the real table and then a short match."""
