"""Working the real game from code, for tests, screenshots and the monkey."""
