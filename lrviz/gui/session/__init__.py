"""What changes while a window is open."""
