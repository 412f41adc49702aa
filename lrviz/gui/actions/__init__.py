"""The commands: each one's words, key and deed in one place."""
