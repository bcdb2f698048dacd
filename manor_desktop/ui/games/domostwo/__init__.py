"""The screens of Tajemnicze Domostwo."""
