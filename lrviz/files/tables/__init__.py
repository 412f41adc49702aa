"""The one reader of tables, for the window and the command line."""

from lrviz.files.tables.cells import protect
from lrviz.files.tables.choosing import Choice, Columns, Unclear, choose
from lrviz.files.tables.extracting import Extract, extract, features_of
from lrviz.files.tables.labels import green_of, label_heading
from lrviz.files.tables.reading import parse_table, read_tables, table_of
from lrviz.files.tables.table import HELD_OUT, Table

__all__ = [
    "HELD_OUT",
    "Choice",
    "Columns",
    "Extract",
    "Table",
    "Unclear",
    "choose",
    "extract",
    "features_of",
    "green_of",
    "label_heading",
    "parse_table",
    "protect",
    "read_tables",
    "table_of",
]
