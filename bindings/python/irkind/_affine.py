"""Affine expressions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import _native
from ._native import Getter, Parameter, call_method
from ._values import Attribute

if TYPE_CHECKING:
    from ._maps import AffineMapAttr


class AffineExpr(Attribute, kind="#builtin.affine_expr"):
    """`d0 * 2 + s0`. The operators `+`, `-`, `*`, `%` and `//` simplify as MLIR's do."""

    get_constant = staticmethod(_native.affine_constant)
    get_dim = staticmethod(_native.affine_dim)
    get_symbol = staticmethod(_native.affine_symbol)
    get_add = staticmethod(_native.affine_add)
    get_mul = staticmethod(_native.affine_mul)
    get_mod = staticmethod(_native.affine_mod)
    get_floor_div = staticmethod(_native.affine_floor_div)
    get_ceil_div = staticmethod(_native.affine_ceil_div)

    @staticmethod
    def simplify_affine_expr(expr: AffineExpr, num_dims: int = 0, num_symbols: int = 0) -> AffineExpr:
        """`expr` with its like terms gathered."""
        return call_method(expr, "simplified")

    def compose(self, map: AffineMapAttr, /) -> AffineExpr:
        """This expression with the results of `map` for its dimensions."""
        return call_method(self, "substitute", map.results, ())

    def shift_dims(self, num_dims: int, shift: int, offset: int = 0) -> AffineExpr:
        """This expression with `shift` added to the position of each dimension from `offset` up to `num_dims`."""
        dims = [self.get_dim(at + shift * (at >= offset), self.context) for at in range(num_dims)]
        return call_method(self, "substitute", dims, ())

    def shift_symbols(self, num_symbols: int, shift: int, offset: int = 0) -> AffineExpr:
        """`shift_dims`, for its symbols."""
        symbols = [self.get_symbol(at + shift * (at >= offset), self.context) for at in range(num_symbols)]
        return call_method(self, "substitute", (), symbols)

    def __str__(self) -> str:
        return call_method(self, "bare_text")

    def __add__(self, other: AffineExpr | int) -> AffineExpr:
        return _native.affine_add(self, other)

    def __mul__(self, other: AffineExpr | int) -> AffineExpr:
        return _native.affine_mul(self, other)

    def __mod__(self, other: AffineExpr | int) -> AffineExpr:
        return _native.affine_mod(self, other)

    def __rmod__(self, other: int) -> AffineExpr:
        return _native.affine_mod(other, self)

    def __floordiv__(self, other: AffineExpr | int) -> AffineExpr:
        return _native.affine_floor_div(self, other)

    def __neg__(self) -> AffineExpr:
        return self * -1

    def __sub__(self, other: AffineExpr | int) -> AffineExpr:
        return _native.affine_sub(self, other)

    def __rsub__(self, other: int) -> AffineExpr:
        return _native.affine_sub(other, self)

    __radd__, __rmul__ = __add__, __mul__


class AffineConstantExpr(AffineExpr, kind="#builtin.affine_constant"):
    """`2`"""

    get = staticmethod(AffineExpr.get_constant)
    value: Getter[int] = Getter("constant")


class AffineDimExpr(AffineExpr, kind="#builtin.affine_dim"):
    """`d0`"""

    get = staticmethod(AffineExpr.get_dim)
    position: Getter[int] = Getter("dim_position")


class AffineSymbolExpr(AffineExpr, kind="#builtin.affine_symbol"):
    """`s0`"""

    get = staticmethod(AffineExpr.get_symbol)
    position: Getter[int] = Getter("symbol_position")


class AffineBinaryExpr(AffineExpr, kind="#builtin.affine_binary"):
    """An operator and its operands."""

    op: Parameter[str] = Parameter("op")
    lhs: Getter[AffineExpr] = Getter("lhs")
    rhs: Getter[AffineExpr] = Getter("rhs")


class AffineAddExpr(AffineBinaryExpr, kind="#builtin.affine_binary", view="add"):
    """`d0 + d1`"""

    get = staticmethod(AffineExpr.get_add)


class AffineMulExpr(AffineBinaryExpr, kind="#builtin.affine_binary", view="mul"):
    """`d0 * 2`"""

    get = staticmethod(AffineExpr.get_mul)


class AffineModExpr(AffineBinaryExpr, kind="#builtin.affine_binary", view="mod"):
    """`d0 mod 2`"""

    get = staticmethod(AffineExpr.get_mod)


class AffineFloorDivExpr(AffineBinaryExpr, kind="#builtin.affine_binary", view="floordiv"):
    """`d0 floordiv 2`"""

    get = staticmethod(AffineExpr.get_floor_div)


class AffineCeilDivExpr(AffineBinaryExpr, kind="#builtin.affine_binary", view="ceildiv"):
    """`d0 ceildiv 2`"""

    get = staticmethod(AffineExpr.get_ceil_div)
