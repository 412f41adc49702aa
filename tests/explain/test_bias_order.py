import pytest

from lrviz.data.notation import NOTATIONS, USUAL
from lrviz.explain.latex import Declined, mathml_of
from lrviz.explain.plain_text import plain_text


@pytest.mark.parametrize(
    ("latex", "in_w", "in_theta"),
    [
        (r"z = \plusbias{\weight_1 x_1}{\bias}", "z = w₁x₁ + b", "z = θ₀ + θ₁x₁"),
        (r"\plusbias {-2 x} {3} = 0", "−2x + 3 = 0", "3 − 2x = 0"),
        (r"\plusbias{x}{-3}", "x − 3", "−3 + x"),
        (r"\plusbias{\frac{x}{2}}{\plusbias{a}{c}}", "x/2 + a + c", "c + a + x/2"),
        (r"\plusbias{\{x\}}{1}", "{x} + 1", "1 + {x}"),
    ],
)
def test_a_sum_has_its_bias_where_the_notation_has_it(latex, in_w, in_theta):
    assert plain_text(f"${latex}$", USUAL) == in_w
    assert plain_text(f"${latex}$", NOTATIONS["theta"]) == in_theta


@pytest.mark.parametrize("latex", [r"\plusbias", r"\plusbias{x}", r"\plusbias x 1"])
def test_a_missing_argument_is_named(latex):
    with pytest.raises(Declined) as declined:
        mathml_of(latex)
    assert "lacks its argument" in declined.value.reason
