"""Parameters as Python data, to and from the ABI's trees."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from . import _abi as abi
from ._abi import Tag
from ._errors import Error, Status

if TYPE_CHECKING:
    from ._context import Context
    from ._values import Value


@dataclass(frozen=True)
class Owned:
    """A Rust object or a payload that `owner` holds. It can be passed back as a parameter."""

    owner: Value
    index: int


# An enum's variant is its keyword, or a mapping from the keyword to its fields. Flags are a sequence of keywords.
Param: TypeAlias = "bool | int | float | str | bytes | Value | Owned | Sequence[Param] | Mapping[str, Param] | None"


def to_tree(ctx: Context, param: Param, name: str = "", level: int = 1) -> abi.Data:
    if level > abi.MAX_DEPTH:
        raise Error(Status.TOO_DEEP, f"the tree has more than {abi.MAX_DEPTH} levels")
    data = abi.Data(name=abi.Str.of(name))
    match param:
        case None:
            data.tag = Tag.NONE
        case bool():
            data.tag, data.integer = Tag.BOOL, param
        case int() if -(1 << 63) <= param < 1 << 63:
            data.tag, data.integer = Tag.INT, param
        case int() if param.bit_length() <= 128:
            data.tag, data.text = Tag.BIG_INT, abi.Str.of(f"{param:d}")
        case int():
            raise Error(Status.OUT_OF_RANGE, "the integer does not fit in 128 bits")
        case float():
            data.tag, data.real = Tag.FLOAT, param
        case str():
            data.tag, data.text = Tag.STR, abi.Str.of(param)
        case bytes() | bytearray():
            data.tag, data.text = Tag.BYTES, abi.Str.of(bytes(param))
        case Owned(owner, index):
            data.tag, data.value, data.integer = Tag.OWNED, ctx._ref(owner), index
        case Mapping():
            entries = (to_tree(ctx, item, key, level + 1) for key, item in param.items())
            data.tag, data.items = Tag.RECORD, abi.DataList.of(entries)
        case Sequence():
            data.tag, data.items = Tag.LIST, abi.DataList.of(to_tree(ctx, item, "", level + 1) for item in param)
        case _:
            data.tag, data.value = Tag.REF, ctx._ref(param)
    return data


def from_tree(ctx: Context, data: abi.Data) -> Param:
    match Tag(data.tag):
        case Tag.NONE:
            return None
        case Tag.BOOL:
            return bool(data.integer)
        case Tag.INT:
            return int(data.integer)
        case Tag.BIG_INT:
            return int(data.text.to_str())
        case Tag.FLOAT:
            return float(data.real)
        case Tag.STR:
            return abi.Str.to_str(data.text)
        case Tag.BYTES:
            return abi.Str.to_bytes(data.text)
        case Tag.REF:
            return ctx._value(data.value)
        case Tag.LIST:
            return [from_tree(ctx, item) for item in data.items.view()]
        case Tag.RECORD:
            return {item.name.to_str(): from_tree(ctx, item) for item in data.items.view()}
        case Tag.OWNED:
            return Owned(ctx._value(data.value), data.integer)
