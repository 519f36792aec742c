"""Pages, charts, translations and the MkDocs build, from stored runs alone."""
