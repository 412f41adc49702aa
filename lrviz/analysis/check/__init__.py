"""Judging the steps of a student's own gradient descent. Start with `report`.

A `Candidate` says which gradient each step followed: a rule, a `Reading` of the rows, and a
`Batching`. An `Update` says how the gradient became the step. Candidates are ranked on the first
few steps, and the constants of an update are solved for by least squares. The `Judge` weighs the
fits that the `Search` finds.
"""
