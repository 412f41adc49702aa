"""Watch logistic regression learn."""

__version__ = "1.0.0"
