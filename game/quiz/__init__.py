"""Quiz buzzers: the arbiter with no cards, for any quiz night."""
