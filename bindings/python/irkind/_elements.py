"""Dense arrays and elements. They take any object with the buffer protocol, and lend their data through it."""

from __future__ import annotations

import itertools
import math
import operator
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NoReturn, Self, SupportsIndex, TypeVar, overload

from . import _native
from ._errors import Error, Status
from ._interfaces import ElementsAttr, Shape, ShapedType
from ._native import Constructor, Getter, Parameter
from ._types import RankedTensorType
from ._values import Attribute, Items, Type

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

    from ._context import Context

T = TypeVar("T")

# How many numbers an iterator reads at a time. A splat may have too many to read at once.
_BATCH = 4096


def _as_bits(array: Any, type: Type | None, context: Context | None) -> tuple[object, Type] | None:
    """For an array of one of the floats of `ml_dtypes`, which no buffer can describe: its bits, and its type."""
    found = re.fullmatch(r"bfloat16|float(\d)_(e\w+)", str(getattr(array, "dtype", "")))
    if not found:
        return None
    keyword = f"f{found[1]}{found[2].upper()}" if found[1] else "bf16"
    own = Type.parse(keyword, _native.choose_context(context, type))
    if (wanted := type.element_type if isinstance(type, ShapedType) else type or own) != own:
        raise Error(Status.WRONG_KIND, f"expected elements of `{wanted}`, found a buffer of `{own}`")
    return array.view(f"u{array.itemsize}"), type or own


class _Lender(_native.Buffer, Attribute):
    __slots__ = ()

    def __array__(self, dtype: object = None, copy: object = None) -> NoReturn:
        # NumPy gets here only after the buffer protocol failed. It would go on to read a flat sequence, and lose the
        # shape and the type without a word.
        memoryview(self)
        raise BufferError(f"NumPy cannot take {self!r}")


class _Numbers(_native.Numbers, _Lender, Items[T]):
    __slots__ = ()

    data: Parameter[bytes] = Parameter("data")

    if TYPE_CHECKING:

        @overload
        def __getitem__(self, index: SupportsIndex, /) -> T: ...
        @overload
        def __getitem__(self, index: slice, /) -> list[T]: ...
        def __getitem__(self, index: Any, /) -> Any: ...

    def __iter__(self) -> Iterator[T]:
        if len(self) <= _BATCH:
            return iter(self._numbers(0, _BATCH))
        return itertools.chain.from_iterable(self._numbers(at, at + _BATCH) for at in range(0, len(self), _BATCH))


class DenseArrayAttr(_Numbers[T], kind="#builtin.dense_array"):
    """`array<i32: 1, 2>`. It is a sequence of numbers."""

    __slots__ = ()

    element_type: Parameter[Type] = Parameter("element_type")

    @staticmethod
    def of(element_type: Type, values: Iterable[object]) -> DenseArrayAttr[Any]:
        """The array of these numbers."""
        return DenseArrayAttr(_native.dense_numbers(element_type, values))

    def __add__(self, others: Iterable[T]) -> Self:
        return self.of(self.element_type, [*self, *others]).cast(type(self))


class DenseBoolArrayAttr(DenseArrayAttr[bool], kind="#builtin.dense_array", view="i1"):
    """`array<i1: true, false>`"""

    __slots__ = ()

    get = staticmethod(_native.bool_array)


class DenseI8ArrayAttr(DenseArrayAttr[int], kind="#builtin.dense_array", view="i8"):
    """`array<i8: 1, 2>`"""

    __slots__ = ()

    get = staticmethod(_native.i8_array)


class DenseI16ArrayAttr(DenseArrayAttr[int], kind="#builtin.dense_array", view="i16"):
    """`array<i16: 1, 2>`"""

    __slots__ = ()

    get = staticmethod(_native.i16_array)


class DenseI32ArrayAttr(DenseArrayAttr[int], kind="#builtin.dense_array", view="i32"):
    """`array<i32: 1, 2>`"""

    __slots__ = ()

    get = staticmethod(_native.i32_array)


class DenseI64ArrayAttr(DenseArrayAttr[int], kind="#builtin.dense_array", view="i64"):
    """`array<i64: 1, 2>`"""

    __slots__ = ()

    get = staticmethod(_native.i64_array)


class DenseF32ArrayAttr(DenseArrayAttr[float], kind="#builtin.dense_array", view="f32"):
    """`array<f32: 1.0, 2.0>`"""

    __slots__ = ()

    get = staticmethod(_native.f32_array)


class DenseF64ArrayAttr(DenseArrayAttr[float], kind="#builtin.dense_array", view="f64"):
    """`array<f64: 1.0, 2.0>`"""

    __slots__ = ()

    get = staticmethod(_native.f64_array)


