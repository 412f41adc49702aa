"""What the user can state about a table, and the doubt that asks for it."""

from dataclasses import dataclass
from typing import Literal

from lrviz.base.errors import Refusal


@dataclass(frozen=True)
class Reading:
    """How a file is read. What is None is judged from the file."""

    sheet: str | None = None
    header: int | Literal["none"] | None = None  # its line, from 1
    decimal: str | None = None
    encoding: str | None = None


@dataclass(frozen=True)
class Columns:
    """What the user asked for on the command line."""

    x: tuple[str, ...] = ()
    label: str | None = None
    positive: str | None = None
    negative: str | None = None
    categorical: tuple[str, ...] = ()  # each COL or COL=VALUE
    drop: tuple[str, ...] = ()
    count: str | None = None
    reading: Reading = Reading()


class Doubt(Refusal):
    """A question for the user. The picker gives its `reason`; a command adds the options."""

    def __init__(self, reason: str, remedy: str) -> None:
        super().__init__(f"{reason} {remedy}")
        self.reason = reason
