"""The card library: browsing, importing and editing packs."""
