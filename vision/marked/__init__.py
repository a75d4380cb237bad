"""A tray with no mat, which is known by a picture of the empty table."""
