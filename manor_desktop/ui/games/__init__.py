"""Each game's screens."""
