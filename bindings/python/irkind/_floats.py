"""The builtin float types."""

from ._interfaces import FloatSemanticsType, MemRefElementType, VectorElementType
from ._native import Getter
from ._types import Singleton


class FloatType(MemRefElementType, VectorElementType, kind="!builtin.float"):
    """The supertype of the builtin float types."""

    format = FloatSemanticsType.format
    width: Getter[int] = Getter("float_width")


class _Float(FloatType, FloatSemanticsType, Singleton):
    pass


class Float4E2M1FNType(_Float, kind="!builtin.f4E2M1FN"):
    """`f4E2M1FN`"""


class Float6E2M3FNType(_Float, kind="!builtin.f6E2M3FN"):
    """`f6E2M3FN`"""


class Float6E3M2FNType(_Float, kind="!builtin.f6E3M2FN"):
    """`f6E3M2FN`"""


class Float8E3M4Type(_Float, kind="!builtin.f8E3M4"):
    """`f8E3M4`"""


class Float8E4M3Type(_Float, kind="!builtin.f8E4M3"):
    """`f8E4M3`"""


class Float8E4M3FNType(_Float, kind="!builtin.f8E4M3FN"):
    """`f8E4M3FN`"""


class Float8E4M3FNUZType(_Float, kind="!builtin.f8E4M3FNUZ"):
    """`f8E4M3FNUZ`"""


class Float8E4M3B11FNUZType(_Float, kind="!builtin.f8E4M3B11FNUZ"):
    """`f8E4M3B11FNUZ`"""


class Float8E5M2Type(_Float, kind="!builtin.f8E5M2"):
    """`f8E5M2`"""


class Float8E5M2FNUZType(_Float, kind="!builtin.f8E5M2FNUZ"):
    """`f8E5M2FNUZ`"""


class Float8E5M3FNUType(_Float, kind="!builtin.f8E5M3FNU"):
    """`f8E5M3FNU`"""


class Float8E8M0FNUType(_Float, kind="!builtin.f8E8M0FNU"):
    """`f8E8M0FNU`"""


class BF16Type(_Float, kind="!builtin.bf16"):
    """`bf16`"""


class F16Type(_Float, kind="!builtin.f16"):
    """`f16`"""


class FloatTF32Type(_Float, kind="!builtin.tf32"):
    """`tf32`"""


class F32Type(_Float, kind="!builtin.f32"):
    """`f32`"""


class F64Type(_Float, kind="!builtin.f64"):
    """`f64`"""


class F80Type(_Float, kind="!builtin.f80"):
    """`f80`"""


class F128Type(_Float, kind="!builtin.f128"):
    """`f128`"""
