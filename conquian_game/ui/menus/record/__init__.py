"""A person's record: the page of statistics."""
