"""Trains the change network, which compares a marked tray with its empty self."""
