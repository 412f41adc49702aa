"""Pinches and scrolls, sent to the window as the system sends them."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice, QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from pytest import approx

from lrviz.data.dataset import Dataset
from tests.examples import X, Y, scene_of

SPATIAL = Dataset.of(X, Y, spatial=True)
Native = Qt.NativeGestureType
Phase = Qt.ScrollPhase


@pytest.fixture
def app(start):
    return start(scene_of(SPATIAL))


@pytest.fixture(scope="module")
def touch_screen(prepared):
    return QTest.createTouchDevice(QInputDevice.DeviceType.TouchScreen)


def in_window(app, pixel):
    return app.canvas.viewport().mapTo(app.window, pixel)


def magnification(app, before):
    """Of the canvas, since it had the area `before`."""
    return np.diff(before.bounds[2:])[0] / np.diff(app.canvas.area.bounds[2:])[0]


def is_under(app, place, pixel, before):
    slack = 2 + abs(app.canvas.area.left - before.left)  # the axis's new labels may need more room
    return (app.pixel(place) - pixel).manhattanLength() <= slack


def trackpad(app, pixel, kind, value=0.0):
    local = QPointF(in_window(app, pixel))
    on_screen = app.window.mapToGlobal(local)
    device = QPointingDevice.primaryPointingDevice()
    event = QNativeGestureEvent(kind, device, 2, local, local, on_screen, value, QPointF())
    QApplication.sendEvent(app.window.windowHandle(), event)


def scroll(app, pixel, phase, angle):
    local = QPointF(in_window(app, pixel))
    event = QWheelEvent(
        local,
        app.window.mapToGlobal(local),
        QPoint(0, angle // 2),
        QPoint(0, angle),
        Qt.MouseButton.NoButton,
        Qt.KeyboardModifier.NoModifier,
        phase,
        False,
    )
    QApplication.sendEvent(app.window.windowHandle(), event)


def touch(app, device, **fingers):
    """For example `press={0: pixel}, move={1: pixel}`, as one event."""
    window = app.window.windowHandle()
    sequence = QTest.touchEvent(window, device, False)
    for action, pixels in fingers.items():
        for finger, pixel in pixels.items():
            getattr(sequence, action)(finger, in_window(app, pixel), window)
    sequence.commit()
    QApplication.processEvents()


@pytest.mark.parametrize("change", [0.05, -0.05])
def test_a_pinch_on_a_trackpad_zooms_about_the_pointer(app, change):
    before = app.canvas.area
    pointer = app.pixel((2, 4))
    trackpad(app, pointer, Native.BeginNativeGesture)
    for _ in range(4):
        trackpad(app, pointer, Native.ZoomNativeGesture, change)
        trackpad(app, pointer, Native.RotateNativeGesture, 3)
    trackpad(app, pointer, Native.EndNativeGesture)
    assert magnification(app, before) == approx((1 + change) ** 4, rel=0.01)
    assert is_under(app, (2, 4), pointer, before)


def test_scrolling_zooms_only_while_the_fingers_are_on_the_trackpad(app):
    before = app.canvas.area
    pointer = app.pixel((2, 4))
    scroll(app, pointer, Phase.ScrollBegin, 0)
    for _ in range(6):
        scroll(app, pointer, Phase.ScrollUpdate, 40)
    lifted = app.scene.display
    for angle in range(80, 0, -2):
        scroll(app, pointer, Phase.ScrollMomentum, angle)
    scroll(app, pointer, Phase.ScrollEnd, 0)
    assert app.scene.display == lifted
    assert magnification(app, before) == approx(0.85**-2, rel=0.01)


@pytest.mark.parametrize("together", [False, True])
@pytest.mark.parametrize("spread", [6, -3])
def test_what_is_under_two_fingers_stays_under_them(app, touch_screen, together, spread):
    before = app.canvas.area
    places = [(2.5, 2.6), (3.5, 2.6)]
    first, second = (app.pixel(place) for place in places)
    if together:
        touch(app, touch_screen, press={0: first, 1: second})
    else:
        touch(app, touch_screen, press={0: first})
        touch(app, touch_screen, move={0: first}, press={1: second})
    for _ in range(5):
        first += QPoint(2, 5)
        second += QPoint(2 + spread, 5)
        touch(app, touch_screen, move={0: first, 1: second})
    for _ in range(3):  # with one finger at rest
        second += QPoint(spread, 0)
        touch(app, touch_screen, move={0: first, 1: second})
    touch(app, touch_screen, move={0: first}, release={1: second})
    touch(app, touch_screen, release={0: first})
    assert is_under(app, places[0], first, before)
    assert is_under(app, places[1], second, before)
    assert np.array_equal(app.points.x, X)


def test_two_fingers_that_hardly_move_add_no_point(app, touch_screen):
    first = app.pixel((2.5, 2.6))
    second = app.pixel((3.5, 2.6))
    touch(app, touch_screen, press={0: first})
    touch(app, touch_screen, move={0: first}, press={1: second})
    touch(app, touch_screen, release={0: first, 1: second})
    assert np.array_equal(app.points.x, X)


def test_one_finger_still_adds_and_drags_a_point(app, touch_screen):
    tap = app.pixel((2.5, 2.6))
    touch(app, touch_screen, press={0: tap})
    touch(app, touch_screen, release={0: tap})
    assert app.points.x[10:] == approx(np.array([(2.5, 2.6)]), abs=0.02)
    touch(app, touch_screen, press={0: app.pixel((1, 3))})
    touch(app, touch_screen, move={0: app.pixel((1.5, 4))})
    touch(app, touch_screen, release={0: app.pixel((1.5, 4))})
    assert app.points.x[2] == approx((1.5, 4), abs=0.02)


def test_fingers_that_rest_on_a_trackpad_are_no_pinch(app):
    pad = QTest.createTouchDevice(QInputDevice.DeviceType.TouchPad)
    display = app.scene.display
    first = app.pixel((2.5, 2.6))
    second = app.pixel((3.5, 2.6))
    touch(app, pad, press={0: first, 1: second})
    touch(app, pad, move={0: first, 1: second + QPoint(50, 0)})
    touch(app, pad, release={0: first, 1: second})
    assert app.scene.display == display
