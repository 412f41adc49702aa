"""The lines of a scene's board."""

from dataclasses import dataclass, field
from typing import Literal

Kind = Literal["formula", "code", "text", "picture"]
MOST_PICTURES = 12  # on one board


@dataclass(frozen=True)
class BoardLine:
    """What one press of the clicker reveals."""

    # A formula's LaTeX, in which @name stands for one of the scene's numbers; a line of code; or
    # a text with its markup.
    text: str = ""
    remark: str = ""  # of a picture: its caption, which also describes it to a screen reader
    kind: Kind = "formula"
    picture: bytes = field(default=b"", repr=False)  # a PNG or JPEG file

    @property
    def is_empty(self) -> bool:
        return not (self.picture if self.kind == "picture" else self.text)
