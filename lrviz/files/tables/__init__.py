"""The one reader of tables, for the window and the command line."""

from lrviz.files.tables.choosing.extracting import extract
from lrviz.files.tables.choosing.guessing import choose
from lrviz.files.tables.choosing.matching import source_columns
from lrviz.files.tables.options import Columns
from lrviz.files.tables.reading import read_tables, table_of

__all__ = ["Columns", "choose", "extract", "read_tables", "source_columns", "table_of"]
