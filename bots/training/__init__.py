"""Training Hard's value network. It needs numba: install the `train` extra."""

import bots.mind  # noqa: F401 - it pins BLAS to one thread, which must precede numpy
