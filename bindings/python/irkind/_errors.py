"""Why a call failed."""

from enum import IntEnum


class Status(IntEnum):
    """Why a call failed. The C header's `IrkStatus` explains each."""

    OK = 0
    NULL_POINTER = 1
    BAD_ARGUMENT = 2
    NOT_UTF8 = 3
    TOO_DEEP = 4
    OUT_OF_RANGE = 5
    NULL_CONTEXT = 10
    GARBAGE_CONTEXT = 11
    DESTROYED_CONTEXT = 12
    NULL_REF = 20
    GARBAGE_REF = 21
    STALE_REF = 22
    OTHER_CONTEXT = 23
    WRONG_ROOT = 24
    WRONG_KIND = 25
    UNKNOWN_DIALECT = 30
    UNKNOWN_KIND = 31
    AMBIGUOUS_NAME = 32
    BAD_NAME = 33
    NAME_TAKEN = 34
    PARSE = 40
    INVALID = 41
    ABSTRACT = 42
    SECOND_BODY = 43
    SECOND_SUPERTYPE = 50
    CYCLE = 51
    MIXED_ROOTS = 52
    NOT_ABSTRACT = 53
    SECOND_MODEL = 54
    CALLBACK_FAILED = 60
    NO_CALLBACK = 61
    PANIC = 62


# MLIR's bindings raise a `RuntimeError` for some bad arguments and a `ValueError` for others. These classes have both
# bases, so that an `except` that was written for either catches them.


class ArgumentError(TypeError, ValueError, RuntimeError):
    """An argument is not an attribute or a type, or does not tell one."""


class PositionError(IndexError, ValueError):
    """An argument names a dimension or a result that there is not."""


class Error(ValueError, RuntimeError):
    """A call failed. If a verifier or a payload's Python code raised, that exception is the `__cause__`."""

    def __init__(self, status: Status, message: str) -> None:
        super().__init__(status, message)
        self.status = status
        self.message = message

    def __str__(self) -> str:
        return self.message


MLIRError = Error
