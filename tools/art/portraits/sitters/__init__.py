"""Who is drawn: the measurements, hair and clothes of each."""
