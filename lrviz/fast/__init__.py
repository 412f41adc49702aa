"""Quicker ways to compute what the engine defines, tested against it."""
