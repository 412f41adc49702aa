"""Ends a window as a kill would, but within the tests' process."""

import shutil

from lrviz.gui.preferences import home


def kill(app):
    """The recovery copies stay as they are once they have caught up, and their locks go."""
    folder, kept = home() / "recovery", home() / "kept"
    app.session.pause()
    app.until(lambda: app.is_calm() and app.window.recovery.is_up_to_date)
    folder.mkdir(exist_ok=True)
    shutil.copytree(folder, kept, ignore=shutil.ignore_patterns("*.lock"))
    for dialog in app.dialogs():
        dialog.hide()
    app.window.close_now()
    shutil.copytree(kept, folder, dirs_exist_ok=True)
    shutil.rmtree(kept)
