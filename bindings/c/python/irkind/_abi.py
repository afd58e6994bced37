"""The header, in ctypes. A test compares the two."""

from collections.abc import Iterable
from ctypes import (
    CFUNCTYPE,
    POINTER,
    Structure,
    c_bool,
    c_char,
    c_double,
    c_int32,
    c_int64,
    c_size_t,
    c_uint32,
    c_uint64,
    c_void_p,
    create_string_buffer,
)
from enum import IntEnum
from typing import Any, ClassVar, Self

ABI_VERSION = 1
MAX_DEPTH = 64
ATTRIBUTE = 4
TYPE = 8


class Tag(IntEnum):
    NONE = 0
    BOOL = 1
    INT = 2
    BIG_INT = 3
    FLOAT = 4
    STR = 5
    BYTES = 6
    REF = 7
    LIST = 8
    RECORD = 9
    OWNED = 10


class Str(Structure):
    _fields_ = (("data", POINTER(c_char)), ("len", c_size_t))

    @classmethod
    def of(cls, text: str | bytes) -> Self:
        data = text.encode() if isinstance(text, str) else text
        if not isinstance(data, bytes):
            raise TypeError(f"expected str or bytes, found {type(text).__name__}")
        return cls(create_string_buffer(data), len(data))

    def to_bytes(self) -> bytes:
        return bytes(self.data[: self.len]) if self.len else b""

    def to_str(self) -> str:
        return self.to_bytes().decode()


class List(Structure):
    """The base of the lists. ctypes keeps alive all that is stored in a structure or an array."""

    item: ClassVar[Any]

    @classmethod
    def of(cls, items: Iterable[object]) -> Self:
        items = list(items)
        return cls((cls.item * len(items))(*items), len(items))

    @classmethod
    def declare(cls, item: Any) -> None:
        cls.item = item
        cls._fields_ = (("data", POINTER(item)), ("len", c_size_t))

    def view(self) -> list[Any]:
        """The items. Those that are structures still point into the list."""
        return [self.data[index] for index in range(self.len)]


class DataList(List): ...


class EntryList(List): ...


class IdList(List): ...


class ParamList(List): ...


class RefList(List): ...


class StrList(List): ...


Id = c_uint64
Status = c_int32
Finalize = CFUNCTYPE(None, c_void_p)


class Context(Structure):
    _fields_ = (("number", c_uint64),)


class Ref(Structure):
    _fields_ = (("context", c_uint64), ("index", c_uint32), ("check", c_uint32))


class Entry(Structure):
    _fields_ = (("name", Str), ("value", Ref))


class Param(Structure):
    _fields_ = (("name", Str), ("root", Id))


class Object(Structure):
    _fields_ = (("data", c_void_p), ("finalize", Finalize))


class Data(Structure):
    pass


DataList.declare(Data)
EntryList.declare(Entry)
IdList.declare(Id)
ParamList.declare(Param)
RefList.declare(Ref)
StrList.declare(Str)

Data._fields_ = (
    ("tag", c_uint32),
    ("name", Str),
    ("integer", c_int64),
    ("real", c_double),
    ("text", Str),
    ("value", Ref),
    ("items", DataList),
)

Hash = CFUNCTYPE(c_int32, c_void_p, c_void_p, POINTER(c_uint64))
Equal = CFUNCTYPE(c_int32, c_void_p, c_void_p, c_void_p, POINTER(c_int32))
Print = CFUNCTYPE(c_int32, c_void_p, c_void_p)
Parse = CFUNCTYPE(c_int32, c_void_p, Str, POINTER(Object))
Verify = CFUNCTYPE(c_int32, c_void_p, RefList, c_void_p)


class Callbacks(Structure):
    _fields_ = (("hash", Hash), ("equal", Equal), ("print", Print), ("parse", Parse), ("verify", Verify))


class ForeignKind(Structure):
    _fields_ = (("name", Str), ("params", ParamList), ("callbacks", Callbacks), ("user", Object))


# For each function that returns a status: its arguments, and what it stores in `out`.
FUNCTIONS: dict[str, tuple[tuple[Any, ...], Any]] = {
    "available_dialects": ((), StrList),
    "context_create": ((), Context),
    "context_destroy": ((Context,), None),
    "context_load_dialect": ((Context, Str), None),
    "context_allow_unregistered": ((Context, c_int32), None),
    "context_dialects": ((Context,), StrList),
    "parse": ((Context, Id, Str), Ref),
    "print": ((Ref,), Str),
    "set_body": ((Ref, Data), None),
    "get": ((Context, Str, DataList), Ref),
    "params": ((Ref,), DataList),
    "body": ((Ref,), DataList),
    "kind_of": ((Ref,), Id),
    "isa": ((Ref, Id), c_bool),
    "cast": ((Ref, Id), Ref),
    "string_attr_get": ((Context, Str), Ref),
    "string_attr_value": ((Ref,), Str),
    "integer_attr_get_wide": ((Context, Ref, Str), Ref),
    "integer_attr_value_wide": ((Ref,), Str),
    "float_attr_get": ((Context, Ref, c_double), Ref),
    "float_attr_value": ((Ref,), c_double),
    "array_attr_get": ((Context, RefList), Ref),
    "array_attr_items": ((Ref,), RefList),
    "dictionary_attr_get": ((Context, EntryList), Ref),
    "dictionary_attr_entries": ((Ref,), EntryList),
    "id_named": ((Context, Str), Id),
    "id_name": ((Context, Id), Str),
    "is_subtype": ((Context, Id, Id), c_bool),
    "dialect_kinds": ((Context, Str), IdList),
    "kind_is_abstract": ((Context, Id), c_bool),
    "kind_param_names": ((Context, Id), StrList),
    "kind_supertypes": ((Context, Id), IdList),
    "kind_interfaces": ((Context, Id), IdList),
    "define_abstract": ((Context, Str), Id),
    "set_supertype": ((Context, Id, Id), None),
    "declare_supertype": ((Context, Str, Str), None),
    "define_foreign": ((Context, ForeignKind), Id),
    "foreign_get": ((Context, Id, RefList, Object), Ref),
    "foreign_payload": ((Ref,), c_void_p),
    "foreign_values": ((Context, Id), RefList),
    "reply": ((Str,), None),
}
