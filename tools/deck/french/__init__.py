"""The French-suited faces."""
