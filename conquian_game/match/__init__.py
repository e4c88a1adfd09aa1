"""Seats, a series of deals, saving, settings, statistics and the thinking process."""
