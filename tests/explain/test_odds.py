import pytest

from lrviz.analysis.coefficients import Coefficient
from lrviz.data.basis import Basis
from lrviz.data.names import Category, Names
from lrviz.explain.odds import in_words, ratio_texts

HOURS = Names(("hours",), ("fail", "pass"), "result")
SHIP = Names(("Sex=male", "Fare"), label="Survived", categories=(Category("Sex", ("f", "m"), 0),))


@pytest.mark.parametrize(
    ("names", "degree", "place", "row", "words"),
    [
        (
            HOURS,
            1,
            0,
            Coefficient(1.504645, 0.628721),
            "Each further unit of hours multiplies the odds of “pass” by 4.5 "
            "(95% confidence interval 1.3 to 15).",
        ),
        (HOURS, 1, 0, Coefficient(1504.645, 628.721), "Each rise of 0.0001 in hours"),
        (HOURS, 1, 1, Coefficient(-4.08, 1.76), "Where hours = 0, the odds of “pass” are 0.017"),
        (HOURS, 1, 1, Coefficient(-4080, 1760), "are e^−4080"),
        (HOURS, 2, 1, Coefficient(1, 1), "the term x₁² multiplies the odds of “pass” by 2.7"),
        (HOURS, 1, 0, Coefficient(1, withheld="The reason."), "The reason."),
        (
            SHIP,
            1,
            0,
            Coefficient(-2.638, 0.222),
            "Sex = m, against f, multiplies the odds of Survived = 1 by 0.072 "
            "(95% confidence interval 0.046 to 0.11), with the other columns fixed.",
        ),
        (SHIP, 1, 1, Coefficient(0.0014, 0.0025), "Each rise of 100 in Fare multiplies"),
        (SHIP, 1, 2, Coefficient(1, 1), "Where Sex = f, Fare = 0, the odds"),
    ],
)
def test_a_row_in_words(names, degree, place, row, words):
    basis = Basis.plain(len(names.features), degree, names.groups)
    assert words in in_words(names, basis, place, row)


@pytest.mark.parametrize(
    ("weight", "reach", "texts"),
    [
        (0.04, 0.0004, ("1.0408", "1.0404", "1.0412")),
        (0.8973, 0.0175, ("2.45", "2.41", "2.50")),
        (0.01636, 0.0035, ("1.016", "1.013", "1.020")),
        (-4e-5, 2e-5, ("0.99996", "0.99994", "0.99998")),
        (0.3, 0.29, ("1.35", "1.01", "1.80")),
        (-0.007, 1.554, ("0.99", "0.21", "4.7")),
        (-35, 7, ("6.3e−16", "5.7e−19", "6.9e−13")),
    ],
)
def test_an_interval_has_a_width_and_a_sure_effect_is_not_1(weight, reach, texts):
    assert ratio_texts(weight, reach) == texts


def test_an_interval_grows_with_the_rise_that_it_is_given_for():
    words = in_words(HOURS, Basis.plain(1, 1, ()), 0, Coefficient(best=0.0005, error=0.0001))
    # e to the 1,000 × (0.0005, and 1.96 errors either side)
    assert "rise of 1,000" in words and "by 1.6 " in words and "1.4 to 2.0" in words
