"""A lab: the folder that students get, and the steps that they hand back."""

from lrviz.files.lab.checking import Assignment, Checked, check_steps
from lrviz.files.lab.layout import steps_from_array
from lrviz.files.lab.reading import read_steps
from lrviz.files.lab.writing import save_lab

__all__ = ["Assignment", "Checked", "check_steps", "read_steps", "save_lab", "steps_from_array"]
