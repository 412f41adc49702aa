"""Damaged files give finite points or a refusal, and nothing else."""

import contextlib
import io
import os
import random
import zipfile

import numpy as np
import openpyxl
import pytest

from lrviz.core.text import Refusal
from lrviz.files.tables import Unclear, choose, extract, features_of, read_tables

ROUNDS = int(os.environ.get("LRVIZ_MUTATIONS", "150"))
TEXTS = [
    "a,b,y\n" + "1.5,2,yes\n-3e2,4,no\n5,NA,no\n" * 4,
    "Title\n\na;b;y\n1,5;1.234,5;0\n2,5;3;1\n",
    "# a b y\n 1.5  2  0\n 2.5  3  1\n",
    '"a","好"\n"r1",1,"是"\n"r2",2,"否"\n',
    "1\t2\t-1\n3\t4\t1\n",
]
PIECES = [*"\n\r\t ,;|\"'#-.%()0²\0", "1e999", "nan", "9" * 400, "\ufeff", "\n\n", "not "]


def mutated(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 5)):
        at = rng.randint(0, len(data))
        piece = rng.choice([rng.choice(PIECES).encode()] * 3 + [b"", rng.randbytes(1), data[:at]])
        data[at : at + rng.choice([0, 0, 1, 1, 6, 50])] = piece
    return bytes(data)


def use(path):
    with contextlib.suppress(Refusal):
        tables = read_tables(path)
        with contextlib.suppress(Refusal):
            assert not np.isinf(features_of(tables, ("x1", "x2"), ())).any()
        try:
            table, choice = choose(tables, max_features=2)
        except Unclear as unclear:
            table, choice = unclear.table, unclear.guess
        found = extract(table, choice)
        assert np.isfinite(found.dataset.points.x).all()
        assert len(found.dataset.points) + found.skipped == len(table)
        assert {len(row) for row in table.preview(5)} == {len(set(table.columns))}


@pytest.mark.parametrize("seed", range(len(TEXTS)))
def test_text(tmp_path, seed):
    rng = random.Random(seed)
    for _ in range(ROUNDS):
        (tmp_path / "t").write_bytes(mutated(TEXTS[seed].encode(), rng))
        use(tmp_path / "t")


def test_workbook(tmp_path):
    book, whole, rng = openpyxl.Workbook(), io.BytesIO(), random.Random(0)
    for row in (["a", "b", "y"], [1.5, 2, "no"], [3, 4, "yes"]):
        book.active.append(row)
    book.save(whole)
    path = tmp_path / "t.xlsx"
    with zipfile.ZipFile(whole) as source:
        parts = {name: source.read(name) for name in source.namelist() if "theme" not in name}
    for _ in range(ROUNDS):
        path.write_bytes(mutated(whole.getvalue(), rng))
        use(path)
        with zipfile.ZipFile(path, "w") as damaged:
            for name, part in parts.items():
                damaged.writestr(name, mutated(part, rng) if "sheet1" in name else part)
        use(path)
