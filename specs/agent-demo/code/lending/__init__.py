"""A lending library, small enough to read in a minute."""
