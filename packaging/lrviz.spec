"""PyInstaller's recipe, for all three systems. build.py runs it."""

from pathlib import Path

from contents import DATA, HIDDEN_MODULES, UNUSED_MODULES, used, without_links, without_orphans
from layout import FOLDER, LINUX, MACOS, ROOT, WINDOWS
from notices import notices_for
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from lrviz import __version__

ICON = str(ROOT / "resources/icon.png")
DOCUMENT_TYPE = {
    "CFBundleTypeName": "lrviz document",
    "CFBundleTypeExtensions": ["lrviz"],
    "CFBundleTypeRole": "Editor",
    "LSHandlerRank": "Owner",
}

found = Analysis(
    [str(ROOT / "main.py")],
    datas=DATA,
    hiddenimports=HIDDEN_MODULES,
    excludes=UNUSED_MODULES,
    optimize=2,  # without docstrings
)
binaries = used(found.binaries)
data = used(found.datas)
if LINUX:
    binaries = without_orphans(binaries)
    data = without_links(data)
sources = [source for _, source, _ in (*found.scripts, *found.pure, *binaries, *data)]
data += [(str(Path("licences", name)), str(path), "DATA") for name, path in notices_for(sources)]

# A Windows program either has a console or cannot print, so there are two, as pip makes.
consoles = {"lrviz": True, "lrviz-gui": False} if WINDOWS else {"lrviz": LINUX}
code = PYZ(found.pure)
programs = [
    EXE(
        code,
        found.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=None if LINUX else ICON,
    )
    for name, console in consoles.items()
]
folder = COLLECT(*programs, binaries, data, name="lrviz")
if MACOS:
    BUNDLE(
        folder,
        name=FOLDER.name,
        icon=ICON,
        version=__version__,
        info_plist={
            "CFBundleDocumentTypes": [DOCUMENT_TYPE],
            "CFBundleLocalizations": ["en", "zh-Hans"],
            "LSMinimumSystemVersion": "14.4",  # that of Qt's frameworks
        },
    )
