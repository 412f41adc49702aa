"""The engine: numpy and scikit-learn, with no Qt and no files."""
