"""The screens of Ouija Manor."""
