"""Students' programs, right and wrong, in plain numpy. They share no code with lrviz."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import nnls

# lrviz has a rule of the same name for each of these.
WRONG_RULES = [
    "squared-error",
    "no-sigmoid",
    "perceptron",
    "no-bias",
    "ascent",
    "flipped-sigmoid",
    "no-exp",
    "one-by-one",
    "collapsed",
    "penalty-sign",
    "signed-labels",
]
MISTAKES = [*WRONG_RULES, "sum", "penalised-bias"]  # in a lab, where the variants are wrong too
OTHER_BUGS = ["overwritten", "never-zeroed", "double-sigmoid", "one-jolt"]
# Right programs that cannot be reproduced from their steps.
HABITS = ["own-batches", "own-split", "own-scaling", "every-fifth-step", "adam", "nesterov"]


def update(rule, theta, A, y, rate, shrink, bias, on_bias=False):
    """One step. Column `bias` of A holds the 1s."""
    is_weight = np.arange(len(theta)) != bias
    penalised = is_weight | on_bias | (rule == "penalised-bias")
    if rule == "one-by-one":
        theta = theta.copy()
        for j in range(len(theta)):
            h = 1 / (1 + np.exp(-(A @ theta)))
            theta[j] -= rate * (np.mean((h - y) * A[:, j]) + shrink * theta[j] * penalised[j])
        return theta
    z = (A * theta).sum(axis=1)
    h = {
        "no-sigmoid": z,
        "perceptron": np.where(z < 0, 0.0, 1.0),
        "flipped-sigmoid": 1 / (1 + np.exp(z)),
        "no-exp": 1 / (1 + z),
        "double-sigmoid": 1 / (1 + np.exp(-1 / (1 + np.exp(-z)))),
        "clipped": 1 / (1 + np.exp(-z.clip(-20, 20))),
    }.get(rule, 1 / (1 + np.exp(-z)))
    miss = (h - y) * (h - h * h) if rule == "squared-error" else h - y
    if rule == "signed-labels":
        miss = h - np.where(y, 1, -1)
    if rule == "penalty-sign":
        shrink = -shrink
    slope = (A * miss[:, None]).mean(axis=0)
    slope += shrink * theta * penalised
    if rule == "newton":
        hessian = A.T @ np.diag(h * (1 - h)) @ A / len(y) + np.diag(shrink * penalised)
        return theta - np.linalg.pinv(hessian) @ slope
    slope = {
        "no-bias": slope * is_weight,
        "sum": slope * len(y),
        "ascent": -slope,
        "collapsed": slope.sum(),
    }.get(rule, slope)
    return theta - rate * slope


class Student:
    """`ddof` None leaves the columns raw. With `data_units`, the weights are written unscaled."""

    def __init__(
        self, x, y, rates, batches=None, l2=0, *, ddof=None, bias_first=False, data_units=False
    ):
        raw = np.c_[x, np.ones(len(x))]
        scale = np.eye(raw.shape[1])  # raw @ scale is standardised
        if ddof is not None:
            spread = x.std(axis=0, ddof=ddof)
            scale[:, :-1] /= spread
            scale[-1, :-1] = -x.mean(axis=0) / spread
        order = np.roll(np.arange(raw.shape[1]), int(bias_first))
        self.A, self.y, self.bias = (raw @ scale)[:, order], y, 0 if bias_first else x.shape[1]
        self.unscale = scale[np.ix_(order, order)] if data_units else np.eye(len(order))
        self.rates, self.batches, self.shrink = rates, batches, l2 / len(x)

    def step(self, rule, t, theta):
        rows = self.batches[t] if self.batches else slice(None)
        with np.errstate(all="ignore"):
            A, y = self.A[rows], self.y[rows]
            return update(rule, theta, A, y, self.rates[t], self.shrink, self.bias)

    def written_step(self, rule, t, row):
        return self.unscale @ self.step(rule, t, np.linalg.solve(self.unscale, row))

    def rows(self, rule, start):
        thetas = [np.array(start, float)]
        for t in range(len(self.rates)):
            thetas.append(self.step(rule, t, thetas[-1]))
        with np.errstate(all="ignore"):
            return np.array(thetas) @ self.unscale.T


@dataclass(frozen=True)
class Program:
    """A program with any mix of conventions, and at most one bug or habit."""

    x: np.ndarray
    y: np.ndarray
    alpha: float = 0.1
    steps: int = 40
    scaling: str = "standard"  # raw, standard, sample, 0..1 or -1..1
    data_units: bool = False
    bias_first: bool = False
    swaps_classes: bool = False
    batch: int | None = None
    order: str = "short"  # in file order: short, dropped or wrapped; or else shuffled
    sums: bool = False
    penalty: float = 0  # what multiplies the weights, beside the mean or the sum
    on_bias: bool = False
    momentum: float = 0
    velocity: str = "gradients"  # that it adds up: gradients, steps, or an average of gradients
    fall: str | None = None  # inverse, root, geometric or stairs
    fall_by: float = 0
    fall_every: int = 1
    counts_from: int = 0
    newton: bool = False
    clips: bool = False
    bug: str | None = None
    habit: str | None = None

    @property
    def scale(self):
        """The matrix that scales the columns, with the constant in its place."""
        x = self.x
        half_range = np.ptp(x, axis=0) / 2
        centre, width = {
            "raw": (0, np.ones(x.shape[1])),
            "standard": (x.mean(axis=0), x.std(axis=0)),
            "sample": (x.mean(axis=0), x.std(axis=0, ddof=1)),
            "0..1": (x.min(axis=0), 2 * half_range),
            "-1..1": (x.min(axis=0) + half_range, half_range),
        }[self.scaling]
        if self.habit == "own-scaling":
            centre = np.median(x, axis=0)
        matrix = np.diag([*1 / width, 1])
        matrix[-1, :-1] = -centre / width
        return np.roll(matrix, (1, 1), (0, 1)) if self.bias_first else matrix

    @property
    def A(self):
        ones = np.ones(len(self.x))
        return (np.c_[ones, self.x] if self.bias_first else np.c_[self.x, ones]) @ self.scale

    def batches(self):
        count = len(self.y)
        rng = np.random.default_rng(1)
        while True:
            if self.habit == "own-batches":
                yield rng.choice(count, count // 3, replace=False)
            elif self.habit == "own-split":
                yield np.arange(count // 5, count)
            elif self.batch is None:
                yield np.arange(count)
            elif self.order == "shuffled":
                yield from rng.permutation(count)[:, None]
            elif self.order == "wrapped":
                yield from np.tile(np.arange(count), self.batch).reshape(-1, self.batch)
            else:
                for first in range(0, count, self.batch):
                    if self.order == "short" or first + self.batch <= count:
                        yield np.arange(first, min(first + self.batch, count))

    def rate(self, t):
        t += self.counts_from
        if self.fall == "inverse":
            return self.alpha / (1 + self.fall_by * t)
        if self.fall == "root":
            return self.alpha / np.sqrt(t + 1)
        if self.fall in ("geometric", "stairs"):
            return self.alpha * self.fall_by ** (t // self.fall_every)
        return self.alpha

    def move(self, t, theta, last_move, A, rows):
        """The change of the weights in step t, counted from 0."""
        y = (1 - self.y if self.swaps_classes else self.y)[rows]
        rate = self.rate(t) * (len(rows) if self.sums else 1)
        shrink = self.penalty / (len(rows) if self.sums else 1)
        if self.velocity == "average":
            rate *= 1 - self.momentum
        carried = (1 if self.bug == "never-zeroed" else self.momentum) * last_move
        if self.velocity != "steps" and t:
            carried = carried * self.rate(t) / self.rate(t - 1)
        rule = "newton" if self.newton else self.bug or ("clipped" if self.clips else "standard")
        bias = 0 if self.bias_first else len(theta) - 1
        at = theta + carried if self.habit == "nesterov" else theta
        move = update(rule, at, A[rows], y, rate, shrink, bias, self.on_bias) - at + carried
        return move - theta if self.bug == "overwritten" else move

    def rows(self, start):
        """What it records, the start first."""
        A = self.A
        stride = 5 if self.habit == "every-fifth-step" else 1
        thetas = [np.array(start, float)]
        move = np.zeros(len(start))
        squares = 0
        with np.errstate(all="ignore"):
            for t, rows in zip(range(self.steps * stride), self.batches(), strict=False):
                move = self.move(t, thetas[-1], move, A, rows)
                taken = move
                if self.habit == "adam":
                    squares = 0.99 * squares + 0.01 * move**2
                    taken = 0.02 * move / np.sqrt(squares / (1 - 0.99 ** (t + 1)) + 1e-30)
                if self.bug == "one-jolt" and t == self.steps // 2:
                    taken = move + 0.3 * np.abs(thetas[-1]) + np.abs(move)
                thetas.append(thetas[-1] + taken)
            return np.array(thetas[::stride]) @ self.unscale.T

    @property
    def unscale(self):
        return self.scale if self.data_units else np.eye(len(self.scale))

    def shows_its_bug(self, rows, rounding, times):
        """Whether the rows are, so many times their rounding, off those without the bug.

        Those may have any learning rate, and any strength of the penalty that it has.
        """
        mended = replace(self, bug=None, clips=False)
        plain = replace(mended, momentum=0, penalty=0, velocity="steps")
        penalised = replace(plain, penalty=self.penalty)
        A = self.A
        unscale = self.unscale
        scale = np.linalg.inv(unscale)
        taken = []
        slopes = []
        allowed = []
        with np.errstate(all="ignore"):
            for t, batch in zip(range(len(rows) - 1), self.batches(), strict=False):
                if not np.abs(rows[t + 1]).max() < 1e30:
                    break

                def move(program, row, last_move=0, t=t, batch=batch):
                    last = scale @ (last_move + 0 * row)
                    return unscale @ program.move(t, scale @ row, last, A, batch)

                last_move = rows[t] - rows[max(t - 1, 0)]
                carried = move(mended, rows[t], last_move) - move(mended, rows[t])
                due = move(plain, rows[t])
                nudged = [move(penalised, rows[t] + nudge) for nudge in np.diag(rounding[t])]
                doubt = np.abs(np.array(nudged) - move(penalised, rows[t])).sum(axis=0)
                doubt += 1e-6 * (np.abs(due) + self.rate(t) * np.abs(unscale) @ np.abs(A).max(0))
                doubt += rounding[t + 1] + rounding[t]
                doubt += self.momentum * (rounding[t] + rounding[max(t - 1, 0)])
                taken.append(rows[t + 1] - rows[t] - carried)
                slopes.append(np.c_[due, move(penalised, rows[t]) - due])
                allowed.append(doubt)
        if not taken:
            return False
        allowed = np.concatenate(allowed)
        slopes = np.concatenate(slopes) / allowed[:, None]
        taken = np.concatenate(taken) / allowed
        return np.abs(taken - slopes @ nnls(slopes, taken)[0]).max() > times


def random_program(rng, bug=None, habit=None):
    """With its start."""
    count = int(rng.integers(12, 200))
    features = int(rng.integers(1, 6))
    y = rng.permutation(count) % 3 == 0 if rng.random() < 0.5 else rng.permutation(count) % 2 == 0
    x = rng.normal(size=(count, features)) + y[:, None] + rng.normal(0, 2, features)
    x *= 10 ** rng.uniform(-0.7, 1.5, features)

    def sometimes(share):
        return bool(rng.random() < share)

    def one_of(*choices):
        return choices[rng.integers(len(choices))]

    program = Program(
        x,
        y.astype(float),
        steps=int(rng.integers(12, 120)),
        scaling=one_of("raw", "raw", "standard", "standard", "sample", "0..1", "-1..1"),
        data_units=sometimes(0.15),
        bias_first=sometimes(0.5),
        swaps_classes=sometimes(0.15),
        sums=sometimes(0.25),
        on_bias=sometimes(0.3),
        clips=sometimes(0.2),
        bug=bug,
        habit=habit,
    )
    if sometimes(0.25):
        size = int(rng.integers(2, count))
        program = replace(program, batch=size, order=one_of("short", "short", "dropped", "wrapped"))
    elif sometimes(0.3):
        program = replace(program, batch=1, order=one_of("short", "shuffled"))
    if habit == "nesterov" or (bug != "never-zeroed" and sometimes(0.2)):
        velocity = one_of("gradients", "steps", "average")
        program = replace(program, momentum=one_of(0.5, 0.8, 0.9, 0.95), velocity=velocity)
    if sometimes(0.25):
        fall, by, every = one_of(
            ("inverse", one_of(0.01, 0.1, 1), 1),
            ("root", 0, 1),
            ("geometric", one_of(0.9, 0.99, 0.999), 1),
            ("stairs", one_of(0.1, 0.5, 0.8), one_of(5, 10, 25)),
        )
        program = replace(program, fall=fall, fall_by=by, fall_every=every)
        program = replace(program, counts_from=one_of(0, 0, 1))

    sizes = np.sqrt(np.mean(program.A**2, axis=0))
    rate = 10 ** rng.uniform(-1.7, 0.3) / sizes.max() ** one_of(1, 2)
    points = (program.batch or count) if program.sums else 1
    program = replace(program, alpha=float(f"{rate / points:.2g}"))
    if bug == "penalty-sign" or sometimes(0.3):
        program = replace(program, penalty=one_of(0.01, 0.1, 1 / count, 5 / count) / 2)
    start = one_of(0, 0.01, 0.5) * rng.normal(size=features + 1) / sizes
    if not bug and not habit and sometimes(0.08):
        plain = Program(x, program.y, 1, int(rng.integers(4, 9)), newton=True)
        kept = ("scaling", "data_units", "bias_first", "swaps_classes", "penalty", "on_bias")
        program = replace(plain, **{name: getattr(program, name) for name in kept})
    return program, start
