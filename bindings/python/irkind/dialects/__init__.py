"""A module for each available dialect, with a class for each of its kinds: `irkind.dialects.llvm.PointerType`."""

import sys

from .._modules import DialectModule
from .._native import available_dialects

for _name in available_dialects():
    globals()[_name] = sys.modules[f"{__name__}.{_name}"] = DialectModule(
        f"{__name__}.{_name}", f"The dialect `{_name}`."
    )
