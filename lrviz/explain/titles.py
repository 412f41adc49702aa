"""What a scene is called in a list."""

from lrviz.base.i18n import tr
from lrviz.data.notation import Notation
from lrviz.explain.markup import read_board_texts
from lrviz.explain.plain_text import plain_paragraph, plain_text
from lrviz.state.slide import Slide


def title_of(slide: Slide, notation: Notation) -> str:
    """Its title, or else the first words that the class reads."""
    if slide.title:
        return slide.title
    if slide.caption:
        return plain_text(slide.caption, notation)
    for line in slide.board:
        if line.kind == "text" and line.text.strip():
            (paragraphs,) = read_board_texts([line.text.strip()])
            return plain_paragraph(paragraphs[0], notation, {})
        if line.remark:
            return plain_text(line.remark, notation)
    return tr("Untitled scene")
