"""La gira: its map, and what follows a match, a place and the whole."""
