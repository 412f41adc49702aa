"""The clicker's two buttons."""

from lrviz.gui.actions.app_window import AppWindow
from lrviz.gui.actions.menus import Command
from lrviz.state.clicker import Press, next_press, one_stage_back, one_stage_on


@Command(
    "Next",
    "Reveal the board's next line, play or finish the run, or go to the next scene.",
    "PgDown",
    lesson_keys="PgDown Right Down",
    icon="next",
)
def next_scene(app: AppWindow) -> None:
    session = app.session
    if app.appearance.is_blank:
        app.appearance.toggle_blank()
        return
    match next_press(session.document, playing=session.playing):
        case Press.FINISH:
            app.player.finish()
        case Press.LINE | Press.ANSWER:
            session.set_display(one_stage_on(app.scene).display)
        case Press.PLAY:
            app.player.toggle()
        case Press.SCENE:
            session.go_to(session.document.next_index)


@Command(
    "Back",
    "Hide the board's last line, or go to the scene before.",
    "PgUp",
    lesson_keys="PgUp Left Up",
    icon="previous",
    enabled=lambda app: app.session.document.scenes,
)
def previous_scene(app: AppWindow) -> None:
    session = app.session
    earlier = one_stage_back(app.scene)
    if app.appearance.is_blank:
        app.appearance.toggle_blank()
    elif earlier:
        session.set_display(earlier.display)
    elif session.document.previous_index is None:
        session.go_to(session.document.index)  # which rewinds the first scene
    else:
        session.go_to(session.document.previous_index)
