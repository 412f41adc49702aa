"""What a user has made by hand and has not let go of, kept by value so that it outlives a kill."""

from functools import cache

from lrviz.files.lesson import open_lesson


@cache
def built_in():
    return {thing for scene in open_lesson().scenes for thing in slide_things(scene)}


def words_of(slide):
    return {("words", text) for text in slide.words if text}


def slide_things(scene):
    return {("scene", scene.identity)} | words_of(scene.slide)


class Ledger:
    def __init__(self):
        self.owed = set()
        self._seen = set(built_in())
        self._points = {}  # by dataset
        self._files = {}  # the document that each path holds

    def points_of(self, scene):
        dataset = scene.newest_dataset
        if dataset not in self._points:
            self._points[dataset] = {("point", *row) for row in dataset.points.x.tolist()}
        return self._points[dataset]

    def things_of(self, scene):
        return self.points_of(scene) | slide_things(scene)

    def made(self, things):
        self.owed |= things - self._seen
        self._seen |= things

    def give_up(self, things):
        self.owed -= things

    def give_up_all_but_what_is_open(self, session):
        works = [session.state.work, *session.state.set_aside]
        self.owed &= self._held_in(work.document for work in works)

    def watch(self, session):
        """A document may be saved and closed between two checks."""
        session.changed.connect(lambda: self._note_files(session.state))

    def _note_files(self, state):
        for work in (state.work, *state.set_aside):
            if work.file.path and work.file.saved:
                self._files[work.file.path] = work.file.saved

    def check(self, session):
        """All that is owed is in a file, or in work that closing the window asks about."""
        state = session.state
        self._note_files(state)
        asked = [work for work in state.set_aside if not work.is_change]
        if session.unsaved:
            asked.append(state.work)
        held = self._held_in([*self._files.values(), *(work.document for work in asked)])
        # A change keeps only its points. Its scene and its words must be in the lesson.
        for change in state.set_aside:
            held |= self.points_of(change.document.scene)
        assert not self.owed - held

    def _held_in(self, documents):
        held = set()
        for document in documents:
            held |= self.points_of(document.scene)
            for scene in document.scenes:
                held |= self.things_of(scene)
        return held
