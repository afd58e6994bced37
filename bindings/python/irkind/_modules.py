"""The module of a dialect, which makes its classes when it is first used."""

from types import ModuleType
from typing import Any

from . import _llvm, _quant  # noqa: F401
from ._schema import Dialect
from ._values import CLASSES


class DialectModule(ModuleType):
    def _fill(self) -> None:
        if "__all__" not in vars(self):
            # Threads that get here together agree on the first classes, and Ctrl-C leaves none half made.
            dialect = vars(self).get("_dialect") or Dialect(self.__name__.rpartition(".")[2])
            dialect = vars(self).setdefault("_dialect", dialect)
            CLASSES.update(dialect.kinds)
            vars(self).update(dialect.classes, __all__=sorted(dialect.classes))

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
