"""The large-print faces."""
