"""Phones as seats. The only package that may use the network, and it knows no Qt."""
