"""Item models. They know no widget."""
