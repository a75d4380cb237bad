"""Generates scenes and trains the finder on them. Never imported at run time."""
