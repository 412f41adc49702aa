"""What each press of the clicker does. The window and the exports all follow this."""

from enum import Enum, auto

from lrviz.state.document import Document
from lrviz.state.scene import Scene


class Press(Enum):
    FINISH = auto()  # the run that is playing
    LINE = auto()  # of the board
    PLAY = auto()
    ANSWER = auto()
    SCENE = auto()
    NOTHING = auto()


def next_press(document: Document, *, playing: bool) -> Press:
    scene = document.scene
    plays = scene.slide.plays or not document.scenes
    if playing:
        return Press.FINISH
    if scene.display.lines_shown < scene.slide.lines_to_reveal:
        return Press.LINE
    if plays and not scene.finished and scene.matrix.trainable:
        return Press.PLAY
    if scene.display.lines_shown < scene.slide.stages:
        return Press.ANSWER
    return Press.NOTHING if document.next_index is None else Press.SCENE


def one_stage_on(scene: Scene) -> Scene:
    """With the board's next line, or after the last with the answer."""
    return scene.displaying(lines_shown=scene.display.lines_shown + 1)


def one_stage_back(scene: Scene) -> Scene | None:
    """None if nothing has been revealed."""
    stage = min(scene.display.lines_shown, scene.slide.stages)
    return scene.displaying(lines_shown=stage - 1) if stage > 1 else None


def at_last_stage(scene: Scene) -> Scene:
    """With all revealed that needs no run to be played."""
    return scene.displaying(lines_shown=scene.slide.stages)
