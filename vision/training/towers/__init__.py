"""Trains the network that finds a piece that stands on another, or is half hidden behind it."""
