"""English and Simplified Chinese, through Qt Linguist."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from lrviz.base.i18n import translate_with
from lrviz.files.resources import RESOURCES
from lrviz.state.renaming import NameTranslator
from lrviz.state.slide import Slide

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}
_installed: list[QTranslator] = []
_language = "en"


def system_language() -> str:
    return "zh_CN" if QLocale.system().uiLanguages()[0].startswith("zh") else "en"


def use_language(code: str) -> None:
    global _language
    _language = code
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("lrviz", str(RESOURCES / "translations")), ("qtbase", qt_folder)):
        translator = QTranslator()
        if code != "en" and translator.load(f"{name}_{code}", folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
    translate_with(cache(lambda text: QCoreApplication.translate("lrviz", text)))


def translated(slide: Slide) -> Slide:
    """In the present language. Words that a user wrote stay as they are."""
    return slide if _language == "en" else slide.in_chinese


def name_translator() -> NameTranslator:
    """Into the present language."""
    return NameTranslator(into_chinese=_language != "en")
