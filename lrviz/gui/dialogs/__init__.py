"""Dialogs. Each is opened without blocking, and hands its answer to a callback."""
