"""`diff`, `check` and `verify`."""
