"""Where each line, arrow and mark of a view lies: pure functions that need no Qt.

A place is an x and a y in a plot's own numbers, and a path is (n, 2) places. A `Frame` turns
them into pixels.
"""
