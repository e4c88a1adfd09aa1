"""How a puzzle judges a move, and what it says about it."""
