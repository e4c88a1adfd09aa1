"""Each device turns a gesture into an intent that is on offer, and decides nothing."""
