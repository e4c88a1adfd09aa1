"""Every screen but the table, each declared once, grouped by subject."""
