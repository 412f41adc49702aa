"""Recovery copies: documents that hold unsaved work, and how that work is put together again."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from lrviz.base.errors import Refusal
from lrviz.files.documents import Origin, load_document, save_document
from lrviz.files.lesson import open_lesson
from lrviz.files.overwriting import fingerprint
from lrviz.state.document import Document
from lrviz.state.work import File, Work


class Found(NamedTuple):
    """The content of a recovery copy."""

    origin: Origin
    document: Document


class Recovered(NamedTuple):
    works: list[Work]
    outdated: list[str]  # the names of files that were saved after a whole copy of them was made


def save_copy(path: Path, work: Work) -> None:
    file = work.file
    source = str(file.path.resolve()) if file.path else None
    save_document(
        path, work.document, Origin(source, file.fingerprint, file.identity, work.is_change)
    )


def recovered(copies: list[Found]) -> Recovered:
    """The work in each copy, in the same order. None of it can undo what was saved later.

    A change goes with the copy of its lesson, or else with the lesson as it is saved now. A whole
    document whose file has been saved since becomes work without a name.
    """
    works: dict[int, Work] = {}
    files: dict[str, File] = {}  # by the identity in their copies
    outdated = []
    for place, (origin, document) in enumerate(copies):
        if origin.is_change:
            continue
        path = Path(origin.path) if origin.path else None
        file = File(path, origin.fingerprint, is_recovered=True)
        if path and fingerprint(path) not in (None, origin.fingerprint):
            outdated.append(path.name)
            file = file.detached()
        else:
            files[origin.identity] = file
        works[place] = Work(document, file)
    for place, (origin, document) in enumerate(copies):
        if origin.is_change:
            if origin.identity not in files:
                files[origin.identity] = _saved_lesson(origin, document)
            works[place] = Work(document, files[origin.identity], is_change=True)
    return Recovered([works[place] for place in sorted(works)], outdated)


def _saved_lesson(origin: Origin, change: Document) -> File:
    """The lesson that a change was made in. Only the built-in one is saved without a path."""
    lost = File(is_recovered=True)
    if origin.path is None:
        lesson = replace(open_lesson(), notation=change.notation)
        return lost if lesson.index_of(change.stored) is None else replace(lost, saved=lesson)
    path = Path(origin.path)
    try:
        return File(path, fingerprint(path), load_document(path), is_recovered=True)
    except Refusal:  # it was moved or damaged, so the change comes back on its own
        return lost
