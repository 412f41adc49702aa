"""From a table to points: which column plays which role, and the rows that can be used."""
