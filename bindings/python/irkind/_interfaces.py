"""The builtin interfaces. Call their methods on any value that has them, or inherit from one to implement it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, SupportsIndex

from . import _native
from ._classes import INTERFACES
from ._native import DYNAMIC, Getter, call_method
from ._values import Attribute, Type, Value

if TYPE_CHECKING:
    from ._maps import AffineMapAttr

Shape = Iterable[SupportsIndex]

_FLOAT_WIDTH: Getter[int] = Getter("float_width")


class ShapedType(_native.ShapedType, Type):
    """A type with a shape and an element type. To implement it, give `shape`, `element_type` and `reshaped`."""

    _required: ClassVar[Sequence[str]] = ("shape", "element_type", "reshaped")
    _defaults: ClassVar[Mapping[str, object]] = {"has_rank": True}

    def reshaped(self, shape: Shape | None, element_type: Type) -> Type:
        """A type like this one with another shape, or none, and another element type."""
        return call_method(self, "reshaped", shape, element_type)

    @staticmethod
    def get_dynamic_size() -> int:
        """`DYNAMIC`."""
        return DYNAMIC

    @staticmethod
    def is_dynamic_size(dim_size: int) -> bool:
        """Whether `dim_size` is `DYNAMIC`."""
        return dim_size == DYNAMIC

    @staticmethod
    def is_static_size(dim_size: int) -> bool:
        """Whether `dim_size` is not `DYNAMIC`."""
        return dim_size != DYNAMIC

    get_dynamic_stride_or_offset = get_dynamic_size
    is_dynamic_stride_or_offset = is_dynamic_size
    is_static_stride_or_offset = is_static_size


class FloatSemanticsType(Type):
    """A type of floats. To implement it, give `format`."""

    _required: ClassVar[Sequence[str]] = ("format",)

    @property
    def format(self) -> str:
        """The keyword of the builtin type with the same numbers, such as `f32`."""
        return call_method(self, "format")

    @property
    def width(self) -> int:
        """How many bits it has."""
        return _FLOAT_WIDTH.__get__(self)


class MemRefElementType(Type):
    """Marks a type that may be the element of a memref."""


class VectorElementType(Type):
    """Marks a type that may be the element of a vector."""


class PtrLikeType(Type):
    """A type that points into memory. To implement it, give `retargeted`, and any other member that it has."""

    _required: ClassVar[Sequence[str]] = ("retargeted",)
    _defaults: ClassVar[Mapping[str, object]] = {"memory_space": None, "pointee_type": None, "has_ptr_metadata": False}

    @property
    def memory_space(self) -> Attribute | None:
        """Where it points, if it says."""
        return call_method(self, "memory_space")

    @property
    def pointee_type(self) -> Type | None:
        """What it points to, if it says."""
        return call_method(self, "pointee_type")

    @property
    def has_ptr_metadata(self) -> bool:
        """Whether it carries more than an address, as a memref does."""
        return call_method(self, "has_ptr_metadata")

    def retargeted(self, memory_space: Attribute | None, pointee_type: Type | None) -> Type:
        """A type like this one that points elsewhere."""
        return call_method(self, "retargeted", memory_space, pointee_type)


class TypedAttr(Attribute):
    """An attribute that has a type. To implement it, give `type`."""

    _required: ClassVar[Sequence[str]] = ("type",)

    @property
    def type(self) -> Type:
        """Its type."""
        return call_method(self, "type")


class ElementsAttr(TypedAttr):
    """The elements of a shaped type. To implement it, give `type` and `element`."""

    _required: ClassVar[Sequence[str]] = ("element",)
    _defaults: ClassVar[Mapping[str, object]] = {"is_splat": False}

    @property
    def type(self) -> ShapedType:
        """Its type."""
        return call_method(self, "type")

    @property
    def is_splat(self) -> bool:
        """Whether it is stored as one element that stands for all."""
        return call_method(self, "is_splat")

    def element(self, index: int) -> Attribute | None:
        """The element at a position in row-major order, or `None` if there is none."""
        return call_method(self, "element", index)


class MemRefLayoutAttr(Attribute):
    """Says how a memref's indices map to memory. To implement it, give `verify_layout`."""

    _required: ClassVar[Sequence[str]] = ("verify_layout",)
    _defaults: ClassVar[Mapping[str, object]] = {"is_identity": False, "affine_map": None}

    @property
    def is_identity(self) -> bool:
        """Whether it says no more than having no layout does. A memref drops such a layout."""
        return call_method(self, "is_identity")

    @property
    def affine_map(self) -> AffineMapAttr | None:
        """The same layout as an affine map, if there is one."""
        return call_method(self, "to_affine_map")

    def verify_layout(self, shape: list[int]) -> bool | None:
        """Raises, or returns `False`, unless it suits a memref of this shape."""
        return call_method(self, "verify_layout", shape)


class MemorySpaceAttr(Attribute):
    """A memory space that has a say in which memrefs use it. To implement it, give `verify_memref`."""

    _required: ClassVar[Sequence[str]] = ("verify_memref",)

    def verify_memref(self, shape: list[int] | None, element_type: Type) -> bool | None:
        """Raises, or returns `False`, unless such a memref may live there."""
        return call_method(self, "verify_memref", shape, element_type)


class TensorEncodingAttr(Attribute):
    """An encoding that has a say in which tensors use it. To implement it, give `verify_encoding`."""

    _required: ClassVar[Sequence[str]] = ("verify_encoding",)

    def verify_encoding(self, shape: list[int], element_type: Type) -> bool | None:
        """Raises, or returns `False`, unless it suits such a tensor."""
        return call_method(self, "verify_encoding", shape, element_type)


def implemented(cls: type[Value], inherited: type[Value] = Value) -> list[int]:
    """The interfaces that `cls` has and `inherited` has not, once `cls` is known to implement them.

    An interface's own members ask Rust, which would ask `cls` in turn. So `cls` must replace each that Rust uses, or
    get a default here.
    """

    def is_missing(member: str) -> bool:
        owner = next(base for base in cls.__mro__ if member in vars(base))
        return owner in INTERFACES.values() or owner is _native.ShapedType

    ids = []
    for interface in reversed(cls.__mro__):
        if "_interface_id" in vars(interface) and not issubclass(inherited, interface):
            if missing := [name for name in vars(interface).get("_required", ()) if is_missing(name)]:
                raise TypeError(f"{cls.__name__} needs {', '.join(missing)} to implement {interface.__name__}")
            for name, default in vars(interface).get("_defaults", {}).items():
                if is_missing(name):
                    setattr(cls, name, default)
            ids.append(vars(interface)["_interface_id"])
    return ids


for _name, _id in _native.INTERFACES.items():
    INTERFACES[_id] = globals()[_name]
    INTERFACES[_id]._interface_id = _id
