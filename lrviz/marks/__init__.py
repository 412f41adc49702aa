"""Where each line, arrow and mark of a view lies: pure functions that need no Qt."""
