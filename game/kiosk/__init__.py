"""Link Night by itself at an event, for whoever walks up."""
