"""The window's memory, and how its costs grow with steps, edits, scenes and time."""

import time
from dataclasses import replace

from PySide6.QtCore import QPoint

from benchmarks.data import SCRATCH, report
from benchmarks.rig import Rig, megabytes, now
from lrviz.data.generators import Recipe
from lrviz.files.documents import save_document
from lrviz.files.lesson import open_lesson
from lrviz.gui.actions.data import make_points
from lrviz.state.document import Document
from lrviz.state.scene import new_identity
from lrviz.training.loop import finish


def memory():
    with Rig() as rig:
        began = now()
        rig.app.key("Space")
        rig.settle()
        report(f"after the demo ({now() - began:.1f} s)", f"{megabytes():.0f} MB")
        _idle(rig, seconds=5)
        make_points(rig.window, "blobs", Recipe(count=1_000_000))
        rig.settle()
        rig.train(2)
        for number in range(30):
            rig.app.click(QPoint(100 + 9 * number, 100))
            rig.wait(0.05)
        rig.settle()
        report(
            "a million points, trained and edited 30 times",
            f"{megabytes():.0f} MB, at most {megabytes('VmHWM'):.0f} MB",
        )


def _idle(rig, seconds):
    rig.wait(0.5)
    frames_before = len(rig.frames)
    work_before = time.process_time()
    rig.wait(seconds)
    repaints = len(rig.frames) - frames_before
    share = (time.process_time() - work_before) / seconds
    report(f"idle for {seconds} s", f"{repaints} repaints, {share:.2%} of a core")


def growth():
    """Ten times the steps, edits and scenes must cost no more than ten times as much."""
    with Rig() as rig:
        for steps in (2_000, 20_000, 200_000, 1_000_000):
            _scrub(rig, steps)
        for edits in (100, 1_000):
            _add_while_training(rig, edits)
        for lessons in (1, 10):
            _turn_and_save(rig, lessons)


def _scrub(rig, steps):
    session = rig.session
    rig.load(200, max_steps=steps)
    session.show(session.scene.with_run(finish(session.scene.run)), playing=False)
    rig.settle()
    response = rig.response(lambda n: session.seek(steps * n // 41))
    report(f"scrub, {steps:,} steps", f"{response:.0f} ms")


def _add_while_training(rig, edits):
    app = rig.app
    rig.load(200)
    before = megabytes()
    app.key("Space")
    response = rig.response(lambda n: app.click(QPoint(100 + n % 600, 100 + n // 3)), edits)
    app.key("Space")
    steps = rig.session.scene.run.last
    report(
        f"add while training, {edits:,} edits",
        f"{response:.0f} ms, {megabytes() - before:+.0f} MB with {steps:,} steps",
    )


def _turn_and_save(rig, lessons):
    """In a document that holds the lesson so many times over."""
    session = rig.session
    copies = open_lesson().scenes * lessons
    scenes = tuple(replace(scene, identity=new_identity()) for scene in copies)
    session.open(Document(scenes[0], scenes), None)
    response = rig.response(lambda n: session.go_to(n % 35 + 1))
    began = now()
    save_document(SCRATCH / "lesson.lrviz", session.document)
    report(
        f"next scene and save, {len(scenes)} scenes",
        f"{response:.0f} ms and {1000 * (now() - began):.0f} ms",
    )


def soak():
    """Ten minutes of training at 1,000 steps a second, with an edit every second."""
    with Rig() as rig:
        rig.load(2_000)
        rig.session.set_display(replace(rig.session.scene.display, pace=1000.0))
        rig.app.key("Space")
        for minute in range(1, 11):
            rig.drawn.clear()
            rig.frames.clear()
            began = now()
            for second in range(60):
                rig.app.click(QPoint(100 + 9 * second, 60 + 9 * minute))
                rig.wait(1)
            frames_a_second = len(rig.drawn) / (now() - began)
            history = rig.session.scene.run.history.rows.nbytes / 1e6
            report(
                f"minute {minute}",
                f"{frames_a_second:.0f} fps, {megabytes():.0f} MB, {history:.0f} MB of it history",
            )
