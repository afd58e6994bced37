"""The sizes and alignments of types on a target."""

from dataclasses import dataclass
from typing import NamedTuple

from . import _native
from ._values import Attribute, Type


class TypeLayout(NamedTuple):
    """How a value of one type lies in memory. All but `size_in_bits` and `index_width` count bytes."""

    size: int
    size_in_bits: int
    stride: int
    """The distance between neighbours in an array, which is what LLVM allocates."""
    abi_alignment: int
    preferred_alignment: int
    index_width: int | None
    """For a pointer or `index`, the number of bits in an offset."""
    is_scalable: bool


@dataclass(frozen=True)
class DataLayout:
    """A target: LLVM's string such as `e-m:e-p:32:32-i64:64`, a `#dlti.dl_spec`, or `None` for MLIR's defaults."""

    target: Attribute | str | None = None

    def of(self, ty: Type) -> TypeLayout:
        """The layout of `ty`. One that has none raises `Error`."""
        return TypeLayout(*_native.layout_of(self.target, ty))

    def field_offsets(self, ty: Type) -> list[int]:
        """Where each field of a struct starts, in bytes."""
        return _native.field_offsets(self.target, ty)
