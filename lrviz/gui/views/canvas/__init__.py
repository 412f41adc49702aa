from lrviz.gui.views.canvas.layers import LAYERS
from lrviz.gui.views.canvas.view import Canvas

__all__ = ["LAYERS", "Canvas"]
