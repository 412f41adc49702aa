"""A scene's part in a lesson."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from lrviz.state.display import Dividers

MAIN_CONTROLS = "alpha", "batch_size", "anneal_factor", "loss_threshold", "decision_threshold"
MOST_VIEWS, MOST_CONTROLS = 4, 5  # that fit on a projector


@dataclass(frozen=True)
class BoardLine:
    text: str  # LaTeX, in which @name stands for one of the scene's numbers
    remark: str = ""
    is_code: bool = False


@dataclass(frozen=True)
class Slide:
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

    @property
    def words(self) -> list[str]:
        """All that can be translated."""
        own = self.chapter, self.title, self.caption, self.closing_caption, self.notes
        return [*own, *(line.remark for line in self.board)]

    def reworded(self, reword: Callable[[str], str]) -> "Slide":
        chapter, title, caption, closing, notes, *remarks = map(reword, self.words)
        board = tuple(replace(b, remark=r) for b, r in zip(self.board, remarks, strict=True))
        return Slide(
            chapter,
            title,
            caption,
            closing,
            notes,
            board,
            self.plays,
            self.views,
            self.controls,
            self.dividers,
        )
