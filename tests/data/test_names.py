import pytest

from lrviz.data.names import place_of


@pytest.mark.parametrize(
    ("name", "names", "place"),
    [
        ("income", ("Age", "Income"), 1),
        ("body  mass", ("Body Mass", "age"), 0),
        ("x–ray", ("age", "X-ray\u200b"), 1),
        ("ａｇｅ", ("age",), 0),
        ("a", ("A", "a"), 1),
        ("age", ("Age", "AGE"), None),
        ("age", ("wage", "ages"), None),
    ],
)
def test_a_name_is_found_by_its_spelling_or_as_the_only_one_like_it(name, names, place):
    assert place_of(name, names) == place
