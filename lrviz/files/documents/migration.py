"""From the scenes of earlier versions to today's.

Runs and datasets have only gained keys, whose defaults are what those versions meant.
"""

import re
import tomllib
from functools import cache

import msgspec

from lrviz.explain.markup import escaped
from lrviz.files.documents.schema import Json, converted
from lrviz.files.envelope import Strict
from lrviz.files.resources import RESOURCES
from lrviz.state.slide import Slide

# Version 2 wrote a built-in chapter's number before its name, and a scene's minutes in its notes.
_CHAPTER_NUMBER = re.compile(r"^\d+  ")
_MINUTES = re.compile(r" ?[(（](\d{1,2}) (?:min|分钟)[)）]")


class _Staging(Strict):
    """What version 1 had in place of a display and a slide."""

    bounds: list[float]
    panel: str | None
    layers: list[str]
    controls: list[str]
    pace: float | None  # null is auto, and 0 is max
    log_loss: bool
    log_steps: bool
    axes: list[int]
    sigmoid: bool
    held_scores: bool
    plays: bool
    caption: str


class _OldLine(Strict):
    """A line of the board in version 2."""

    text: str
    remark: str = ""
    is_code: bool = False


class _OldTexts(msgspec.Struct):
    """Those parts of a slide of version 2 that had no markup, and now have."""

    caption: str = ""
    closing_caption: str = ""
    board: tuple[_OldLine, ...] = ()


def migrated(scene: Json, version: int, *, is_in_lesson: bool) -> Json:
    if version < 2:
        scene = _to_version_2(scene, is_in_lesson)
    if version < 3:
        scene = _to_version_3(_with_markup(scene))
    return scene


def _to_version_2(scene: Json, is_in_lesson: bool) -> Json:
    kept = dict(scene)
    old = msgspec.convert(kept.pop("staging", None), _Staging)
    display = {
        "panel": old.panel or "side",
        "pace": "auto" if old.pace is None else old.pace or "max",
        "bounds": old.bounds,
        "layers": [*old.layers, "shading"],
        "log_loss": old.log_loss,
        "log_steps": old.log_steps,
        "landscape_axes": old.axes,
        "sigmoid": old.sigmoid,
        "held_out_scores": old.held_scores,
    }
    slide = {
        "caption": old.caption,
        "plays": old.plays,
        "views": ["canvas", "loss", old.panel] if old.panel and is_in_lesson else [],
        "controls": old.controls,
        "dividers": [0.5, 0.5, 0.5],
    }
    return kept | {"display": display, "slide": slide}


def _with_markup(scene: Json) -> Json:
    """Lines gain their kind, and a dollar sign stays one unless it is plainly round a formula."""
    old = msgspec.convert(scene.get("slide"), _OldTexts)
    board = [
        {
            "text": line.text,
            "remark": escaped(line.remark),
            "kind": "code" if line.is_code else "formula",
        }
        for line in old.board
    ]
    changes = {
        "caption": escaped(old.caption),
        "closing_caption": escaped(old.closing_caption),
        "board": board,
    }
    return scene | {"slide": scene["slide"] | changes}


def _to_version_3(scene: Json) -> Json:
    """Built-in words gain their Chinese, which earlier releases looked up by the English.

    Built-in chapters lose their number, and built-in notes their minutes. Edited words stay whole.
    """
    slide = converted(scene.get("slide"), Slide)
    old_words = _old_words()
    # A user's own title can happen to be a built-in one. Whole sentences cannot.
    sentences = slide.caption, slide.closing_caption, slide.notes
    is_built_in = any(sentence in old_words for sentence in sentences)
    words = slide.words if is_built_in else [slide.chapter]
    chinese = {text: old_words[text] for text in words if text in old_words}
    changes: Json = {"chinese": chinese}
    for name, dropped in (("chapter", _CHAPTER_NUMBER), ("notes", _MINUTES)):
        old_text = getattr(slide, name)
        if old_text in chinese:
            new_text = dropped.sub("", old_text)
            chinese[new_text] = dropped.sub("", chinese.pop(old_text))
            changes[name] = new_text
    minutes = _MINUTES.search(slide.notes)
    if is_built_in and minutes:
        changes["minutes"] = int(minutes[1])
    return scene | {"slide": scene["slide"] | changes}


@cache
def _old_words() -> dict[str, str]:
    return tomllib.loads((RESOURCES / "lesson" / "old-words.toml").read_text("utf-8"))
