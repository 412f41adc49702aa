"""Logistic regression as on the board. Start with `logistic`, then read `sgd`."""
