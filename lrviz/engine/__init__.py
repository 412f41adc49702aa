"""Logistic regression as on the board. Read `logistic`, `sgd`, `features`, then `metrics`."""
