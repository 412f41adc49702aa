"""Whatever is arranged, the scene on screen stays itself and no other scene is touched."""

import random
from dataclasses import replace

import pytest

from lrviz.files.lesson import open_lesson
from lrviz.state import arranging
from lrviz.state.arranging import gap_after, gap_before
from lrviz.state.outline import chapters_of

LESSON = open_lesson()


def identities(scenes):
    return [scene.identity for scene in scenes]


@pytest.mark.parametrize("seed", range(40))
def test_arranging_agrees_with_a_plain_list(seed):
    rng = random.Random(seed)
    count = len(LESSON.scenes)
    document = LESSON.showing(rng.randrange(count))
    document = replace(document, scene=document.scene.with_threshold(0.123))
    indices = rng.sample(range(count), rng.randrange(1, 9))
    gap = rng.choice([gap_before, gap_after])(document, rng.randrange(count))
    chosen = [document.scenes[index] for index in sorted(indices)]
    earlier = [scene for scene in document.scenes[: gap.before] if scene not in chosen]
    later = [scene for scene in document.scenes[gap.before :] if scene not in chosen]

    moved = arranging.with_scenes_moved(document, indices, gap)
    assert identities(moved.scenes) == identities([*earlier, *chosen, *later])
    hidden = arranging.with_scenes_hidden(document, indices, True)
    assert [s.identity for s in hidden.scenes if s.slide.is_hidden] == identities(chosen)
    longer = arranging.with_scenes_inserted(document, arranging.copies_of(document, indices), gap)
    assert len(set(identities(longer.scenes))) == count + len(indices)
    for result in (moved, hidden, longer):
        assert result.stored.identity == result.scene.identity == document.scene.identity
        assert result.scene.threshold == 0.123 and result.scene.slide == result.stored.slide
        assert set(result.scenes) >= {*earlier, *later}
        assert all(s.slide.in_chinese.chapter != s.slide.chapter for s in result.scenes)

    shorter = arranging.without_scenes(document, indices)
    assert list(shorter.scenes) == [*earlier, *later]
    assert shorter.scene is (shorter.stored if document.index in indices else document.scene)


def test_a_copied_chapter_keeps_its_name_unless_it_would_split_another():
    first, second, third = chapters_of(LESSON)[:3]
    copies = arranging.copies_of(LESSON, third.indices)
    for index, name in ((first.indices[-1], third.name), (second.indices[0], second.name)):
        longer = arranging.with_scenes_inserted(LESSON, copies, gap_after(LESSON, index))
        assert longer.scenes[index + 1].slide.chapter == name


def test_a_copy_holds_no_chinese_of_notes_that_were_removed():
    document = LESSON.with_slide(replace(LESSON.scene.slide, notes=""))
    (copy,) = arranging.copies_of(document, [0])
    assert LESSON.scene.slide.notes not in copy.slide.chinese
    assert copy.slide.in_chinese.caption == LESSON.scene.slide.in_chinese.caption
