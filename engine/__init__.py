"""The rules of the games, as pure functions: even chance is passed in."""
