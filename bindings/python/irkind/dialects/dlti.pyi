# Written by `write_stubs`; do not edit.
# mypy: disable-error-code="assignment, misc, override, overload-cannot-match"

import builtins
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, overload

import irkind as ir
from irkind import _llvm, _quant, _schema

class DataLayoutEntryAttr(ir.Attribute):
    """One fact about a target: `#dlti.dl_entry<"dlti.endianness", "little">` or `#dlti.dl_entry<index, 32 : i32>`."""
    __match_args__ = ('key', 'value')
    @property
    def key(self) -> EntryKey.Name | EntryKey.Type:
        """What the fact is about."""
    @property
    def value(self) -> ir.Attribute:
        """The fact."""
    @staticmethod
    def get(key: EntryKey.Name | EntryKey.Type, value: ir.Attribute, *, context: ir.Context | None = ...) -> DataLayoutEntryAttr:
        """The `#dlti.dl_entry` with these parameters.

        key: What the fact is about.
        value: The fact."""

class DataLayoutSpecAttr(QueryAttr):
    """How a target lays out data: `#dlti.dl_spec<i64 = dense<64> : vector<2xi64>, "dlti.endianness" = "little">`.

    As in MLIR, the attribute checks only its keys. `DataLayout::from_spec` checks the
    values. MLIR refuses any key that is given twice; here that is an error only if the values differ."""
    __match_args__ = ('entries',)
    @property
    def entries(self) -> list[DataLayoutEntryAttr]:
        """Its entries. Two with the same key have the same value, and no name is empty."""
    @staticmethod
    def get(entries: Sequence[DataLayoutEntryAttr] = ..., *, context: ir.Context | None = ...) -> DataLayoutSpecAttr:
        """The `#dlti.dl_spec` with these parameters.

        entries: Its entries. Two with the same key have the same value, and no name is empty."""

class EntryKey(StrEnum):
    """What an entry is about. A `&str` and a `Type` convert to it."""
    class Name(_schema.Record):
        """A property of the target, such as `"dlti.endianness"`."""
        __match_args__ = ('value',)
        @property
        def value(self) -> bytes:
            ...
        def __init__(self, value: bytes | str = ...) -> None:
            ...
    class Type(_schema.Record):
        """A type. Its kind decides what the value means."""
        __match_args__ = ('value',)
        @property
        def value(self) -> ir.Type:
            ...
        def __init__(self, value: ir.Type) -> None:
            ...

class FunctionPointerAlignmentAttr(ir.Attribute):
    """The value of `"dlti.function_pointer_alignment"`: `#dlti.function_pointer_alignment<32, function_dependent = true>`."""
    __match_args__ = ('alignment', 'is_function_dependent')
    @property
    def alignment(self) -> int:
        """The alignment of a function's address, in bits."""
    @property
    def is_function_dependent(self) -> bool:
        """Whether the address is also as aligned as the function itself asks to be."""
    @staticmethod
    def get(alignment: int, is_function_dependent: bool, *, context: ir.Context | None = ...) -> FunctionPointerAlignmentAttr:
        """The `#dlti.function_pointer_alignment` with these parameters.

        alignment: The alignment of a function's address, in bits.
        is_function_dependent: Whether the address is also as aligned as the function itself asks to be."""

class MapAttr(QueryAttr):
    """Any facts about a target: `#dlti.map<"cache" = #dlti.map<"L1" = 32768 : i32>>`."""
    __match_args__ = ('entries',)
    @property
    def entries(self) -> list[DataLayoutEntryAttr]:
        """Its entries, each with another key. No name is empty."""
    @staticmethod
    def get(entries: Sequence[DataLayoutEntryAttr] = ..., *, context: ir.Context | None = ...) -> MapAttr:
        """The `#dlti.map` with these parameters.

        entries: Its entries, each with another key. No name is empty."""

class QueryAttr(ir.Attribute):
    ...

class TargetDeviceSpecAttr(QueryAttr):
    """The properties of one device: `#dlti.target_device_spec<"max_vector_op_width" = 64 : ui32>`."""
    __match_args__ = ('entries',)
    @property
    def entries(self) -> list[DataLayoutEntryAttr]:
        """At least one entry, each with another name as its key. No name is empty."""
    @staticmethod
    def get(entries: Sequence[DataLayoutEntryAttr] = ..., *, context: ir.Context | None = ...) -> TargetDeviceSpecAttr:
        """The `#dlti.target_device_spec` with these parameters.

        entries: At least one entry, each with another name as its key. No name is empty."""

class TargetSystemSpecAttr(QueryAttr):
    """The devices of a machine: `#dlti.target_system_spec<"CPU" = #dlti.target_device_spec<"cores" = 8 : i32>>`."""
    __match_args__ = ('entries',)
    @property
    def entries(self) -> list[DataLayoutEntryAttr]:
        """At least one entry, each from another name to a `TargetDeviceSpecAttr`."""
    @staticmethod
    def get(entries: Sequence[DataLayoutEntryAttr] = ..., *, context: ir.Context | None = ...) -> TargetSystemSpecAttr:
        """The `#dlti.target_system_spec` with these parameters.

        entries: At least one entry, each from another name to a `TargetDeviceSpecAttr`."""
