"""Checks that only a right answer passes, and the useless answers that test a case's checks."""
