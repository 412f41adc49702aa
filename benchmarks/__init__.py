"""Speed, measured through the real window and the real command: `make bench`."""
