"""YAML and case files, as validated and typed plans."""
