"""MLIR's attributes and types, over irkind's C ABI.

Start with a `Context`. It loads the library that `IRKIND_LIBRARY` names, or else `libirkind_c` from the system's path.
"""

from ._context import Context
from ._errors import Error, Status
from ._foreign import ForeignKind
from ._kinds import Kind
from ._library import Library
from ._tree import Owned, Param
from ._values import Attribute, Type, Value

__all__ = [
    "Attribute",
    "Context",
    "Error",
    "ForeignKind",
    "Kind",
    "Library",
    "Owned",
    "Param",
    "Status",
    "Type",
    "Value",
]
