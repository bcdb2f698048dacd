"""Manor Desktop: two cooperative ghost games for one computer and two monitors."""

__version__ = "0.1.0"
