"""The sentences that say why a run ended as it did. `judge` fills in their fields."""

from lrviz.base.i18n import tr_later

SEPARABLE = tr_later(
    "Every training point is on its right side, so no best weights exist: "
    "they would grow for ever unless a penalty λ held them."
)
PARTLY_SEPARABLE = tr_later(
    "Some points can be put on their right side at no cost to the others, "
    "so there is no best weight for {unbounded}: it would grow for ever without a penalty λ."
)
CONVERGED = tr_later("The loss is {loss}, and the best possible is {best}.")
CLOSE = tr_later(
    "It predicts about as well as the best fit, but the weight of {term} is {weight}, "
    "where the best is {best_weight}."
)
CLOSE_BUT_BIAS = tr_later(
    "It predicts about as well as the best fit, but the bias is {weight}, "
    "where the best is {best_weight}."
)
UNKNOWN = tr_later(
    "The loss is {loss}. Floating point has too few digits to find the best fit here, "
    "so the run cannot be judged."
)

# The run did what it could, but its result is of little use.
OVERFITTING = tr_later("It overfits: the held-out loss has risen from {lowest} to {held}.")
TOO_STIFF = tr_later("Even the best boundary of this degree is hardly better than guessing.")
NO_SIGNAL = tr_later(
    "Even the best boundary is no better than chance would make it: "
    "these columns say little about the class."
)
HELD_BACK = tr_later("The penalty holds the weights so near 0 that every p is close to a guess.")

# The run fell short.
PENALTY = tr_later("Alpha is too large for the penalty: α·λ/m is {strain}, and must be under 2.")
SCALE = tr_later(
    "The columns differ in scale or sit off centre, so no alpha suits all the weights."
)
TOO_LARGE = tr_later("Alpha is too large: the steps jump over the minimum.")
NOISY = tr_later("Each small batch pulls its own way, so the weights do not settle.")
LUCKY = tr_later(
    "Batches that barely moved the loss fired the stop rule at step {step}, {gap} short."
)
FROZEN = tr_later("Annealing shrank alpha to {alpha} while the loss was still {gap} too high.")
THIN_GAP = tr_later("A thin gap parts the classes, and descent is slow to find it.")
RARE_CLASS = tr_later("Few batches hold a point of the rare class, so descent ends {gap} short.")
HIGH_POWERS = tr_later(
    "High powers make the loss steep one way and flat another, so descent ends {gap} short."
)
SLOW = tr_later("At step {step} the loss was still {gap} above the best possible.")

# The columns.
EXTREME = tr_later(
    "The extreme value {value} of {column}, in row {row} of the points, "
    "squeezes the column's other values together."
)
COPIES = tr_later("The columns {copies} are copies, so the points cannot tell their weights apart.")
NEAR_COPIES = tr_later(
    "The columns {copies} are nearly copies, so descent is slow to tell their weights apart."
)
