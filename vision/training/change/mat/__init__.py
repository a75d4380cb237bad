"""Trains the mat's own change network, which compares its field with a drawing of it bare."""
