"""What can be done to many scenes at once, from the menu or from the list."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from lrviz.base.errors import Refusal
from lrviz.base.i18n import tr
from lrviz.data.notation import Notation
from lrviz.explain.plain_text import plain_text
from lrviz.explain.titles import title_of
from lrviz.files.copied_scenes import MIME_TYPE, check_size, decode_scenes, encode_scenes
from lrviz.gui.session.session import Session
from lrviz.gui.session.waiting import wait_for
from lrviz.gui.style.language import name_translator, translated
from lrviz.state import arranging
from lrviz.state.arranging import Gap
from lrviz.state.document import Document
from lrviz.state.scene import Scene
from lrviz.state.work import File, Work


def holds_scenes(data: QMimeData | None) -> bool:
    return data is not None and data.hasFormat(MIME_TYPE)


@dataclass(frozen=True)
class Arranger:
    """Each change is one undo entry. The clipboard's methods may raise a `Refusal`."""

    window: QWidget
    session: Session

    def move(self, indices: Collection[int], gap: Gap) -> None:
        self._store(arranging.with_scenes_moved(self.session.document, indices, gap))

    def set_hidden(self, indices: Collection[int], is_hidden: bool) -> None:
        self._store(arranging.with_scenes_hidden(self.session.document, indices, is_hidden))

    def delete(self, indices: Collection[int]) -> None:
        session = self.session
        shorter = arranging.without_scenes(session.document, indices)
        if session.document.index in indices:
            session.leave_for(session.state.with_document(shorter))
        else:
            session.rearrange(shorter)

    def copy(self, indices: Collection[int]) -> str:
        """Returns what to tell the user."""
        document = self.session.document
        scenes = arranging.copies_of(document, indices)
        encoded = wait_for(self.window, partial(encode_scenes, scenes), self.session.pause)
        data = QMimeData()
        data.setData(MIME_TYPE, encoded)
        data.setText(_as_text(scenes, document.notation))
        QGuiApplication.clipboard().setMimeData(data)
        if document.index in indices and document.has_changed_scene:
            return tr("Copied as stored, without the change that is on screen.")
        return tr("Copied. Paste into any lesson, here or in another window.")

    def cut(self, indices: Collection[int]) -> None:
        """A change on screen is not copied with its scene, so it is set aside."""
        session = self.session
        self.copy(indices)
        shorter = arranging.without_scenes(session.document, indices)
        if session.document.index in indices and shorter.scenes:
            session.leave_for(session.state.leaving_scene(shorter))
        else:
            self.delete(indices)

    def paste(self, data: QMimeData | None, gap: Gap, *, goes_there: bool) -> range:
        """Returns the indices of the new scenes."""
        scenes = self._read(data)
        longer = arranging.with_scenes_inserted(self.session.document, scenes, gap)
        indices = range(gap.before, gap.before + len(scenes))
        if goes_there or not self.session.document.scenes:
            self.show_added(longer, indices[-1])
        else:
            self.session.rearrange(longer)
        return indices

    def show_added(self, longer: Document, index: int) -> None:
        """Go to a scene that the longer lesson has gained, and set aside what was on screen."""
        state = self.session.state
        document = longer.showing(index)
        if self.session.document.scenes:
            self.session.leave_for(state.leaving_scene(document))
        else:  # a lesson begins, which is never saved over the old work
            self.session.leave_for(state.leaving_for(Work(document, File())))

    def _read(self, data: QMimeData | None) -> tuple[Scene, ...]:
        if data is None or not holds_scenes(data):
            raise Refusal(
                tr("There are no scenes on the clipboard. Copy some from the list first.")
            )
        content = data.data(MIME_TYPE)
        check_size(content.size())
        decode = partial(decode_scenes, bytes(content.data()))
        version = self.session.version
        scenes = wait_for(self.window, decode, self.session.pause)
        if version != self.session.version:  # other work took the screen during the wait
            raise Refusal(tr("The lesson changed meanwhile, so nothing was pasted."))
        return name_translator().document(Document(scenes[0], scenes)).scenes

    def _store(self, document: Document) -> None:
        if document is not self.session.document:
            self.session.rearrange(document)


def _as_text(scenes: Iterable[Scene], notation: Notation) -> str:
    """For other programs: what the class reads first, and never the notes."""
    texts = []
    for scene in scenes:
        slide = translated(scene.slide)
        text = title_of(slide, notation)
        if slide.title and slide.caption:
            text += f"\n{plain_text(slide.caption, notation)}"
        texts.append(text)
    return "\n\n".join(texts)
