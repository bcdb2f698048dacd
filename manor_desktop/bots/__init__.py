"""Computer players: a seat's view in, an action out. They cannot reach a match or a state."""
