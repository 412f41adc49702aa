"""The sentence that opens the verdict while a rule other than the standard one is on."""

from lrviz.base.i18n import tr, tr_later
from lrviz.training.settings import SPECS

_DIFFERENCES = {
    "squared-error": tr_later(
        "descends the squared error, which is nearly flat where a point is confidently wrong"
    ),
    "no-sigmoid": tr_later("fits the score itself to 0 and 1, as a least-squares line does"),
    "perceptron": tr_later("learns only from points on the wrong side, however near the rest are"),
    "no-bias": tr_later("never moves the bias"),
    "sum": tr_later("sums over the batch without dividing by its size, which lengthens each step"),
    "ascent": tr_later("adds the gradient instead of subtracting it, which leads uphill"),
    "flipped-sigmoid": tr_later("takes the probability of red for that of green"),
    "no-exp": tr_later("uses 1/(1 + z) for the sigmoid, which is no probability"),
    "one-by-one": tr_later("works out each weight's step from the weights already changed"),
    "collapsed": tr_later("sums the gradient to one number, which moves all the weights alike"),
    "penalised-bias": tr_later("lets the penalty λ shrink the bias too"),
}


def words_for(rule: str) -> dict[str, str]:
    """The fields of these sentences, in the present language."""
    if rule == "standard":
        return {}
    return {"rule": SPECS["rule"].show(rule), "difference": tr(_DIFFERENCES[rule])}
