"""The casebook's pages, and the way through them."""
