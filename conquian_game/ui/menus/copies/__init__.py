"""Saving a copy, finding one, and loading it."""
