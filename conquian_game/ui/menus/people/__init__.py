"""Who is playing, and what can be done to a person: a new name, a join, a fresh start, removal."""
