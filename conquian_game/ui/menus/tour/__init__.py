"""La gira: its map, the board, what comes before and after a visit, the story, and La vuelta."""
