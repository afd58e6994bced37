"""A module for each available dialect, with a class for each of its kinds: `irkind.dialects.llvm.PointerType`.

The classes are made from what Rust knows of the kinds, when a module is first used.
"""

import sys
from types import ModuleType
from typing import Any

from .. import _native
from .._context import Context


class _Dialect(ModuleType):
    def _fill(self) -> None:
        if "__all__" not in vars(self):
            dialect = self.__name__.rpartition(".")[2]
            kinds = Context(dialect).kinds(dialect)
            classes = {each.cls.__name__: each.cls for kind in kinds for each in (*kind.interfaces, kind)}
            vars(self).update(classes, __all__=sorted(classes))

    def __getattr__(self, name: str) -> Any:
        # Tools probe every module for special names, which is no reason to make its classes.
        if name == "__all__" or not name.startswith("__"):
            self._fill()
        if name not in vars(self):
            raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}", name=name, obj=self)
        return vars(self)[name]

    def __dir__(self) -> list[str]:
        self._fill()
        return list(vars(self))


for _name in _native.available_dialects():
    globals()[_name] = sys.modules[f"{__name__}.{_name}"] = _Dialect(f"{__name__}.{_name}", f"The dialect `{_name}`.")
