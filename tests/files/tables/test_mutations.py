"""Damaged files give finite points or a refusal, and damage to one row spares the others."""

import contextlib
import io
import os
import random
import zipfile

import numpy as np
import openpyxl
import pytest

from lrviz.base.errors import Refusal
from lrviz.data.names import Names
from lrviz.files.tables import Columns, choose, extract, read_tables
from lrviz.files.tables.choosing.guessing import Unclear
from lrviz.files.tables.choosing.matching import features_of

ROUNDS = int(os.environ.get("LRVIZ_MUTATIONS", "150"))
TEXTS = [
    "a,b,y\n" + "1.5,2,yes\n-3e2,4,no\n5,NA,no\n" * 4,
    "Title\n\na;b;y\n1,5;1.234,5;0\n2,5;3;1\n",
    "# a b y\n 1.5  2  0\n 2.5  3  1\n",
    '"a","好"\n"r1",1,"是"\n"r2",2,"否"\n',
    "1\t2\t-1\n3\t4\t1\n",
]
FIRST_POINTS = [[1.5, 2], [1.5, 1234.5], [1.5, 2], [1], [1, 2]]
PIECES = [*"\n\r\t ,;|\"'#-.%()0²\0", "1e999", "nan", "9" * 400, "\ufeff", "\n\n", "not "]


def mutated(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 5)):
        at = rng.randint(0, len(data))
        piece = rng.choice([rng.choice(PIECES).encode()] * 3 + [b"", rng.randbytes(1), data[:at]])
        data[at : at + rng.choice([0, 0, 1, 1, 6, 50])] = piece
    return bytes(data)


def use(path):
    """The file's points as lists, or None if it is declined."""
    with contextlib.suppress(Refusal):
        tables = read_tables(path)
        with contextlib.suppress(Refusal):
            assert not np.isinf(features_of(tables, Names(), ()).x).any()
        try:
            table, choice = choose(tables)
        except Unclear as unclear:
            table, choice = unclear.table, unclear.guess
        found = extract(table, choice)
        assert np.isfinite(found.dataset.points.x).all()
        assert len(found.dataset.points) + found.account.skipped == len(table)
        assert {len(row) for row in table.first_rows} == {len(set(table.columns))}
        return found.dataset.points.x.tolist()
    return None


@pytest.mark.parametrize("seed", range(len(TEXTS)))
def test_text(tmp_path, seed):
    rng, path, read = random.Random(seed), tmp_path / "t", 0
    path.write_bytes(TEXTS[seed].encode())
    assert use(path)[0] == FIRST_POINTS[seed]
    for _ in range(ROUNDS):
        path.write_bytes(mutated(TEXTS[seed].encode(), rng))
        read += use(path) is not None
    assert read > ROUNDS / 5


def test_damage_to_one_row_spares_the_others(tmp_path):
    rng, path, read = random.Random(0), tmp_path / "t", 0
    sound = [(i + 0.5, i * 7 % 11, i % 2) for i in range(20)]
    for _ in range(ROUNDS):
        lines = [b"a,b,y", *(",".join(map(str, row)).encode() for row in sound)]
        lines.insert(rng.randint(2, len(lines)), mutated(b"77.5,3,1", rng))
        path.write_bytes(b"\n".join(lines))
        with contextlib.suppress(Refusal):
            asked = Columns(("a", "b"), "y", "1", "0")
            points = extract(*choose(read_tables(path), asked)).dataset.points
            assert set(sound) <= set(zip(*points.x.T.tolist(), points.y.tolist(), strict=True))
            read += 1
    assert read > ROUNDS * 3 / 4


def test_workbook(tmp_path):
    book, whole, rng = openpyxl.Workbook(), io.BytesIO(), random.Random(0)
    for row in (["a", "b", "y"], [1.5, 2, "no"], [3, 4, "yes"]):
        book.active.append(row)
    book.save(whole)
    path = tmp_path / "t.xlsx"
    with zipfile.ZipFile(whole) as source:
        parts = {name: source.read(name) for name in source.namelist() if "theme" not in name}
    path.write_bytes(whole.getvalue())
    assert use(path) == [[1.5, 2], [3, 4]]
    read = 0
    for _ in range(ROUNDS):
        path.write_bytes(mutated(whole.getvalue(), rng))
        use(path)
        with zipfile.ZipFile(path, "w") as damaged:
            for name, part in parts.items():
                damaged.writestr(name, mutated(part, rng) if "sheet1" in name else part)
        read += use(path) is not None
    assert read > ROUNDS / 20
