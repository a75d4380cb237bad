"""Trains the match network on rendered bricks whose plastics are known."""