class DenseElementsAttr(_Numbers[Any], ElementsAttr, kind="#builtin.dense_elements"):
    """`dense<[1, 2]> : tensor<2xi32>`. It is a sequence of numbers in row-major order.

    `numpy.asarray(attr)` has its shape and every element, is read-only, and copies nothing. `data` has the stored
    bytes, which for a splat are one element's.
    """

    __slots__ = ()

    ty: Getter[ShapedType] = Getter("type")
    type = ty
    is_splat: Getter[bool] = Getter("is_splat")

    @staticmethod
    def get(
        array: ReadableBuffer | Sequence[object] | Any,
        signless: bool | Type = True,
        type: Type | None = None,
        shape: Shape | None = None,
        context: Context | None = None,
    ) -> DenseElementsAttr:
        """A copy of a buffer's elements, or of a list of numbers or attributes.

        `type` is a shaped type or an element type. A buffer's format must be that of the element type, which it
        gives if there is none. An element type that has no format, such as `bf16`, takes an array of `ml_dtypes`,
        or its bits from unsigned integers of its size.
        """
        if isinstance(signless, Type):  # MLIR's overload for lists has the type second.
            type, signless = signless, True
        if not isinstance(array, (list, tuple)):
            try:
                return _native.dense_from_buffer(array, signless, type, shape, context)
            except ValueError:
                if (found := _as_bits(array, type, context)) is None:
                    raise
            return _native.dense_from_buffer(found[0], signless, found[1], shape, context)
        if type is None:
            if not array or not isinstance(array[0], Attribute):
                raise TypeError("a list needs a `type`, unless it has attributes")
            type = array[0].type
        if not isinstance(type, ShapedType):
            type = RankedTensorType.get([len(array)] if shape is None else shape, type, context=context)
        return DenseElementsAttr(_native.dense_numbers(type, array, context))

    get_splat = staticmethod(_native.splat)

    def get_splat_value(self) -> Attribute:
        """The value of every element of a splat."""
        if not self.is_splat or (element := self.element(0)) is None:
            raise ValueError(f"{self!r} is not a splat")
        return element


class DenseIntElementsAttr(DenseElementsAttr, kind="#builtin.dense_elements", view="int"):
    """Dense elements that are integers or booleans."""

    __slots__ = ()


class DenseFPElementsAttr(DenseElementsAttr, kind="#builtin.dense_elements", view="float"):
    """Dense elements that are floats."""

    __slots__ = ()


class DenseStringElementsAttr(Items[bytes], ElementsAttr, kind="#builtin.dense_string_elements"):
    """`dense<["a", "b"]> : tensor<2x!t.s>`. It is a sequence of `bytes` in row-major order."""

    __slots__ = ()

    ty: Parameter[ShapedType] = Parameter("ty")
    stored_strings: Parameter[list[bytes]] = Parameter("stored_strings")

    @staticmethod
    def get(type: Type, strings: Iterable[str | bytes]) -> DenseStringElementsAttr:
        """The elements of `type` with these strings, or with one for all."""
        stored = [text.encode() if isinstance(text, str) else text for text in strings]
        return Constructor(DenseStringElementsAttr._kind_name)(type, stored)

    def __len__(self) -> int:
        return math.prod(self.ty.shape)

    def __getitem__(self, index: SupportsIndex, /) -> bytes:
        return Attribute(_native.call_method(self, "element", range(len(self))[operator.index(index)])).as_bytes()


class DenseResourceElementsAttr(_Lender, ElementsAttr, kind="#builtin.dense_resource_elements"):
    """`dense_resource<weights> : tensor<4xf32>`. Its data is not uniqued, and a file holds it once, at its end."""

    __slots__ = ()

    ty: Parameter[ShapedType] = Parameter("ty")
    resource: Parameter[_native.Owned] = Parameter("resource")

    @staticmethod
    def get_from_buffer(
        array: ReadableBuffer | Any,
        name: str,
        type: Type,
        alignment: int | None = None,
        is_mutable: bool = False,
        context: Context | None = None,
    ) -> DenseResourceElementsAttr:
        """A new resource with a copy of a buffer's elements, whose format is checked as in `DenseElementsAttr.get`."""
        _native.choose_context(context, type)._check_owns(type)
        array, type = _as_bits(array, type, context) or (array, type)
        return _native.resource_from_buffer(array, name, type, alignment or 8)


class SparseElementsAttr(ElementsAttr, kind="#builtin.sparse_elements"):
    """`sparse<[[0]], [7]> : tensor<4xi16>`"""

    __slots__ = ()

    ty: Parameter[ShapedType] = Parameter("ty")
    indices: Parameter[list[int]] = Parameter("indices")
    values: Parameter[ElementsAttr] = Parameter("values")

    @staticmethod
    def get(type: Type, positions: Iterable[Shape], values: ElementsAttr) -> SparseElementsAttr:
        """The elements of `type` that are zero, but for `values` at `positions`."""
        indices = [index for position in positions for index in position]
        return Constructor(SparseElementsAttr._kind_name)(type, indices, values)
