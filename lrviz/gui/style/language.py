"""English and Simplified Chinese, through Qt Linguist."""

from functools import lru_cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from lrviz.base.i18n import translate_with
from lrviz.files.lesson import chinese_words
from lrviz.files.resources import RESOURCES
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
    translate_with(lru_cache(maxsize=None)(lambda text: QCoreApplication.translate("lrviz", text)))


def translated(slide: Slide) -> Slide:
    """The built-in lesson's words are translated. Any others stay as they were written."""
    return slide if _language == "en" or not any(slide.words) else _in_chinese(slide)


@lru_cache(maxsize=8)
def _in_chinese(slide: Slide) -> Slide:
    return slide.reworded(lambda text: chinese_words().get(text, text))
