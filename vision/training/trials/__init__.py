"""Whole rendered pictures, labelled by construction, and how well they are read."""
