"""What waits for its turn while a run plays."""

from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QWidget

from lrviz.gui.layout.turns import Turns
from tests.examples import displayed, noisy, scene_of


@pytest.fixture
def frames(qtbot, monkeypatch):
    """Plays a second of frames on a clock of its own, and lists what each one refreshed."""

    def play(frame_ms, steps=1, **rests):
        clock = SimpleNamespace()
        refreshed = []
        monkeypatch.setattr("lrviz.gui.layout.turns.time", clock)
        qtbot.addWidget(views := QWidget())
        turns = Turns(views)
        refreshes = {lambda name=name: refreshed[-1].append(name): ms for name, ms in rests.items()}
        for ms in range(1000, 2000, frame_ms):
            clock.monotonic = lambda ms=ms: ms / 1000
            refreshed.append([])
            for refresh, rest in refreshes.items():
                turns.ask(refresh, rest)
            turns.end_frame(steps)
        return refreshed[1:]

    return play


def test_a_quick_frame_has_one_turn_and_nothing_is_crowded_out(frames):
    refreshed = frames(15, line=0, loss=10, panel=10, numbers=105)
    assert all(len(frame) == 2 and frame[0] == "line" for frame in refreshed)
    turns = [frame[1] for frame in refreshed]
    assert 7 <= turns.count("numbers") <= 9 and abs(turns.count("loss") - turns.count("panel")) < 2


def test_a_slow_frame_refreshes_everything(frames):
    assert frames(100, loss=40, panel=155) == [["loss", "panel"]] * 9


def test_frames_that_are_slow_for_want_of_time_still_take_turns(frames):
    assert {len(frame) for frame in frames(100, steps=50, loss=40, panel=155)} == {1}


def test_every_view_catches_up_when_no_further_frame_comes(start):
    app = start(displayed(scene_of(noisy(), loss_threshold=0), pace="max", panel="step"))
    app.key("Space")
    app.until(lambda: app.scene.step > 200)
    app.act("pace_1.0")
    step = app.scene.step
    views = [app.canvas, app.view("loss"), app.panel]
    app.until(lambda: all(view.snapshot.scene.step >= step for view in views))
    assert app.session.playing
