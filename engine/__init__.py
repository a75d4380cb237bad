"""The rules of the games. No I/O, clock or global randomness."""
