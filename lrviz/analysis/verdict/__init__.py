"""The verdict on a finished run."""
