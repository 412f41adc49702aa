import pytest

from lrviz.base.numbers import parse_number, scientific


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("0,5", 0.5),
        (" 0.5", 0.5),
        ("1e-5", 1e-5),
        ("−2", -2),
        ("０。５", 0.5),
        ("nan", None),
        ("1e999", None),
        ("x", None),
    ],
)
def test_numbers_as_people_type_them(text, number):
    assert parse_number(text) == number


def test_an_exponent_keeps_its_last_digit():
    assert [scientific(number, 1) for number in (5, 5e6, 5e-10)] == ["5e0", "5e6", "5e−10"]
