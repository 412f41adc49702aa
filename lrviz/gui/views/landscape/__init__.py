from lrviz.gui.views.landscape.view import Landscape

__all__ = ["Landscape"]
