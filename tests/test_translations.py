import string
from xml.etree import ElementTree

from PySide6.QtCore import QTranslator

from lrviz.files.resources import RESOURCES
from scripts.update_translations import sentences


def fields(template):
    return sorted((name, form) for _, name, form, _ in string.Formatter().parse(template) if name)


def test_every_sentence_has_a_compiled_translation_with_the_same_fields(qapp):
    source = ElementTree.parse(RESOURCES / "translations" / "lrviz_zh_CN.ts")
    written = {
        (context.findtext("name"), message.findtext("source")): message.findtext("translation")
        for context in source.iter("context")
        for message in context.iter("message")
        if not message.find("translation").get("type")
    }
    wanted = {("lrviz", text) for text in sentences()}
    assert wanted ^ set(written) == set(), "run scripts/update_translations.py and translate"
    compiled = QTranslator()
    assert compiled.load("lrviz_zh_CN", str(RESOURCES / "translations"))
    for (context, text), chinese in written.items():
        assert chinese and compiled.translate(context, text) == chinese
        assert fields(chinese) == fields(text)
