"""A run of gradient descent, recorded step by step."""
