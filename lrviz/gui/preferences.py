"""What the app remembers between starts, and the folder where it keeps its own files."""

import os
from pathlib import Path
from typing import cast

from PySide6.QtCore import QByteArray, QSettings, QStandardPaths

_MOST_RECENT = 10


def home() -> Path:
    usual = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(os.environ.get("LRVIZ_HOME") or Path(usual, "lrviz"))


class Preferences:
    def __init__(self) -> None:
        self._store = QSettings(str(home() / "settings.ini"), QSettings.Format.IniFormat)

    def text(self, key: str) -> str:
        return str(self._store.value(key, ""))

    def remember(self, key: str, value: str | QByteArray | list[str]) -> None:
        self._store.setValue(key, value)
        self._store.sync()

    @property
    def geometry(self) -> QByteArray:
        saved = self._store.value("geometry")
        return saved if isinstance(saved, QByteArray) else QByteArray()

    @property
    def recent(self) -> list[Path]:
        saved = cast(list[str], self._store.value("recent", [], list))
        return [Path(path) for path in saved]

    def add_recent(self, path: Path) -> None:
        distinct = list(dict.fromkeys([path.absolute(), *self.recent]))
        self.remember("recent", [str(each) for each in distinct[:_MOST_RECENT]])
