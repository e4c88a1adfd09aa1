"""The list of lessons, and the rules as a book."""
