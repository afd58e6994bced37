# Written by `write_stubs`; do not edit.
# mypy: disable-error-code="assignment, misc, override"

from typing import Any

import irkind
from irkind._native import Parameter

__all__ = [
    "DataLayoutEntryAttr",
    "DataLayoutSpecAttr",
    "FunctionPointerAlignmentAttr",
    "MapAttr",
    "QueryAttr",
    "TargetDeviceSpecAttr",
    "TargetSystemSpecAttr",
]


class DataLayoutEntryAttr(irkind.Attribute):
    __slots__ = ()
    key: Parameter[Any]
    value: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DataLayoutEntryAttr: ...

class DataLayoutSpecAttr(QueryAttr):
    __slots__ = ()
    entries: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> DataLayoutSpecAttr: ...

class FunctionPointerAlignmentAttr(irkind.Attribute):
    __slots__ = ()
    alignment: Parameter[Any]
    is_function_dependent: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> FunctionPointerAlignmentAttr: ...

class MapAttr(QueryAttr):
    __slots__ = ()
    entries: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> MapAttr: ...

class QueryAttr(irkind.Attribute):
    __slots__ = ()

class TargetDeviceSpecAttr(QueryAttr):
    __slots__ = ()
    entries: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> TargetDeviceSpecAttr: ...

class TargetSystemSpecAttr(QueryAttr):
    __slots__ = ()
    entries: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> TargetSystemSpecAttr: ...
