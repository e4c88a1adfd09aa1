"""One match: its seats, the cast, the shuffle, the score, its records, and the process that the bots think in."""
