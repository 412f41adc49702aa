"""English and Simplified Chinese, through Qt Linguist."""

from dataclasses import replace
from functools import lru_cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from lrviz.base.i18n import tr, tr_later, translate_with
from lrviz.files.lesson import chinese_words
from lrviz.files.resources import RESOURCES
from lrviz.state.document import Document
from lrviz.state.renaming import renamed
from lrviz.state.slide import Slide

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}
_LESSON_NAMES = {
    *(
        tr_later("hours"),
        tr_later("fail"),
        tr_later("pass"),
        tr_later("benign"),
        tr_later("malignant"),
        tr_later("class"),
    ),
    *(
        tr_later("radius"),
        tr_later("texture"),
        tr_later("area"),
        tr_later("smoothness %"),
        tr_later("symmetry %"),
    ),
}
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


def with_translated_names(lesson: Document) -> Document:
    """The built-in lesson, with its tables' columns and classes in the present language."""

    def said(words: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(tr(word) if word in _LESSON_NAMES else word for word in words)

    scenes = []
    for scene in lesson.scenes:
        old = scene.dataset.names
        red, green = said(old.classes)
        new = replace(
            old, features=said(old.features), classes=(red, green), label=said((old.label,))[0]
        )
        scenes.append(scene if new == old else renamed(scene, new))
    return Document(scenes[0], tuple(scenes))


@lru_cache(maxsize=8)
def _in_chinese(slide: Slide) -> Slide:
    return slide.reworded(lambda text: chinese_words().get(text, text))
