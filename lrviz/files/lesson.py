"""The built-in lesson. Its points and runs are a document; its words are text files beside it."""

import tomllib
from dataclasses import replace

import msgspec

from lrviz.files.documents import load_document
from lrviz.files.envelope import Strict
from lrviz.files.resources import RESOURCES
from lrviz.state.board import BoardLine
from lrviz.state.document import Document
from lrviz.state.scene import Scene

FOLDER = RESOURCES / "lesson"


class _Words(Strict):
    en: str = ""
    zh: str = ""


class _Line(Strict):
    formula: str = ""
    code: str = ""
    text: _Words = msgspec.field(default_factory=_Words)
    remark: _Words = msgspec.field(default_factory=_Words)


class _Scene(Strict):
    title: _Words
    caption: _Words
    notes: _Words
    minutes: float
    afterwards: _Words = msgspec.field(default_factory=_Words)
    board: tuple[_Line, ...] = ()


class _Chapter(Strict):
    chapter: _Words
    scenes: dict[str, _Scene]  # by the scene's identity


def open_lesson() -> Document:
    chapters: dict[str, _Chapter] = {}
    for path in FOLDER.glob("[0-9]*.toml"):
        chapter = msgspec.toml.decode(path.read_bytes(), type=_Chapter)
        chapters |= dict.fromkeys(chapter.scenes, chapter)
    chinese_names = tomllib.loads((FOLDER / "names.toml").read_text("utf-8"))
    scenes = tuple(
        _with_words(scene, chapters[scene.identity], chinese_names)
        for scene in load_document(FOLDER / "scenes.lrviz").scenes
    )
    return Document(scenes[0], scenes)


def _with_words(scene: Scene, chapter: _Chapter, chinese_names: dict[str, str]) -> Scene:
    names = scene.dataset.names
    own_names = [*names.features, *names.classes, names.label]
    chinese = {name: chinese_names[name] for name in own_names if name in chinese_names}

    def english(words: _Words) -> str:
        """The Chinese goes with it."""
        if words.en:
            chinese[words.en] = words.zh
        return words.en

    def board_line(line: _Line) -> BoardLine:
        remark = english(line.remark)
        if line.formula:
            return BoardLine(line.formula, remark)
        if line.code:
            return BoardLine(line.code, remark, "code")
        return BoardLine(english(line.text), remark, "text")

    written = chapter.scenes[scene.identity]
    board = tuple(map(board_line, written.board))
    slide = replace(
        scene.slide,
        chapter=english(chapter.chapter),
        title=english(written.title),
        caption=english(written.caption),
        closing_caption=english(written.afterwards),
        notes=english(written.notes),
        minutes=written.minutes,
        board=board,
        chinese=chinese,
    )
    return replace(scene, slide=slide)
