from lrviz.gui.views.loss.view import LossChart

__all__ = ["LossChart"]
