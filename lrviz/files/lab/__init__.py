"""A lab: the folder that students get, and the steps that they hand back."""

from lrviz.files.lab.checking import Checked, check_steps, standard_leg
from lrviz.files.lab.reading import read_steps
from lrviz.files.lab.writing import save_lab

__all__ = ["Checked", "check_steps", "read_steps", "save_lab", "standard_leg"]
