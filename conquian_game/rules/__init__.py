"""The rules of Conquian. Pure: no I/O, clock or global random."""
