"""The lines of a scene's board."""

from dataclasses import dataclass


@dataclass(frozen=True)
class BoardLine:
    text: str  # LaTeX, in which @name stands for one of the scene's numbers
    remark: str = ""
    is_code: bool = False
