"""The six vignettes, a file to each."""
