"""The table in words, for those who play by ear. It reads the description, so it can name no hidden card."""
