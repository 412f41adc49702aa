"""The controls round the views."""
