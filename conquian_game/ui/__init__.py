"""The window: everything that players see, hear and touch."""
