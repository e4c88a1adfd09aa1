"""Going through a finished deal, with Expert's opinion of each choice."""
