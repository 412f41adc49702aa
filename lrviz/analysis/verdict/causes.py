"""Why a run ended as it did."""

from enum import Enum, unique

from lrviz.base.i18n import tr_later


@unique
class Cause(Enum):
    """A cause is known by its name. Its value is its sentence, whose fields `judge` fills in."""

    # The run got as far as it could.
    SEPARABLE = tr_later(
        "Every training point is on its right side, so no best weights exist: they would "
        "grow for ever unless regularisation held them."
    )
    ALL_RIGHT = tr_later("Every training point is on its right side.")
    PARTLY_SEPARABLE = tr_later(
        "Some points can be put on their right side at no cost to the others, so there is "
        "no best weight for {unbounded}: it would grow for ever without regularisation."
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

    # A setting made it fall short.
    PENALTY = tr_later(
        "Alpha is too large for the regularisation: α·λ/m is {strain}, and must be under 2."
    )
    SCALE = tr_later(
        "The columns differ in scale or sit off centre, so no learning rate suits all the weights."
    )
    TOO_LARGE = tr_later("Alpha is too large: the steps jump over the minimum.")
    NOISY = tr_later("Each small batch pulls its own way, so the weights do not settle.")
    SORTED = tr_later(
        "The rows are sorted by class, so batches in file order pull one way and then the other."
    )
    LUCKY = tr_later(
        "Batches that barely moved the loss fired the stop rule at step {step}, {gap} short."
    )
    FROZEN = tr_later("Annealing shrank alpha to {alpha} while the loss was still {gap} too high.")
    SLOW = tr_later("At step {step} the loss was still {gap} above the best possible.")

    # Newton's method fell short.
    OVERSHOT = tr_later(
        "Newton's method overshot: far from the best fit the loss hardly curves, "
        "so a step that divides by the curvature is much too long."
    )
    NO_CURVATURE = tr_later(
        "At these weights the probabilities are 0 or 1, so the loss has no curvature "
        "for Newton's method to go by."
    )
    LOST_DIGITS = tr_later(
        "The columns differ in scale or sit off centre, which leaves the Hessian too few digits."
    )
    HASTY = tr_later("The loss threshold stopped the run at step {step}, {gap} short.")

    # The steps were taken elsewhere, so no cause is known.
    ROSE = tr_later("The loss has risen to {loss}.")
    OVERFLOWED = tr_later("After step {step} the numbers overflow.")

    # The problem is a hard one.
    THIN_GAP = tr_later("A thin gap parts the classes, and descent is slow to find it.")
    RARE_CLASS = tr_later(
        "Few batches hold a point of the rare class, so descent ends {gap} short."
    )
    HIGH_POWERS = tr_later(
        "High powers make the loss steep one way and flat another, so descent ends {gap} short."
    )

    # The columns have a flaw.
    EXTREME = tr_later(
        "The extreme value {value} of {column}, in row {row} of the points, "
        "squeezes the column's other values together."
    )
    COPIES = tr_later(
        "The columns {copies} are copies, so the points cannot tell their weights apart."
    )
    NEAR_COPIES = tr_later(
        "The columns {copies} are nearly copies, so descent is slow to tell their weights apart."
    )

    # The steps were taken by a variant, a rival or a mistaken rule.
    RULE_ARRIVED = tr_later("The rule “{rule}” {difference}, yet this run got there all the same.")
    RULE_CLOSE = tr_later("The rule “{rule}” {difference}, and it ended a little off the best fit.")
    RULE_SHORT = tr_later(
        "The rule “{rule}” {difference}, and it left the loss at {loss}, where the best is {best}."
    )
    RULE_DIVERGED = tr_later("The rule “{rule}” {difference}, and it drove the loss up to {loss}.")
    RULE_OVERFLOWED = tr_later("The rule “{rule}” {difference}, and it made the numbers overflow.")
    RULE_UNKNOWN = tr_later("The rule “{rule}” {difference}, so it may have missed the best fit.")
