"""Choosing a game, its house rules and who sits at the table."""
