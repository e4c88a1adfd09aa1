"""People and what they have done: the tour, the daily deal, puzzles, achievements, statistics and the evening."""
