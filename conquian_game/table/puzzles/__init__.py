"""What a puzzle makes of a move, and says of it."""
