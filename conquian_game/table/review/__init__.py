"""A finished deal, step by step, with Expert's opinion of each choice."""
