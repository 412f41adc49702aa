"""Version 2 wrote minutes into a scene's notes, and numbers into the chapters' names."""

import json
import re
import tomllib

import pytest

from lrviz.files.documents import load_document
from lrviz.files.lesson import FOLDER
from lrviz.state.outline import chapter_number, numbered
from tests.examples import RELEASED

OLD_WORDS = tomllib.loads((FOLDER / "old-words.toml").read_text("utf-8"))
OLD_NOTES = [text for text in OLD_WORDS if text.endswith(" min)")]
OLD_CHAPTERS = [text for text in OLD_WORDS if re.match(r"\d+  ", text)]


@pytest.fixture
def opened(tmp_path):
    def open_with(key, texts):
        """A lesson of version 2, with a built-in scene for each text."""
        content = json.loads((RELEASED / "document-2.lrviz").read_bytes())
        scene = content["scenes"][0]
        content["scenes"] = [scene | {"slide": scene["slide"] | {key: text}} for text in texts]
        (tmp_path / "old.lrviz").write_text(json.dumps(content))
        return load_document(tmp_path / "old.lrviz")

    return open_with


def test_built_in_notes_hand_their_minutes_over_in_both_languages(opened):
    slides = [scene.slide for scene in opened("notes", OLD_NOTES).scenes]
    assert (len(slides), sum(slide.minutes for slide in slides)) == (51, 90)
    for slide, old in zip(slides, OLD_NOTES, strict=True):
        assert old == f"{slide.notes} ({slide.minutes:g} min)"
        assert OLD_WORDS[old] == f"{slide.in_chinese.notes}（{slide.minutes:g} 分钟）"


def test_edited_notes_stay_whole(opened):
    notes = ["Mine. (4 min) And more.", "我的。（3 分钟）", "None given."]
    slides = [scene.slide for scene in opened("notes", notes).scenes]
    assert [slide.notes for slide in slides] == notes
    assert [slide.minutes for slide in slides] == [4, 3, 0]


def test_no_chapter_shows_two_numbers(opened):
    document = opened("chapter", [*OLD_CHAPTERS, "3 Trees"])
    english = []
    chinese = []
    for index, scene in enumerate(document.scenes):
        number = chapter_number(document, index)
        english.append(numbered(number, scene.slide.chapter))
        chinese.append(numbered(number, scene.slide.in_chinese.chapter))
    assert english == [*OLD_CHAPTERS, "3 Trees"]
    assert chinese == [*map(OLD_WORDS.get, OLD_CHAPTERS), "3 Trees"]
