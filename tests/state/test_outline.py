"""Chapters and scenes are numbered by their place, and hidden scenes do not count."""

from dataclasses import replace

import pytest

from lrviz.files.lesson import open_lesson
from lrviz.state.document import Document
from lrviz.state.outline import Place, chapter_number, numbered, place_of, planned_minutes
from lrviz.state.slide import Slide

LESSON = open_lesson()


def lesson_of(*chapters, hidden=()):
    """Each scene takes a minute more than the one before."""
    slides = [
        Slide(chapter, minutes=index + 1, is_hidden=index in hidden)
        for index, chapter in enumerate(chapters)
    ]
    scenes = tuple(replace(LESSON.scene, slide=slide) for slide in slides)
    return Document(scenes[0], scenes)


def numbers(document):
    return [chapter_number(document, index) for index in range(len(document.scenes))]


def test_chapters_are_numbered_by_their_place():
    assert numbers(lesson_of("", "B", "B", "A", "", "B")) == [None, 1, 1, 2, None, 3]
    assert sorted(set(numbers(LESSON))) == list(range(1, max(numbers(LESSON)) + 1))
    assert chapter_number(Document(LESSON.scene), 0) is None


def test_a_hidden_chapter_leaves_no_gap():
    assert numbers(lesson_of("A", "A", "B", "C", hidden={0, 2})) == [1, 1, None, 2]
    assert numbers(lesson_of("A", "B", "A", "C", hidden={1})) == [1, None, 1, 2]


@pytest.mark.parametrize(
    "name",
    ["3 Trees", "3. Trees", "3.1 Trees", "3决策树", "Chapter 3: Trees", "III. Trees", "第三章 树"],
)
def test_a_name_with_its_own_number_gets_no_second(name):
    document = lesson_of("A", name, "B")
    assert numbers(document) == [1, None, 3]
    assert numbered(chapter_number(document, 1), name) == name


@pytest.mark.parametrize("name", ["3D views", "95% intervals", "L2", "Partial sums", "一条直线"])
def test_other_names_are_numbered(name):
    assert numbered(chapter_number(lesson_of(name), 0), name) == f"1  {name}"


def test_hidden_scenes_have_no_number_and_take_no_time():
    document = lesson_of("A", "A", "A", "A", hidden={1})
    places = [place_of(document, index) for index in range(4)]
    assert places == [Place(1, 3), Place(None, 3), Place(2, 3), Place(3, 3)]
    assert [planned_minutes(document, before) for before in (0, 2, 3, None)] == [0, 1, 4, 8]
