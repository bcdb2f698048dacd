"""Twelve cases and a case of the day, and how far the players have come with them."""
