"""Settings, folders, sound, keeping awake and the error log."""
