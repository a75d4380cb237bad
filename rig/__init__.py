"""Runs the table, and wires the other packages together."""
