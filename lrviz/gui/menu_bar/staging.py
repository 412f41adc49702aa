"""Commands that set how the scene is shown."""

from lrviz.gui.menus import Command
from lrviz.gui.session import Session


def staged(session: Session, name: str, text: str, tip: str, field: str, value: object) -> Command:
    """Sets a field of the staging. `True` makes a switch of it."""

    def is_set() -> bool:
        return bool(getattr(session.scene.staging, field) == value)

    def run() -> None:
        session.stage(**{field: not is_set() if value is True else value})

    return Command(name, text, tip, run, checked=is_set)
