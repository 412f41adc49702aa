"""Where the parts of the window go."""
