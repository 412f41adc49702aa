"""The window's frame rate, responses, freezes and memory."""

import time
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from benchmarks.data import SCRATCH, plain_rate, report, table
from benchmarks.rig import Rig, megabytes, now
from lrviz.base.typing import unwatched
from lrviz.data.generators import Recipe
from lrviz.files.documents import save_document
from lrviz.files.lesson import open_lesson
from lrviz.gui.actions.data import make_points
from lrviz.gui.views.canvas.hits import handle_points
from lrviz.state.document import Document
from lrviz.training.loop import finish
from tests.gui.driver import LEFT, MIDDLE, PANELS


def report_training(rig, name, seconds=3, plain=None):
    fps, rate, gap, key = rig.train(seconds, from_step=100_000 if plain else 0)
    against = f" ({rate / plain:.1f}× numpy)" if plain else ""
    report(
        name,
        f"{fps:.0f} fps, {rate:,.0f} steps/s{against}, gap p95 {gap:.0f} ms, key p95 {key:.0f} ms",
    )


def frames():
    plain = plain_rate(100_000, with_loss=False)
    report("numpy at 100,000 points, without a loss", f"{plain:,.0f} steps/s")
    with Rig() as rig:
        for count in (200, 2_000, 20_000, 100_000, 1_000_000):
            rig.load(count)
            report_training(rig, f"{count:,} points", plain=plain if count > 20_000 else None)
        rig.load(300_000, "weights", columns=30)
        report_training(rig, "300,000 points × 30 columns")
        for count in (100_000, 1_000_000):
            rig.load(count, degree=6)
            report_training(rig, f"{count:,} points, degree 6")


def views():
    with Rig() as rig:
        for count in (200, 1_000_000):
            for panel in PANELS:
                rig.load(count, panel)
                report_training(rig, f"{count:,} points, {panel}", 2)
            rig.window.appearance.present(True)
            rig.load(count)
            report_training(rig, f"{count:,} points, presenting", 2)
            rig.window.appearance.present(False)
            rig.settle()
            rig.window.setGeometry(0, 0, 1880, 1000)


def gestures():
    with Rig() as rig:
        for count in (2_000, 100_000, 1_000_000):
            rig.load(count)
            times = ", ".join(f"{name} {ms:.0f}" for name, ms in _gestures(rig))
            report(f"p95 in ms, {count:,} points", times)
        rig.session.open(open_lesson(unwatched), None)
        titles = [scene.slide.title for scene in rig.session.document.scenes]
        rig.session.go_to(titles.index("Which way is downhill?"))
        rig.app.key("F5", "PgDown", "PgDown", "PgDown")
        rig.settle()
        at = rig.app.pixel(rig.window.snapshot.ringed.x[0])
        report("p95 in ms, dragging the point of a formula", f"{_dragging(rig, at):.0f}")


def _dragging(rig, at, button=LEFT):
    target = rig.app.canvas.viewport()
    QTest.mousePress(target, button, pos=at)
    response = rig.response(lambda n: QTest.mouseMove(target, at + QPoint(9 + 2 * n, n)))
    QTest.mouseRelease(target, button, pos=at)
    return response


def _gestures(rig):
    app, dragging = rig.app, partial(_dragging, rig)
    rig.train(1.2)
    rig.settle()
    yield "scrub", rig.response(lambda _: app.tap("Left"))
    yield "add", rig.response(lambda n: app.click(QPoint(100 + 9 * n, 100)))
    yield "undo", rig.response(lambda _: app.tap("Ctrl+Z"))
    app.click(QPoint(100, 100))
    yield "drag a point", dragging(QPoint(100, 100))
    yield "drag the line", dragging(handle_points(app.canvas)[0].toPoint())
    yield "zoom", rig.response(lambda n: app.wheel(QPoint(400, 400), 1 if n % 8 < 4 else -1))
    yield "pan", dragging(QPoint(400, 400), MIDDLE)


