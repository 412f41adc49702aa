"""Lets Chinese be typed on a Linux desktop that uses fcitx."""

import os

# Qt tries these in turn, and passes over those that it lacks or that the desktop does not offer.
_USUAL_MODULES = "wayland;fcitx"


def reach_fcitx() -> None:
    """Qt's wheel has no plugin for fcitx. It has one for IBus, whose portal fcitx 5 also serves.

    Call this before Qt's application is made.
    """
    modules = os.environ.get("QT_IM_MODULES") or os.environ.get("QT_IM_MODULE") or ""
    uses_fcitx = "fcitx" in modules or "fcitx" in os.environ.get("XMODIFIERS", "")
    if uses_fcitx:
        os.environ["QT_IM_MODULES"] = f"{modules or _USUAL_MODULES};ibus"
        os.environ["IBUS_USE_PORTAL"] = "1"
