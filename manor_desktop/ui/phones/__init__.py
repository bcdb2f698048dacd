"""The table's side of phones. It is imported only once someone asks for them."""