def freezes():
    with Rig() as rig:
        app, window = rig.app, rig.window
        for count in (100_000, 1_000_000):
            path, began = table(count), now()
            window.opening.open(path)
            rig.until(lambda count=count: len(app.points) == count)
            rig.wait(0.001)
            report(f"open {count:,} rows", f"{now() - began:.2f} s")
            rig.settle()
            longest = sorted(
                ((rig.freeze(act), name) for name, act in _actions(rig, path, count)), reverse=True
            )
            report(
                "longest freezes in ms", ", ".join(f"{name} {ms:.0f}" for ms, name in longest[:6])
            )
        path, began = table(300_000, 30), now()
        window.opening.open(path)
        rig.until(lambda: len(app.points) == 300_000 or app.dialogs())
        report("open 300,000 rows × 30", f"{now() - began:.2f} s")


def _actions(rig, path, count):
    app, window = rig.app, rig.window

    yield "open", lambda: window.opening.open(path)
    yield "generate", lambda: make_points(rig.window, "moons", Recipe(count=count))
    yield "max steps", lambda: app.type("max_steps", "100")
    yield "finish", lambda: app.tap("End")
    yield (
        "add, recovery",
        lambda: (app.click(QPoint(99, 99)), rig.until(lambda: not rig.window.recovery.jobs.idle)),
    )
    for action, name in {
        "save_as": "a.lrviz",
        "export_points": "p.csv",
        "export_trace": "t.csv",
        "export_weights": "w.json",
        "png_canvas": "c.png",
        "pdf_canvas": "c.pdf",
        "export_gif": "r.gif",
    }.items():
        yield f"{action} dialog", partial(app.act, action)
        yield action, partial(app.choose_file, SCRATCH / f"{count}-{name}", wait=False)
    yield "open document", lambda: window.opening.open(SCRATCH / f"{count}-a.lrviz")
    for action in (
        *(f"panel_{name}" for name in PANELS),
        "copy_canvas",
        "theme_dark",
        "language_zh_CN",
        "language_en",
        "theme_light",
        "present",
        "leave",
    ):
        yield action, partial(app.act, action)
    yield "held out", lambda: app.type("test_fraction", "0.3")
    yield "degree 6", lambda: app.type("degree", "6")
    yield "add to a curve", lambda: app.click(QPoint(140, 99))
    yield "drag on a curve", lambda: app.drag(QPoint(140, 99), QPoint(160, 99), QPoint(180, 99))
    yield "undo on a curve", lambda: app.tap("Ctrl+Z")
    yield "degree 1", lambda: app.type("degree", "1")
    yield "undo to degree 6", lambda: app.tap("Ctrl+Z")
    rig.load(100)


def memory():
    with Rig() as rig:
        began = now()
        rig.app.key("Space")
        rig.settle()
        report(f"after the demo ({now() - began:.1f} s)", f"{megabytes():.0f} MB")
        rig.wait(0.5)
        painted, worked = len(rig.frames), time.process_time()
        rig.wait(5)
        report(
            "idle for 5 s",
            f"{len(rig.frames) - painted} repaints, "
            f"{(time.process_time() - worked) / 5:.2%} of a core",
        )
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


def growth():
    """Ten times the steps, edits and scenes must cost no more than ten times as much."""
    with Rig() as rig:
        app, session = rig.app, rig.session
        for steps in (2_000, 20_000, 200_000, 1_000_000):
            rig.load(200, max_steps=steps)
            session.show(session.scene.with_run(finish(session.scene.run)), playing=False)
            rig.settle()
            report(
                f"scrub, {steps:,} steps",
                f"{rig.response(lambda n, s=steps: session.seek(s * n // 41)):.0f} ms",
            )
        for edits in (100, 1_000):
            rig.load(200)
            before = megabytes()
            app.key("Space")
            response = rig.response(lambda n: app.click(QPoint(100 + n % 600, 100 + n // 3)), edits)
            app.key("Space")
            report(
                f"add while training, {edits:,} edits",
                f"{response:.0f} ms, {megabytes() - before:+.0f} MB "
                f"with {session.scene.run.last:,} steps",
            )
        lesson = open_lesson(unwatched).scenes
        for scenes in (lesson, lesson * 10):
            session.open(Document(scenes[0], scenes), None)
            response, began = (
                rig.response(lambda n: rig.window.session.go_to(n % 35 + 1)),
                now(),
            )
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
            history = rig.session.scene.run.history.rows.nbytes / 1e6
            report(
                f"minute {minute}",
                f"{len(rig.drawn) / (now() - began):.0f} fps, {megabytes():.0f} MB, "
                f"{history:.0f} MB of it history",
            )
