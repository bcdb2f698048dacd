"""A running game: presenting views, the prompt, hints and the rules."""
