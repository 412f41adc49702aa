"""The maths written out for people."""
