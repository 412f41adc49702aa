"""Bring the Qt Linguist files up to date: `python scripts/update_translations.py`.

Run it, translate what is new with `pyside6-linguist`, and run it again.
"""

import ast
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from lrviz.files.resources import RESOURCES

SOURCE = Path(__file__).parents[1] / "lrviz"
SENTENCES = {"tr": 1, "tr_later": 1, "Command": 2, "declare": 2}  # among each one's first arguments


def sentences() -> list[str]:
    calls = (
        node
        for path in sorted(SOURCE.rglob("*.py"))
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in SENTENCES
    )
    literals = (
        argument.value
        for call in calls
        for argument in [
            *call.args[: SENTENCES[call.func.id]],
            *(keyword.value for keyword in call.keywords if keyword.arg == "short"),
        ]
        if isinstance(argument, ast.Constant)
    )
    return list(dict.fromkeys(literals))


def main() -> None:
    tools = Path(sys.executable).parent
    # lupdate would file each call under its class, so give it a list.
    lines = (
        f'QT_TRANSLATE_NOOP("lrviz", {json.dumps(text, ensure_ascii=False)});'
        for text in sentences()
    )
    with tempfile.TemporaryDirectory() as folder:
        listing = Path(folder, "sentences.cpp")
        listing.write_text("\n".join(lines), encoding="utf-8")
        for path in (RESOURCES / "translations").glob("*.ts"):
            options = "-no-obsolete", "-locations", "none", "-ts", path
            subprocess.run([tools / "pyside6-lupdate", listing, *options], check=True)
            subprocess.run([tools / "pyside6-lrelease", path], check=True)


if __name__ == "__main__":
    main()
