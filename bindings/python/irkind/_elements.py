"""Dense arrays and elements. They take and give arrays, through the buffer protocol and DLPack."""

from __future__ import annotations

import itertools
import math
import operator
from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Self, SupportsIndex, TypeVar, overload

from . import _native
from ._errors import ArgumentError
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


def _converted(array: Any, dtype: object, copy: bool | None) -> Any:
    """The result of `__array__`, which NumPy calls with these arguments."""
    return array.astype(array.dtype if dtype is None else dtype, copy=bool(copy))


class _Tensor(_native.Buffer, Attribute):
    """Gives its elements to array libraries: as a read-only view to NumPy, and as a copy through DLPack."""

    def __array__(self, dtype: object = None, copy: bool | None = None) -> Any:
        # NumPy tries the buffer protocol first, so it gets here for the elements that it has no dtype for.
        numpy, (name, bits) = import_module("numpy"), _native.bits(self)
        if name is None:
            return _converted(numpy.asarray(memoryview(self)), dtype, copy)
        if not (own := find_spec("ml_dtypes") and getattr(import_module("ml_dtypes"), name, None)):
            raise BufferError(f"NumPy needs `ml_dtypes.{name}` to take {self!r}")
        return _converted(numpy.asarray(bits).view(own), dtype, copy)

    def __dlpack__(
        self, *, stream: object = None, max_version: object = None, dl_device: object = None, copy: bool | None = None
    ) -> Any:
        if stream is not None or dl_device not in (None, self.__dlpack_device__()):
            raise BufferError("an attribute is in main memory")
        if copy is False:
            raise BufferError("a consumer of DLPack may write to a tensor, so it gets a copy; NumPy can view it")
        return _native.to_dlpack(self)

    def __dlpack_device__(self) -> tuple[int, int]:
        return 1, 0


class _Numbers(_native.Numbers, _Tensor, Items[T]):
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

    element_type: Parameter[Type] = Parameter("element_type")

    @staticmethod
    def of(element_type: Type, values: Iterable[object]) -> DenseArrayAttr[Any]:
        """The array of these numbers."""
        return DenseArrayAttr(_native.dense_numbers(element_type, values))

    def __add__(self, others: Iterable[T]) -> Self:
        return self.of(self.element_type, [*self, *others]).cast(type(self))


class DenseBoolArrayAttr(DenseArrayAttr[bool], kind="#builtin.dense_array", view="i1"):
    """`array<i1: true, false>`"""

    get = staticmethod(_native.bool_array)


class DenseI8ArrayAttr(DenseArrayAttr[int], kind="#builtin.dense_array", view="i8"):
    """`array<i8: 1, 2>`"""

    get = staticmethod(_native.i8_array)


class DenseI16ArrayAttr(DenseArrayAttr[int], kind="#builtin.dense_array", view="i16"):
    """`array<i16: 1, 2>`"""

    get = staticmethod(_native.i16_array)


class DenseI32ArrayAttr(DenseArrayAttr[int], kind="#builtin.dense_array", view="i32"):
    """`array<i32: 1, 2>`"""

    get = staticmethod(_native.i32_array)


class DenseI64ArrayAttr(DenseArrayAttr[int], kind="#builtin.dense_array", view="i64"):
    """`array<i64: 1, 2>`"""

    get = staticmethod(_native.i64_array)


class DenseF32ArrayAttr(DenseArrayAttr[float], kind="#builtin.dense_array", view="f32"):
    """`array<f32: 1.0, 2.0>`"""

    get = staticmethod(_native.f32_array)


class DenseF64ArrayAttr(DenseArrayAttr[float], kind="#builtin.dense_array", view="f64"):
    """`array<f64: 1.0, 2.0>`"""

    get = staticmethod(_native.f64_array)


