"""The members that MLIR's bindings give the types of `llvm`."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, overload

from ._native import Constructor, choose_context
from ._schema import derived, extends
from ._values import Attribute, Type

if TYPE_CHECKING:
    from ._context import Context
    from .dialects import llvm

_LITERAL, _IDENTIFIED = Constructor("!llvm.literal_struct"), Constructor("!llvm.identified_struct")
_ARRAY, _FUNCTION = Constructor("!llvm.array"), Constructor("!llvm.func")


@extends("llvm", "StructType")
class StructType(Type):
    @staticmethod
    def get_literal(
        elements: Sequence[Type], *, packed: bool = False, loc: Attribute | None = None, context: Context | None = None
    ) -> llvm.LiteralStructType:
        """The struct with these fields and no name."""
        return _LITERAL(elements, packed, context=choose_context(context, elements, loc))

    get_literal_unchecked = get_literal

    @staticmethod
    def get_identified(name: str, *, context: Context | None = None) -> llvm.IdentifiedStructType:
        """The struct of this name. A new one has no body yet."""
        return _IDENTIFIED(name, context=context)

    @staticmethod
    def get_opaque(name: str, context: Context | None = None) -> llvm.IdentifiedStructType:
        """The struct of this name, which from now on can be given no fields."""
        struct = StructType.get_identified(name, context=context)
        struct.set_body("opaque")
        return struct

    @staticmethod
    def new_identified(
        name: str, elements: Sequence[Type], *, packed: bool = False, context: Context | None = None
    ) -> llvm.IdentifiedStructType:
        """A struct with these fields, under the first of `name`, `name.1` and so on that has no body."""
        ctx, names = choose_context(context, elements), (f"{name}.{n}" if n else name for n in itertools.count())
        structs = (StructType.get_identified(each, context=ctx) for each in names)
        struct = next(each for each in structs if super(StructType, each).body is None)
        struct.set_body(elements, packed=packed)
        return struct

    def set_body(self, elements: Sequence[Type] | Any, *, packed: bool = False) -> None:
        """Sets the fields of a struct that has a name, once. It also takes a `StructBody`."""
        is_body = isinstance(elements, str | dict)
        super().set_body(elements if is_body else {"packed" if packed else "padded": [list(elements)]})

    def _contents(self) -> tuple[list[Type] | None, bool]:
        match self.params, super().body:
            case {"fields": fields, "is_packed": is_packed}, _:
                return fields, is_packed
            case _, {"padded": {"value": fields}} | {"packed": {"value": fields}} as body:
                return fields, "packed" in body
        return None, False

    @property
    def name(self) -> str | None:
        """Its name, unless it is literal."""
        return self.params["name"].decode() if "name" in self.params else None

    @property
    def body(self) -> list[Type] | None:
        """The types of its fields, unless it is opaque or has no body yet."""
        return self._contents()[0]

    @property
    def packed(self) -> bool:
        """Whether its fields have no padding between them."""
        return self._contents()[1]

    @property
    def opaque(self) -> bool:
        """Whether its fields are not known."""
        return self.body is None


@extends("llvm", "ArrayType")
class ArrayType(Type):
    @overload
    @staticmethod
    def get(element_type: Type, num_elements: int, *, context: Context | None = None) -> llvm.ArrayType: ...
    @overload
    @staticmethod
    def get(length: int, element_type: Type, *, context: Context | None = None) -> llvm.ArrayType: ...
    @staticmethod
    def get(*args: Any, **kwargs: Any) -> Any:
        """The array of so many elements. The length goes first, as in its text, or second, as in MLIR."""
        named = {"element_type" if isinstance(arg, Type) else "length": arg for arg in args[:2]}
        named |= {"length" if name == "num_elements" else name: value for name, value in kwargs.items()}
        return _ARRAY(*args[2:], **named)

    @property
    def num_elements(self) -> int:
        """Its `length`."""
        return int(self.params["length"])


@extends("llvm", "FunctionType")
class FunctionType(Type):
    @staticmethod
    def get(
        result: Type,
        inputs: Sequence[Type] = (),
        is_variadic: bool = False,
        context: Context | None = None,
        *,
        is_var_arg: bool = False,
    ) -> llvm.FunctionType:
        """The type of the functions from `inputs` to `result`. `is_var_arg` is MLIR's name for `is_variadic`."""
        return _FUNCTION(result, inputs, is_variadic or is_var_arg, context=context)

    return_type: Type = derived(lambda self: self.result, "Its `result`.")
    num_inputs: int = derived(lambda self: len(self.inputs), "How many `inputs` it has.")
    is_var_arg: bool = derived(lambda self: self.is_variadic, "Whether it `is_variadic`.")
