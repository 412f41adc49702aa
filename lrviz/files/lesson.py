"""The built-in lesson. Its points and runs are a document; its words are text files beside it."""

import tomllib
from dataclasses import replace
from functools import cache

import msgspec

from lrviz.base.typing import Progress, unwatched
from lrviz.files.envelope import Strict
from lrviz.files.opening import open_file
from lrviz.files.resources import RESOURCES
from lrviz.state.document import Document
from lrviz.state.slide import BoardLine, Slide

FOLDER = RESOURCES / "lesson"


class _Words(Strict):
    en: str = ""
    zh: str = ""


class _Line(Strict):
    formula: str = ""
    code: str = ""
    remark: _Words = msgspec.field(default_factory=_Words)


class _Scene(Strict):
    title: _Words
    caption: _Words
    notes: _Words
    afterwards: _Words = msgspec.field(default_factory=_Words)
    board: tuple[_Line, ...] = ()


class _Chapter(Strict):
    chapter: _Words
    scenes: dict[str, _Scene]


def open_lesson(progress: Progress = unwatched) -> Document:
    """In the document, each scene's title is the key of its words."""
    document, slides = open_file(FOLDER / "scenes.lrviz", progress), _slides("en")
    assert isinstance(document, Document)
    scenes = []
    for scene in document.scenes:
        shown = scene.slide
        slide = replace(
            slides[shown.title],
            plays=shown.plays,
            views=shown.views,
            controls=shown.controls,
            dividers=shown.dividers,
        )
        scenes.append(replace(scene, slide=slide))
    return Document(scenes[0], tuple(scenes))


@cache
def chinese_words() -> dict[str, str]:
    """By their English. Lessons that were saved with release 1.0.0 still hold its captions."""
    words: dict[str, str] = tomllib.loads((FOLDER / "captions-of-1.0.0.toml").read_text("utf-8"))
    for english, chinese in zip(_slides("en").values(), _slides("zh").values(), strict=True):
        words.update(zip(english.words, chinese.words, strict=True))
    return words


def _slides(language: str) -> dict[str, Slide]:
    def said(words: _Words) -> str:
        return str(getattr(words, language))

    return {
        key: Slide(
            chapter=said(chapter.chapter),
            title=said(scene.title),
            caption=said(scene.caption),
            closing_caption=said(scene.afterwards),
            notes=said(scene.notes),
            board=tuple(
                BoardLine(b.formula or b.code, said(b.remark), bool(b.code)) for b in scene.board
            ),
        )
        for chapter in _chapters()
        for key, scene in chapter.scenes.items()
    }


@cache
def _chapters() -> list[_Chapter]:
    return [
        msgspec.toml.decode(path.read_bytes(), type=_Chapter)
        for path in sorted(FOLDER.glob("[0-9]*.toml"))
    ]
