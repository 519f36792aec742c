"""What a measure is, and what measures share."""
