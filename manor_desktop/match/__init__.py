"""A game under way: its log, its seats and its saved file."""

from manor_desktop.match.match import Match, Setup

__all__ = ["Match", "Setup"]
