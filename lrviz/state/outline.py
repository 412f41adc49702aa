"""How a lesson's chapters and scenes are numbered, and how long it is planned to take."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from lrviz.state.document import Document
from lrviz.state.scene import Scene

_OWN_NUMBER = re.compile(
    r"""
    \(?\d+(?![\da-z%])                                      # 3 Trees, but not 3D
    | (chapter|ch\.?|part|section|lecture|week|unit)\s*\d   # Chapter 3
    | [IVX]+\.\s                                            # III. Trees
    | 第\s*[\d一二三四五六七八九十]+\s*[章节讲课部周]
    | [一二三四五六七八九十]+、
    """,
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True)
class Place:
    """Of a scene among those that are not hidden."""

    number: int | None  # from 1; a hidden scene has none
    count: int


class Chapter(NamedTuple):
    """Scenes in a row that have the same chapter name."""

    name: str  # as it is stored, and so not translated
    number: int | None
    indices: range


def place_of(document: Document, index: int) -> Place:
    visible = [at for at, scene in enumerate(document.scenes) if not scene.slide.is_hidden]
    number = visible.index(index) + 1 if index in visible else None
    return Place(number, len(visible))


def chapters_of(document: Document) -> list[Chapter]:
    """A chapter is counted if it has a name and a scene that is not hidden.

    One whose name starts with a number of its own is given no second one.
    """
    chapters = []
    count = 0
    last_counted = ""  # a chapter that only hidden scenes interrupt goes on under its number
    start = 0
    for name, group in groupby(document.scenes, key=lambda scene: scene.slide.chapter):
        scenes = list(group)
        is_counted = bool(name) and not all(scene.slide.is_hidden for scene in scenes)
        if is_counted and name != last_counted:
            count += 1
            last_counted = name
        number = count if is_counted and not _OWN_NUMBER.match(name) else None
        chapters.append(Chapter(name, number, range(start, start + len(scenes))))
        start += len(scenes)
    return chapters


def chapter_number(document: Document, index: int) -> int | None:
    """To write before the name of that scene's chapter. None if the name stands alone."""
    for chapter in chapters_of(document):
        if index in chapter.indices:
            return chapter.number
    return None


def numbered(number: int | None, name: str) -> str:
    """A heading, such as "2  Batches"."""
    return name if number is None else f"{number}  {name}"


def minutes_of(scenes: Iterable[Scene]) -> float:
    """Hidden scenes do not count."""
    return sum((scene.slide.minutes for scene in scenes if not scene.slide.is_hidden), 0.0)


def planned_minutes(document: Document, before: int | None = None) -> float:
    """Of the whole lesson, or of the scenes before that index."""
    return minutes_of(document.scenes[:before])
