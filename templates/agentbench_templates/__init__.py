"""Page and chart templates, theme overrides, message catalogues and the starter project."""
