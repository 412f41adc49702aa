"""Judging the steps of a student's own gradient descent."""
