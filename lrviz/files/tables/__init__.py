"""The one reader of tables, for the window and the command line."""

from lrviz.files.tables.cells import protect
from lrviz.files.tables.choosing.choice import Choice, left_out
from lrviz.files.tables.choosing.draft import Draft
from lrviz.files.tables.choosing.extracting import Extract, extract
from lrviz.files.tables.choosing.guessing import Columns, Unclear, choose
from lrviz.files.tables.choosing.matching import features_of, source_columns
from lrviz.files.tables.choosing.naming import listed
from lrviz.files.tables.choosing.roles import Role, category_heading, guess_role
from lrviz.files.tables.labels import label_heading
from lrviz.files.tables.reading import parse_table, read_tables, table_of
from lrviz.files.tables.table import HELD_OUT, Table

__all__ = [
    "HELD_OUT",
    "Choice",
    "Columns",
    "Draft",
    "Extract",
    "Role",
    "Table",
    "Unclear",
    "category_heading",
    "choose",
    "extract",
    "features_of",
    "guess_role",
    "label_heading",
    "left_out",
    "listed",
    "parse_table",
    "protect",
    "read_tables",
    "source_columns",
    "table_of",
]
