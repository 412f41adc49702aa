"""The window's frame rate, responses and freezes."""

import subprocess
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from benchmarks.data import SCRATCH, plain_rate, report, table
from benchmarks.rig import Rig, now
from lrviz.data.generators import Recipe
from lrviz.files.lesson import open_lesson
from lrviz.gui.actions.data import make_points
from lrviz.gui.views.canvas.hits import handle_points
from tests.gui.driver import LEFT, MIDDLE, PANELS


def report_training(rig, name, seconds=3, plain=None):
    """`plain` is the steps a second of a numpy loop, to compare with."""
    training = rig.train(seconds, from_step=100_000 if plain else 0)
    steps = f"{training.steps_a_second:,.0f} steps/s"
    if plain:
        steps += f" ({training.steps_a_second / plain:.1f}× numpy)"
    delays = f"gap p95 {training.gap_ms:.0f} ms, key p95 {training.key_ms:.0f} ms"
    report(name, f"{training.frames_a_second:.0f} fps, {steps}, {delays}")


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
            rig.window.appearance.present()
            rig.load(count)
            report_training(rig, f"{count:,} points, presenting", 2)
            rig.window.appearance.stop_presenting()
            rig.settle()
            rig.window.setGeometry(0, 0, 1880, 1000)


def gestures():
    with Rig() as rig:
        for count in (2_000, 100_000, 1_000_000):
            rig.load(count)
            times = ", ".join(f"{name} {ms:.0f}" for name, ms in _gestures(rig))
            report(f"p95 in ms, {count:,} points", times)
        rig.session.open(open_lesson(), None)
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
    app = rig.app
    dragging = partial(_dragging, rig)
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
        app = rig.app
        window = rig.window
        for count in (100_000, 1_000_000):
            path = table(count)
            began = now()
            window.opening.open(path)
            rig.until(lambda count=count: len(app.points) == count)
            rig.wait(0.001)
            report(f"open {count:,} rows", f"{now() - began:.2f} s")
            rig.settle()
            times = [(rig.freeze(act), name) for name, act in _actions(rig, path, count)]
            longest = sorted(times, reverse=True)[:6]
            report("longest freezes in ms", ", ".join(f"{name} {ms:.0f}" for ms, name in longest))
        path = table(300_000, 30)
        began = now()
        window.opening.open(path)
        rig.until(lambda: len(app.points) == 300_000 or app.dialogs())
        report("open 300,000 rows × 30", f"{now() - began:.2f} s")


def _actions(rig, path, count):
    app = rig.app
    window = rig.window

    def add_and_wait_for_recovery():
        app.click(QPoint(99, 99))
        rig.until(lambda: not window.recovery.jobs.idle)

    yield "open", lambda: window.opening.open(path)
    yield "generate", lambda: make_points(rig.window, "moons", Recipe(count=count))
    yield "max steps", lambda: app.type("max_steps", "100")
    yield "finish", lambda: app.tap("End")
    yield "add, recovery", add_and_wait_for_recovery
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
    for panel in PANELS:
        yield f"panel_{panel}", partial(app.act, f"panel_{panel}")
    for action in (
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


def two_screens():
    """A laptop of 1600×1000 and a projector of 1920×1080, as two monitors of one X screen."""
    monitors = {"*laptop": "1600/423x1000/265+0+0", "projector": "1920/508x1080/286+1600+0"}
    for (name, place), output in zip(monitors.items(), ("screen", "none"), strict=True):
        subprocess.run(
            ["xrandr", "--setmonitor", name, place, output], check=True, capture_output=True
        )
    with Rig() as rig:
        rig.window.setGeometry(0, 0, 1600, 1000)
        rig.settle()
        rig.window.appearance.present()
        rig.settle()
        for window, name in ((rig.window.projector, "projector"), (rig.window, "laptop")):
            rig.watch(window)
            for count in (200, 100_000, 1_000_000):
                rig.load(count)
                report_training(rig, f"{count:,} points, on the {name}")
