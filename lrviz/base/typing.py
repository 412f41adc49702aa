"""Type names shared by the whole program."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Indices = NDArray[np.intp]

# Long work reports the share done, from 0 to 1. The callback cancels it by raising.
Progress = Callable[[float], None]

Array = TypeVar("Array", bound=NDArray[Any])


def unwatched(share: float) -> None:
    """The `Progress` of work that nobody follows."""


def read_only(array: Array) -> Array:
    array.flags.writeable = False
    return array
