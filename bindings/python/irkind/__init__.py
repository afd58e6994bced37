"""MLIR's attributes and types. The classes have the names that MLIR's own bindings give them.

>>> with Context():
...     print(RankedTensorType.get([4, DYNAMIC], F32Type.get()))
tensor<4x?xf32>
"""

from typing import TYPE_CHECKING

from . import _hooks
from . import dialects as dialects
from ._affine import *
from ._attributes import *
from ._context import Context as Context
from ._declared import define as define
from ._elements import *
from ._errors import *
from ._floats import *
from ._interfaces import *
from ._kinds import ForeignKind as ForeignKind
from ._kinds import Kind as Kind
from ._layouts import *
from ._locations import *
from ._maps import *
from ._native import DYNAMIC as DYNAMIC
from ._native import Owned as Owned
from ._native import available_dialects as available_dialects
from ._native import broadcast_shapes as broadcast_shapes
from ._stubs import write_stubs as write_stubs
from ._types import *
from ._values import Attribute as Attribute
from ._values import Param as Param
from ._values import Type as Type
from ._values import Value as Value
from ._values import Walk as Walk

if not TYPE_CHECKING:
    # The stars also bring what those modules import. The public names are the package's own classes, and these.
    __all__ = [
        "DYNAMIC",
        "Owned",
        "Param",
        "available_dialects",
        "broadcast_shapes",
        "define",
        "dialects",
        "write_stubs",
    ]
    for _name, _member in sorted(globals().items()):
        _is_ours = isinstance(_member, type) and _member.__module__.startswith(f"{__name__}._")
        if _is_ours and _name[0] != "_" and "_native" not in _member.__module__ and _name not in ("Items", "Singleton"):
            __all__.append(_name)
        elif _name[0] != "_" and _name not in __all__:
            del globals()[_name]