class DenseElementsAttr(_Numbers[Any], ElementsAttr, kind="#builtin.dense_elements"):
    """`dense<[1, 2]> : tensor<2xi32>`. It is a sequence of numbers in row-major order.

    `numpy.asarray(attr)` has its shape and every element, is read-only, and copies nothing. `data` has the stored
    bytes, which for a splat are one element's.
    """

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
        """A copy of an array's elements, or of a list of numbers or attributes.

        `type` is a shaped type or an element type. An array's dtype must be that of the element type, which it
        gives if there is none. An element type that NumPy has no dtype for, such as `bf16`, also takes
        its bits from unsigned integers of its size.
        """
        if isinstance(signless, Type):  # MLIR's overload for lists has the type second.
            type, signless = signless, True
        if not isinstance(array, (list, tuple)):
            return _native.dense_from_buffer(array, signless, type, shape, context)
        if type is None:
            if not array or not isinstance(array[0], Attribute):
                raise ArgumentError("a list needs a `type`, unless it has attributes")
            type = array[0].type
        if not isinstance(type, ShapedType):
            type = RankedTensorType.get([len(array)] if shape is None else shape, type, context=context)
        return DenseElementsAttr(_native.dense_numbers(type, array, context))

    get_splat = staticmethod(_native.splat)

    def reshape(self, shape: Type | Shape) -> DenseElementsAttr:
        """The same elements in row-major order, with another shape or shaped type. Large data is shared."""
        ty = shape if isinstance(shape, Type) else self.type.reshaped(shape, self.type.element_type)
        return _native.call_method(self, "reshape", ty)

    def get_splat_value(self) -> Attribute:
        """The value of every element of a splat."""
        if not self.is_splat or (element := self.element(0)) is None:
            raise ValueError(f"{self!r} is not a splat")
        return element


class DenseIntElementsAttr(DenseElementsAttr, kind="#builtin.dense_elements", view="int"):
    """Dense elements that are integers or booleans."""


class DenseFPElementsAttr(DenseElementsAttr, kind="#builtin.dense_elements", view="float"):
    """Dense elements that are floats."""


class DenseStringElementsAttr(Items[bytes], ElementsAttr, kind="#builtin.dense_string_elements"):
    """`dense<["a", "b"]> : tensor<2x!t.s>`. It is a sequence of `bytes` in row-major order."""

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

    def __array__(self, dtype: object = None, copy: bool | None = None) -> Any:
        return _converted(import_module("numpy").array(list(self), object).reshape(self.ty.shape), dtype, copy)


class DenseResourceElementsAttr(_Tensor, ElementsAttr, kind="#builtin.dense_resource_elements"):
    """`dense_resource<weights> : tensor<4xf32>`. Its data is not uniqued, and a file holds it once, at its end."""

    ty: Parameter[ShapedType] = Parameter("ty")
    resource: Parameter[_native.Owned] = Parameter("resource")
    name: Getter[str] = Getter("resource_name")
    data: Getter[bytes | None] = Getter("resource_data")
    """A copy of its bytes, if it has any."""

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
        return _native.resource_from_buffer(array, name, type, alignment or 8)


class SparseElementsAttr(ElementsAttr, kind="#builtin.sparse_elements"):
    """`sparse<[[0]], [7]> : tensor<4xi16>`"""

    ty: Parameter[ShapedType] = Parameter("ty")
    indices: Parameter[list[int]] = Parameter("indices")
    values: Parameter[ElementsAttr] = Parameter("values")

    @staticmethod
    def get(type: Type, positions: Iterable[Shape], values: ElementsAttr) -> SparseElementsAttr:
        """The elements of `type` that are zero, but for `values` at `positions`."""
        indices = [index for position in positions for index in position]
        return Constructor(SparseElementsAttr._kind_name)(type, indices, values)

    def __array__(self, dtype: object = None, copy: bool | None = None) -> Any:
        if copy is False:
            raise ValueError("an array of sparse elements is a copy")
        numpy, shape = import_module("numpy"), self.ty.shape
        values = numpy.asarray(self.values)
        array = numpy.full(math.prod(shape), b"" if values.dtype == object else 0, values.dtype)
        strides = [math.prod(shape[axis + 1 :]) for axis in range(len(shape))]
        offsets = numpy.array(self.indices, "i8").reshape(len(values), len(shape)) @ numpy.array(strides, "i8")
        # Of the values at one position, the first counts.
        offsets, firsts = numpy.unique(offsets, return_index=True)
        array[offsets] = values[firsts]
        return _converted(array.reshape(shape), dtype, False)
