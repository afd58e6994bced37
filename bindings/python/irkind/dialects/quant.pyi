# Written by `write_stubs`; do not edit.
# mypy: disable-error-code="assignment, misc, override"

from typing import Any

import irkind
from irkind._native import Parameter

__all__ = [
    "AnyType",
    "CalibratedType",
    "PerAxisType",
    "QuantizedType",
    "SubChannelType",
    "UniformType",
]


class AnyType(QuantizedType):
    __slots__ = ()
    storage: Parameter[Any]
    expressed_type: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> AnyType: ...

class CalibratedType(QuantizedType):
    __slots__ = ()
    expressed_type: Parameter[Any]
    min: Parameter[Any]
    max: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> CalibratedType: ...

class PerAxisType(QuantizedType):
    __slots__ = ()
    storage: Parameter[Any]
    expressed_type: Parameter[Any]
    dimension: Parameter[Any]
    scalings: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> PerAxisType: ...

class QuantizedType(irkind.Type):
    __slots__ = ()

class SubChannelType(QuantizedType):
    __slots__ = ()
    storage: Parameter[Any]
    expressed_type: Parameter[Any]
    blocks: Parameter[Any]
    shape: Parameter[Any]
    scalings: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> SubChannelType: ...

class UniformType(QuantizedType):
    __slots__ = ()
    storage: Parameter[Any]
    expressed_type: Parameter[Any]
    scale: Parameter[Any]
    zero_point: Parameter[Any]
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> UniformType: ...
