"""A scene can show any number among the settings as a slider."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from lrviz.state.document import Document
from lrviz.state.scene import CONTROLS
from lrviz.state.slide import Slide
from tests.examples import noisy, scene_of
from tests.gui.driver import LEFT


def slider_of(start, name):
    scene = replace(scene_of(noisy()), slide=Slide(title="t", controls=(name,)))
    app = start(scene)
    app.session.open(Document(scene, (scene,)), None)
    app.key("F5")
    app.settle()
    return app, app.window.workspace.controls.widgets[name].slider


@pytest.mark.parametrize("name", [name for name, spec in CONTROLS.items() if not spec.choices])
def test_a_slider_reaches_the_top_of_its_range(start, name):
    app, slider = slider_of(start, name)
    QTest.mouseClick(slider, LEFT, pos=QPoint(slider.width() - 1, 5))
    value = getattr(app.scene.settings, name, app.scene.threshold)
    assert value == CONTROLS[name].slider[1] and not app.session.notice


def test_the_degree_goes_by_whole_steps(start):
    app, slider = slider_of(start, "degree")
    slider.triggerAction(slider.SliderAction.SliderSingleStepAdd)  # ↑ is the clicker's here
    assert app.scene.settings.degree == 2


def test_regularisation_slides_back_to_none(start):
    app, slider = slider_of(start, "l2")
    values = []
    for x in (slider.width() // 2, 1):
        QTest.mouseClick(slider, LEFT, pos=QPoint(x, 5))
        values.append(app.scene.settings.l2)
    assert values == [pytest.approx(1, abs=0.15), 0]
