"""Compiling the bots' own source with numba, so that training plays by the very same code.

`bots.mind` keeps its features, manners and search to the subset of Python that numba knows, and
never imports it. Here a function is rebuilt over a copy of its globals in which the functions it
calls are compiled too, and lists of integers have become arrays.
"""

from collections.abc import Callable, Collection, Mapping
from inspect import isfunction
from types import CodeType, FunctionType
from typing import Any, TypeAlias, get_args, get_origin, get_type_hints

import numba
import numpy as np
from numba import types

Function: TypeAlias = Callable[..., Any]
Row: TypeAlias = np.ndarray[tuple[int], np.dtype[np.int64]]
Grid: TypeAlias = np.ndarray[tuple[int, int], np.dtype[np.int64]]

_SCALARS = {int: types.int64, float: types.float64, bool: types.boolean}


class Compiler:
    def __init__(self, stand_ins: Mapping[Any, Any], borrowers: Collection[Function]) -> None:
        """`stand_ins` replace the functions and the annotations that cannot be compiled.

        `borrowers` are hot functions that use arrays, but neither make nor keep one.
        """
        self._borrowers = borrowers
        self._stand_ins = stand_ins
        self._compiled: dict[Function, Function] = {}

    def compile(self, function: Function, *, entry: bool = True) -> Function:
        """The function in machine code, typed by its annotations. Python can call an `entry`."""
        scope = dict(function.__globals__)
        for name in sorted(_global_names(function.__code__) & scope.keys()):
            scope[name] = self._translate(scope[name])
        hints = get_type_hints(function)
        signature = tuple(self._type_of(hint) for name, hint in hints.items() if name != "return")
        self._compiled[function] = numba.njit(  # type: ignore[call-overload]
            signature,
            nogil=True,
            error_model="numpy",
            no_cpython_wrapper=not entry,
            no_cfunc_wrapper=True,
            fastmath={"reassoc", "contract"},
            # Counting references to arrays costs more than the arithmetic on them.
            _nrt=function not in self._borrowers,
        )(FunctionType(function.__code__, scope, function.__name__))
        return self._compiled[function]

    def _translate(self, value: Any) -> Any:
        if isinstance(value, list):
            return np.array(value, np.int64)
        if not callable(value):
            return value
        value = self._stand_ins.get(value, value)
        if hasattr(value, "cache_info"):
            value = value.__wrapped__
        if not isfunction(value):
            return value
        return self._compiled.get(value) or self.compile(value, entry=False)

    def _type_of(self, hint: Any) -> Any:
        hint = self._stand_ins.get(hint, hint)
        if hint in _SCALARS:
            return _SCALARS[hint]
        if get_origin(hint) is np.ndarray:
            shape, dtype = get_args(hint)
            element = numba.from_dtype(np.dtype(get_args(dtype)[0]))
            return types.Array(element, len(get_args(shape)), "C")
        if get_origin(hint) is list:
            return types.List(self._type_of(get_args(hint)[0]))
        if get_origin(hint) is tuple:
            return types.BaseTuple.from_types([self._type_of(part) for part in get_args(hint)])
        fields = [self._type_of(part) for part in get_type_hints(hint).values()]
        return types.BaseTuple.from_types(fields, hint)


def _global_names(code: CodeType) -> set[str]:
    inner = (_global_names(each) for each in code.co_consts if isinstance(each, CodeType))
    return set(code.co_names).union(*inner)
