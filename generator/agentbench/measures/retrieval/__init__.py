"""The retrieval measure: whether an arm shrinks the candidate files and keeps the needed ones."""
