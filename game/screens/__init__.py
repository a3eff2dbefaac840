"""A folder for each family of screens. They never import each other, and go from one to another by routes."""
