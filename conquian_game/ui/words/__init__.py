"""What the rules and the bots report as codes, put into words. No pygame here."""
