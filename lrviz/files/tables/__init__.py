"""The one reader of tables, for the window and the command line."""

from lrviz.files.tables.choosing.choice import Choice, left_out
from lrviz.files.tables.choosing.extracting import Extract, extract
from lrviz.files.tables.choosing.guessing import Unclear, choose
from lrviz.files.tables.choosing.matching import features_of, source_columns
from lrviz.files.tables.choosing.naming import listed
from lrviz.files.tables.choosing.roles import Role
from lrviz.files.tables.options import Columns, Doubt, Reading
from lrviz.files.tables.reading import parse_table, read_tables, table_of
from lrviz.files.tables.table import Table

__all__ = [
    "Choice",
    "Columns",
    "Doubt",
    "Extract",
    "Reading",
    "Role",
    "Table",
    "Unclear",
    "choose",
    "extract",
    "features_of",
    "left_out",
    "listed",
    "parse_table",
    "read_tables",
    "source_columns",
    "table_of",
]
