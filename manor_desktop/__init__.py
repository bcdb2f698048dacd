"""Manor Desktop: two cooperative ghost games for one computer and two monitors."""

__version__ = "0.2.0"
