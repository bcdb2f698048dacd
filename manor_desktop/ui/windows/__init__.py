"""The table's and the Ghost's window, their monitors, and the routing of keys and mouse."""
