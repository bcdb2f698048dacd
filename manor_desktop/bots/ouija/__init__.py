"""The computer players of Ouija Manor."""
