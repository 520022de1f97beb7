"""Compiling the engine's own source with numba, so that training plays by the very same code.

The engine never imports numba. Here each function is rebuilt over a copy of its globals, in which
the functions that it calls are compiled too, and lists of integers have become arrays.
"""

from collections.abc import Callable
from functools import cache
from inspect import isfunction, unwrap
from types import CodeType, FunctionType
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable

from .kernels import FASTER

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS: dict[str, Any] = {"error_model": "numpy", "fastmath": {"reassoc", "contract"}}


def compiled(function: Function) -> Function:
    """The function, to be turned into machine code when it is first called."""
    return cast(Function, numba.njit(**_OPTIONS)(_rebuilt(function)))


def _rebuilt(function: Callable[..., Any]) -> FunctionType:
    scope = dict(function.__globals__)
    for name in _global_names(function.__code__) & scope.keys():
        value = scope[name]
        if isinstance(value, list):
            scope[name] = np.array(value, np.int64)
        elif callable(value):
            scope[name] = _callee(value)
    return FunctionType(function.__code__, scope, function.__name__)


@cache
def _callee(value: Callable[..., Any]) -> Any:
    # Machine code is quicker to work an answer out again than to look it up in an `lru_cache`.
    function = unwrap(FASTER.get(value, value))
    return register_jitable(**_OPTIONS)(_rebuilt(function)) if isfunction(function) else value


def _global_names(code: CodeType) -> set[str]:
    inner = (_global_names(each) for each in code.co_consts if isinstance(each, CodeType))
    return set(code.co_names).union(*inner)
