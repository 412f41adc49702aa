"""Points, from a table to the matrix that is trained on."""
