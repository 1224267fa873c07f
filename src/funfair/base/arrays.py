"""Names for the NumPy types that appear in signatures."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.integer[Any]]
# Fields are named at run time by a dtype, so a checker can say nothing about these two.
Records: TypeAlias = Any
Record: TypeAlias = Any
