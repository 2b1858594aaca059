"""Link City: the table builds one city together."""
