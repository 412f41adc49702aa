"""The colours and sizes of Qt's own widgets."""

from PySide6.QtGui import QColor, QPalette

from lrviz.gui.style.theme import Look, Theme

_DISABLED = "#8b93a3"
# Qt makes no message box wider than 1,000 pixels, which holds four buttons in type of this size.
_LARGEST_PROMPT_TYPE = 32


def palette(theme: Theme) -> QPalette:
    colours = QPalette(QColor(theme.card), QColor(theme.window))
    role = QPalette.ColorRole
    roles_of_colours = [
        (theme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.card, (role.Base, role.ToolTipBase)),
        (theme.window, (role.AlternateBase,)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.accent, (role.Highlight, role.Link, role.Accent)),
        (theme.on_accent, (role.HighlightedText,)),
    ]
    for colour, roles in roles_of_colours:
        for each in roles:
            colours.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        colours.setColor(QPalette.ColorGroup.Disabled, each, QColor(_DISABLED))
    return colours


def style_sheet(look: Look) -> str:
    """No state changes a font: Qt sizes a button for its normal state, and would cut its text."""
    t = look.theme
    px = look.px
    groove = px(4)
    knob = px(6)
    title_size = round(look.size * 1.3)
    caption_size = round(look.size * (1.05 if look.presenting else 1.12))
    pill_padding = px(2 if look.presenting else 3)
    prompt = Look(t, min(look.size, _LARGEST_PROMPT_TYPE))
    tones = {
        "good": t.good,
        "caution": t.caution,
        "bad": t.bad,
        "neutral": (t.accent, t.accent_soft),
    }
    pills = "".join(
        f'#pill[tone="{tone}"] {{ color: {text}; background: {fill}; }}'
        for tone, (text, fill) in tones.items()
    )
    return f"""
#card {{ background: {t.card}; border: 1px solid {t.border}; border-radius: {px(7)}px; }}
#tools, QMenuBar {{ background: {t.card}; }}
#tools {{ border-bottom: 1px solid {t.border}; }}
#rule {{ background: {t.border}; }}
#heading, #primary {{ font-weight: 600; }}
#muted {{ color: {t.muted}; }}
#title {{ font-size: {title_size}px; font-weight: 600; }}
#caption {{ font-size: {caption_size}px; }}
#pill {{ font-weight: 600; border-radius: {px(9)}px; padding: {pill_padding}px {px(9)}px; }}
{pills}
QScrollArea, #scrolled {{ background: {t.card}; border: none; }}
QToolTip {{ font-size: {look.size}px;
  color: {t.text}; background: {t.card}; border: 1px solid {t.border}; padding: 4px; }}
QToolButton, QPushButton {{
  color: {t.text}; background: transparent; border: 1px solid transparent;
  border-radius: {px(5)}px; padding: {px(4)}px {px(6)}px; }}
QPushButton {{ icon-size: 0px; padding: {px(6)}px {px(16)}px; }}
QMessageBox QLabel, QMessageBox QPushButton {{ font-size: {prompt.size}px; }}
QMessageBox QPushButton {{ padding: {prompt.px(6)}px {prompt.px(16)}px; }}
QToolButton::menu-indicator {{ image: none; width: 0; }}
#outlined, QPushButton {{ border-color: {t.border}; background: {t.card}; }}
QToolButton:hover, QPushButton:hover, #outlined:hover {{ background: {t.accent_soft}; }}
QToolButton:checked {{ background: {t.accent_soft}; border-color: {t.accent}; }}
#link:checked {{ background: transparent; border-color: transparent; }}
#quiet, #link, #tab {{ color: {t.muted}; padding: {px(2)}px {px(3)}px; }}
#link {{ color: {t.accent}; }}
#tab {{ border: none; border-bottom: {px(2)}px solid transparent; border-radius: 0;
  padding: {px(6)}px 0; }}
#tab:checked {{ color: {t.accent}; background: transparent; border-bottom-color: {t.accent}; }}
#primary, QPushButton:default {{
  color: {t.on_accent}; background: {t.accent}; border-color: {t.accent}; }}
QToolButton:focus, QPushButton:focus, #outlined:focus, #primary:focus, #tab:focus {{
  border: 1px dashed {t.text}; }}
QToolButton:disabled, QPushButton:disabled, #outlined:disabled, #link:disabled {{
  color: {_DISABLED}; background: transparent; }}
MenuButton, MenuButton#quiet, MenuButton#outlined, MenuButton#tab {{ padding-right: {px(15)}px; }}
QComboBox {{ color: {t.text}; background: {t.card}; border: 1px solid {t.border};
  border-radius: {px(4)}px; padding: {px(3)}px {px(4)}px; combobox-popup: 0; }}
QComboBox::drop-down {{ border: none; width: {px(14)}px; }}
QLineEdit {{ color: {t.text}; background: {t.card}; border: 1px solid {t.border};
  border-radius: {px(4)}px; padding: {px(3)}px {px(3)}px; }}
QLineEdit:disabled, QComboBox:disabled {{ color: {_DISABLED}; }}
QLineEdit[inline="true"] {{ border-color: transparent; font-weight: 600; padding: {px(1)}px 0; }}
#blank, #blank:hover {{ background: black; border: none; border-radius: 0; }}
MenuButton#icon {{ padding: 0; }}
QSplitter::handle {{ background: transparent; image: none; }}
QSplitter::handle:hover {{ background: {t.accent_soft}; }}
QListWidget::item {{ padding: {px(3)}px; }}
QLineEdit:focus, QComboBox:focus {{ border-color: {t.accent}; }}
QTableView {{ background: {t.card}; border: none; border-top: 1px solid {t.border};
  selection-color: {t.text}; selection-background-color: {t.accent_soft}; }}
QHeaderView, QHeaderView::section {{ color: {t.muted}; background: {t.card}; border: none; }}
QHeaderView::section {{ padding: 0 3px; }}
QSlider {{ min-height: {groove + 2 * knob + 2}px; }}
QSlider::groove {{ height: {groove}px; background: {t.border}; border-radius: {groove // 2}px; }}
QSlider::sub-page {{ background: {t.accent}; border-radius: {groove // 2}px; }}
QSlider::handle {{ width: {groove + 2 * knob - 2 * px(2)}px; margin: -{knob}px 0;
  background: {t.card}; border: {px(2)}px solid {t.accent};
  border-radius: {groove // 2 + knob}px; }}
QSlider::handle:focus {{ background: {t.accent}; }}
QSlider::handle:disabled {{ border-color: {t.border}; }}
QScrollBar:vertical {{ width: {px(8)}px; background: transparent; }}
QScrollBar::handle:vertical {{ background: {_DISABLED}; border-radius: {px(2)}px;
  min-height: {px(20)}px; margin: 0 {px(2)}px; }}
QScrollBar:horizontal {{ height: {px(8)}px; background: transparent; }}
QScrollBar::handle:horizontal {{ background: {_DISABLED}; border-radius: {px(2)}px;
  min-width: {px(20)}px; margin: {px(2)}px 0; }}
QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; width: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
"""
