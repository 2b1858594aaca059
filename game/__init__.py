"""Link Night: a couch party game for up to eight."""
