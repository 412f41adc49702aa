"""Watch logistic regression learn."""

__version__ = "3.0.0"
