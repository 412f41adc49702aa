"""Nothing is bundled without its licence. These need no build; `make smoke` checks the archive."""

import importlib
from importlib.metadata import distribution
from pathlib import Path

import pytest

from lrviz.files.resources import RESOURCES

PACKAGING = Path(__file__).parents[2] / "packaging"


@pytest.fixture
def notices(monkeypatch):
    monkeypatch.syspath_prepend(PACKAGING)
    return importlib.import_module("notices")


def files_of(package):
    return [file.locate() for file in distribution(package).files]


def text_of(found):
    return "\n".join(notice.source.read_text("utf-8") for notice in found)


@pytest.mark.parametrize(
    ("package", "words"),
    [
        ("latex2mathml", ["Ronie Martinez", "Günter Milde", "Permission is hereby granted"]),
        ("ziamath", ["STIX Fonts Project Authors", "Open Font License", "Collin J. Delker"]),
        ("ziafont", ["Bitstream Vera", "Tavmjong Bah"]),
        ("PySide6_Essentials", ["GNU LESSER GENERAL PUBLIC LICENSE"]),
    ],
)
def test_a_package_brings_its_licence_and_those_of_its_fonts(notices, package, words):
    own = notices.notices_for(files_of(package)) - notices.notices_for([])
    assert [each for each in words if each not in text_of(own)] == []


def test_the_typeface_brings_its_licence(notices):
    assert "The Inter Project Authors" in text_of(notices.notices_for(RESOURCES.rglob("*")))


def test_a_new_font_stops_the_build(notices, tmp_path):
    with pytest.raises(SystemExit, match=r"Garamond\.TTF would be bundled without its licence"):
        notices.notices_for([tmp_path / "Garamond.TTF"])


def test_a_new_package_that_only_names_its_licence_stops_the_build(notices, tmp_path, monkeypatch):
    record = tmp_path / "bare-1.0.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: bare\nVersion: 1.0\nLicense: MIT\n")
    (record / "RECORD").write_text("bare.py,,\nbare-1.0.dist-info/METADATA,,\n")
    (tmp_path / "bare.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(SystemExit, match="bare would be bundled without its licence"):
        notices.notices_for([tmp_path / "bare.py"])
