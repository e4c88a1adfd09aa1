"""A copy: all that the data folder holds, as one zip file that another computer can take in."""
