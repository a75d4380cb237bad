"""Trains the blur network, which tells from a piece how far the camera smeared it."""
