"""Each compared run gets its own verdict."""

from lrviz.gui.actions.run import race
from tests.examples import noisy, scene_of


def compare_alphas(app):
    race(app.window, "alpha", [1e-4, 2])
    app.until(lambda: app.scene.pins)
    app.train()


def test_a_run_that_fell_short_does_not_hide_behind_the_live_ones_verdict(start):
    app = start(scene_of(noisy(), max_steps=300, batch_size=200))
    compare_alphas(app)
    assert app.verdict == "Converged"
    assert app.message.startswith("Alpha 0.0001: Unfinished. Alpha 2: Converged. The loss is")
    app.key("Home")
    assert "Unfinished" not in app.message


def test_the_projector_says_so_unasked(start):
    app = start(scene_of(noisy(), max_steps=300, batch_size=200))
    app.key("F5")
    app.settle()
    compare_alphas(app)
    words = app.window.workspace.message.words
    assert words.isVisible() and "Alpha 0.0001: Unfinished" in words.text()
