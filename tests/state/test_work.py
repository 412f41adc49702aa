"""Earlier work never undoes later work, and the clicker keeps to its order."""

from dataclasses import replace
from pathlib import Path

from lrviz.data.dataset import Dataset
from lrviz.data.names import Names
from lrviz.state.board import BoardLine
from lrviz.state.clicker import Press, next_press, one_stage_on
from lrviz.state.document import Document
from lrviz.state.renaming import NameTranslator
from lrviz.state.slide import Slide
from lrviz.state.work import File, State, Work
from tests.examples import X, Y, scene_of


def lesson_of(*slides):
    scenes = tuple(replace(scene_of(), slide=slide) for slide in slides)
    return Document(scenes[0], scenes)


def test_work_whose_file_was_saved_over_loses_its_name():
    path = Path("a.lrviz")
    earlier = Work(Document(scene_of()), File(path, "old"))
    later = Work(Document(scene_of()), File())
    state = State(later, (earlier,)).after_saving(replace(later.file, path=path))
    assert (state.work.file.path, state.set_aside[0].file.path) == (path, None)
    assert state.set_aside[0].unsaved


def test_views_that_were_left_do_not_replace_views_that_were_stored_later():
    lesson = lesson_of(Slide(views=("canvas",)))
    left = replace(lesson, scene=replace(lesson.scene, slide=Slide(views=("side",)))).change
    back = lesson.with_slide(Slide(views=("loss",))).with_change(left)
    assert [scene.slide.views for scene in back.scenes] == [("loss",), ("side",)]


def test_the_clicker_passes_hidden_scenes_over():
    lesson = lesson_of(Slide(), Slide(is_hidden=True), Slide(), Slide(is_hidden=True))
    last = lesson.showing(2)
    assert (lesson.next_index, last.previous_index) == (2, 0)
    assert next_press(last, playing=False) is Press.NOTHING


def test_an_answer_takes_a_press_of_its_own_after_the_boards_last_line():
    board = BoardLine("a"), BoardLine("b")
    lesson = lesson_of(Slide(closing_caption="b", board=board, views=("board",)), Slide())
    seen = []
    for _ in range(3):
        seen.append((lesson.scene.is_answered, next_press(lesson, playing=False)))
        lesson = replace(lesson, scene=one_stage_on(lesson.scene))
    assert seen == [(False, Press.LINE), (False, Press.ANSWER), (True, Press.SCENE)]


def test_a_users_table_in_a_built_in_scene_keeps_its_names_in_another_language():
    names = Names(("hours", "sleep"))
    scene = replace(scene_of(Dataset.of(X, Y, names)), slide=Slide(chinese={"hours": "小时"}))
    translated = NameTranslator(into_chinese=True).document(Document(scene))
    assert translated.scene.dataset.names == names
