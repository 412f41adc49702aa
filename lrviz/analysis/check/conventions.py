"""The conventions that a student's steps follow, as data and in words."""

from dataclasses import dataclass, replace
from typing import Literal

from lrviz.analysis.check.batching import Ending, Order
from lrviz.analysis.check.readings import Reading
from lrviz.analysis.check.steps import Steps
from lrviz.analysis.check.tracks import Fit
from lrviz.analysis.check.updates import NEVER, Fall, Update
from lrviz.base.i18n import tr, tr_later
from lrviz.base.numbers import exact, rounded
from lrviz.data.names import Names

_MOST_DIGITS = 12
_SCALINGS = {
    "none": tr_later("unscaled columns"),
    "each": tr_later("standardised columns"),
    "shared": tr_later("centred columns with one shared scale"),
    "sample": tr_later("columns standardised with ddof = 1"),
    "0..1": tr_later("columns scaled to 0…1"),
    "-1..1": tr_later("columns scaled to −1…1"),
}
_ORDERS = {
    "all": tr_later("all the points at each step"),
    "random": tr_later("lrviz's random batches of {size:,}"),
    "file": tr_later("batches of {size:,} in file order"),
    "any": tr_later("one row at a time, in an order of your own"),
}
_ENDINGS = {
    "summed": tr_later("a sum over each batch"),
    "summed-penalty": tr_later("a sum over each batch"),
    "dropped": tr_later("the rows after the last full batch left out"),
    "wrapped": tr_later("batches that wrap round the end of the file"),
}
_FALLS = {
    "geometric": tr_later("a learning rate that falls as {rate}^t"),
    "inverse": tr_later("a learning rate that falls as 1/(1 + {rate}·t)"),
    "root": tr_later("a learning rate that falls as 1/√(1 + {rate}·t)"),
}


@dataclass(frozen=True)
class Conventions:
    """In lrviz's terms. Those from `method` on are None where no fit reaches the last step."""

    scaling: str
    units: Literal["scaled", "data"]
    bias: Literal["first", "last"]
    positive: str  # the class that is 1
    loss_column: bool
    transposed: bool
    method: Literal["gradient-descent", "newton"] | None = None
    has_start: bool | None = None
    batch_size: int | None = None
    batch_order: Order | None = None
    last_batch: Ending | None = None
    alpha: float | None = None  # of the first step, on the mean gradient
    l2: float | None = None
    penalised_bias: bool | None = None
    momentum: float | None = None
    alpha_falls: Fall | None = None
    fall_rate: float | None = None
    fall_every: int | None = None


def conventions_of(reading: Reading, fit: Fit | None, steps: Steps, names: Names) -> Conventions:
    is_in_data_units = reading.units.is_plain
    of_the_rows = Conventions(
        scaling=reading.scaling.name,
        units="data" if is_in_data_units else "scaled",
        bias="first" if reading.bias_first else "last",
        positive=names.classes[0 if reading.red_is_1 else 1],
        loss_column=steps.has_loss,
        transposed=steps.is_transposed,
    )
    if not fit or not fit.is_complete:
        return of_the_rows
    candidate = fit.candidate
    update = _with_fewest_digits(fit.polished())
    falls = update.fall != "none"
    every = update.first_cut - 1 if update.every == NEVER else update.every
    return replace(
        of_the_rows,
        method="newton" if candidate.rule.uses_the_hessian else "gradient-descent",
        has_start=not candidate.lacks_start,
        batch_size=candidate.batching.size,
        batch_order=candidate.batching.order,
        last_batch=candidate.batching.ending,
        alpha=rounded(update.alpha, _MOST_DIGITS),
        l2=rounded(update.decay * len(reading.y), _MOST_DIGITS),
        penalised_bias=update.shrinks_the_bias and update.decay > 0,
        momentum=update.momentum,
        alpha_falls=update.fall,
        fall_rate=update.rate if falls else None,
        fall_every=every if falls else None,
    )


def _with_fewest_digits(fit: Fit) -> Update:
    """The shortest constants that still fit, which are likely to be those that were typed."""
    update = fit.update
    for name in reversed(update.unknowns):
        unit = len(fit.candidate.reading.y) if name == "decay" else 1  # λ is decay · m
        for digits in range(1, _MOST_DIGITS):
            short = rounded(getattr(update, name) * unit, digits) / unit
            if refitted := fit.with_update(update.fixing(**{name: short})):
                update = refitted.update
                break
    return update


def reading_in_words(conventions: Conventions, reading: Reading) -> list[str]:
    words = [tr(_SCALINGS[conventions.scaling])]
    if reading.is_unscaled_again and conventions.units == "data":
        words.append(tr("weights in the data's units"))
    words.append(tr("the bias first") if reading.bias_first else tr("the bias last"))
    if reading.red_is_1:
        words.append(tr("“{name}” as class 1", name=conventions.positive))
    if conventions.transposed:
        words.append(tr("a column for each step"))
    if conventions.loss_column:
        words.append(tr("the loss after the weights"))
    return words


def training_in_words(conventions: Conventions) -> list[str]:
    words = []
    if conventions.method == "newton":
        words.append(tr("Newton's method"))
    elif conventions.batch_order == "file" and conventions.batch_size == 1:
        words.append(tr("one row at a time, in file order"))
    elif conventions.batch_order:
        words.append(tr(_ORDERS[conventions.batch_order], size=conventions.batch_size))
    if conventions.last_batch in _ENDINGS:
        words.append(tr(_ENDINGS[conventions.last_batch]))
    if conventions.has_start is False:
        words.append(tr("no row for the start"))
    if conventions.l2:
        words.append(tr("regularisation λ = {l2}", l2=exact(conventions.l2)))
    if conventions.penalised_bias:
        words.append(tr("the bias regularised too"))
    if conventions.momentum:
        words.append(tr("momentum {momentum}", momentum=exact(conventions.momentum)))
    if conventions.alpha_falls and conventions.fall_rate is not None:
        fall = tr(_FALLS[conventions.alpha_falls], rate=exact(conventions.fall_rate))
        if conventions.fall_every != 1:
            every = conventions.fall_every
            fall = tr("{fall}, where t rises every {every:,} steps", fall=fall, every=every)
        words.append(fall)
    return words
