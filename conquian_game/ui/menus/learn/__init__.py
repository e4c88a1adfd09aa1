"""The lists of lessons and puzzles, and the rules as a book."""
