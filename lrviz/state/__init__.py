"""The app's immutable state."""
