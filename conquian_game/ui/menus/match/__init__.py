"""The menu over the table, the score sheet, and the end of a match."""
