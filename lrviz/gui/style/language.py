"""English and Simplified Chinese, through Qt Linguist."""

from functools import lru_cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from lrviz.base.i18n import translate_with
from lrviz.files.resources import RESOURCES
from lrviz.state.scene import Scene

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}
_installed: list[QTranslator] = []


def system_language() -> str:
    return "zh_CN" if QLocale.system().uiLanguages()[0].startswith("zh") else "en"


def use_language(code: str) -> None:
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("lrviz", str(RESOURCES / "translations")), ("qtbase", qt_folder)):
        translator = QTranslator()
        if code != "en" and translator.load(f"{name}_{code}", folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
    translate_with(lru_cache(maxsize=None)(lambda text: QCoreApplication.translate("lrviz", text)))


def caption_of(scene: Scene) -> str:
    """The built-in lesson's captions are translated. Any other stays as it was written."""
    caption = scene.slide.caption
    return (
        QCoreApplication.translate("lesson", caption)
        if _installed and "%n" not in caption
        else caption
    )
