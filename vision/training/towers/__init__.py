"""Trains the network that finds a brick pressed onto another, or half hidden behind it."""
