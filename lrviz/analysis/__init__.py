"""What can be found out about a run from its points."""
