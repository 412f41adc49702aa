"""A scene's part in a lesson."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Annotated, Any

from msgspec import Meta

from lrviz.state.board import BoardLine
from lrviz.state.display import Dividers

MAIN_CONTROLS = "alpha", "batch_size", "anneal_factor", "loss_threshold", "decision_threshold"
POINT_TOOLS = "points"  # among the controls: the buttons for red and green points
# As many as fit on a projector.
MOST_VIEWS = 4
MOST_CONTROLS = 5

_WORDS = "chapter", "title", "caption", "closing_caption", "notes"


@dataclass(frozen=True)
class Slide:
    """It is saved as it is. A file that lacks a field gets the default."""

    chapter: str = ""
    title: str = ""
    caption: str = ""
    closing_caption: str = ""  # once the board is revealed and the run has ended
    notes: str = ""
    board: tuple[BoardLine, ...] = ()
    plays: bool = False  # the clicker plays the run before it moves on
    views: tuple[str, ...] = ()  # while presenting; none means the lead and the loss
    controls: tuple[str, ...] = ()
    dividers: Dividers = (0.555, 0.5, 0.5)
    is_hidden: bool = False  # the clicker and the exports pass it over
    minutes: Annotated[float, Meta(ge=0, le=600)] = 0.0  # that are planned for it
    # The Chinese of a built-in scene's words and column names, by their English.
    # A text that has been edited is not among them, and so stays as it was typed.
    chinese: Mapping[str, str] = field(default_factory=dict, hash=False)

    @property
    def words(self) -> list[str]:
        """All that can be translated."""
        remarks = [line.remark for line in self.board]
        texts = [line.text for line in self.board if line.kind == "text"]
        return [getattr(self, name) for name in _WORDS] + remarks + texts

    @property
    def is_only_board(self) -> bool:
        """Such as a title, an agenda or a question."""
        return self.views == ("board",)

    @property
    def lines_to_reveal(self) -> int:
        """Of the board. One that is not among the views has nothing to keep back."""
        return len(self.board) if "board" in self.views else 0

    @property
    def stages(self) -> int:
        """One for each line of the board, and one more for an answer that no run leads up to."""
        has_own_answer = bool(self.closing_caption) and not self.plays
        lines = max(self.lines_to_reveal, 1)
        return lines + 1 if has_own_answer else lines

    @cached_property
    def in_chinese(self) -> Slide:
        return self.reworded(self.chinese)

    def reworded(self, new_words: Mapping[str, str]) -> Slide:
        """With each text that is a key of `new_words` replaced by its value."""

        def reword(text: str) -> str:
            return new_words.get(text, text)

        def reword_line(line: BoardLine) -> BoardLine:
            text = reword(line.text) if line.kind == "text" else line.text
            return replace(line, text=text, remark=reword(line.remark))

        texts: dict[str, Any] = {name: reword(getattr(self, name)) for name in _WORDS}
        board = tuple(map(reword_line, self.board))
        return replace(self, board=board, **texts)

    def changes_since(self, earlier: Slide) -> dict[str, Any]:
        """The fields that differ, with their values here."""
        names = [each.name for each in fields(self)]
        changed = [name for name in names if getattr(self, name) != getattr(earlier, name)]
        return {name: getattr(self, name) for name in changed}
