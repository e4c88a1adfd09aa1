"""People and what they have done: the tour, the daily deal, puzzles, statistics and the evening."""
