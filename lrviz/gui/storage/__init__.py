"""The window's dealings with files."""
