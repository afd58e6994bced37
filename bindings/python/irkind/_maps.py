"""Affine maps and integer sets.

MLIR's bindings tell a map from the attribute that holds it. Here they are one value with two classes, which differ in
their text and in `get`. So an `AffineMap` goes wherever an attribute does.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from . import _native
from ._affine import AffineExpr, AffineSymbolExpr
from ._interfaces import MemRefLayoutAttr
from ._native import Getter, Parameter, call_method
from ._values import Attribute, Rule

if TYPE_CHECKING:
    from ._context import Context


def _unwrapped(attr: Attribute) -> str:
    """The text between the angle brackets of `affine_map<…>` or `affine_set<…>`."""
    return Attribute.__str__(attr).partition("<")[2][:-1]


class AffineMapAttr(MemRefLayoutAttr, kind="#builtin.affine_map"):
    """`affine_map<(d0)[s0] -> (d0 + s0)>`"""

    dim_count: Getter[int] = Getter("dim_count")
    symbol_count: Getter[int] = Getter("symbol_count")
    results: Getter[list[AffineExpr]] = Getter("map_results")
    value: Getter[AffineMap] = Getter("bare")
    n_dims, n_symbols = dim_count, symbol_count
    is_permutation: Getter[bool] = Getter("is_permutation")
    """Whether it has no symbols, and its results are its dimensions in some order."""
    is_projected_permutation: Getter[bool] = Getter("is_projected_permutation")
    """Whether it has no symbols, and its results are dimensions with no repeats."""

    @staticmethod
    def get(affine_map: AffineMapAttr) -> AffineMapAttr:
        """`affine_map`, with the text of an attribute."""
        return AffineMapAttr(Attribute(affine_map)._viewed(None))

    @property
    def n_inputs(self) -> int:
        """How many dimensions and symbols it has."""
        return self.dim_count + self.symbol_count

    def get_submap(self, result_positions: Iterable[int]) -> AffineMap:
        """The map with only these of its results."""
        return call_method(self, "submap", result_positions)

    def get_major_submap(self, n_results: int) -> AffineMap:
        """The map with only its first results."""
        return self.get_submap(range(n_results))

    def get_minor_submap(self, n_results: int) -> AffineMap:
        """The map with only its last results."""
        return self.get_submap(range(-n_results, 0))

    def compose(self, inner: AffineMapAttr) -> AffineMap:
        """The map that applies `inner` and then this one."""
        return call_method(self, "compose", inner)

    def inverse_permutation(self) -> AffineMap | None:
        """The map that gives each dimension back from the first result that is it, or `None` if one is no result."""
        return call_method(self, "inverse_permutation")

    def inverse_projected_permutation(self) -> AffineMap | None:
        """The inverse of a map whose results are distinct dimensions or zeros. A dimension that it drops is zero."""
        return call_method(self, "inverse_projected_permutation")

    def evaluate(self, dims: Iterable[int], symbols: Iterable[int] = ()) -> list[int]:
        """Its results at a point."""
        return call_method(self, "evaluate", dims, symbols)


class AffineMap(AffineMapAttr, kind="#builtin.affine_map", view="bare"):
    """`(d0)[s0] -> (d0 + s0)`"""

    get = staticmethod(_native.affine_map)  # type: ignore[assignment]

    @staticmethod
    def get_empty(context: Context | None = None) -> AffineMap:
        """`() -> ()`"""
        return _native.affine_map(0, 0, (), context=context)

    @staticmethod
    def get_constant(value: int, context: Context | None = None) -> AffineMap:
        """`() -> (value)`"""
        return _native.affine_map(0, 0, [_native.affine_constant(value, context)])

    @staticmethod
    def get_identity(n_dims: int, context: Context | None = None) -> AffineMap:
        """The map whose results are its dimensions."""
        return _native.minor_identity_map(n_dims, n_dims, context=context)

    get_minor_identity = staticmethod(_native.minor_identity_map)
    get_permutation = staticmethod(_native.permutation_map)

    @staticmethod
    def compress_unused_symbols(maps: Iterable[AffineMapAttr], context: Context | None = None, /) -> list[AffineMap]:
        """`maps` without the symbols that none of them uses."""
        maps = list(maps)
        used = {part for each in maps for part in each.walk() if isinstance(part, AffineSymbolExpr)}
        ordered = sorted(used, key=lambda symbol: symbol.position)
        renumbered = {old: AffineSymbolExpr.get(at, old.context) for at, old in enumerate(ordered)}
        return [_rebuilt(each, renumbered, each.n_dims, len(used)) for each in maps]

    def replace(self, rule: Rule | AffineExpr, *rest: Any, rename: Rule | None = None) -> Any:
        """`Attribute.replace`, or MLIR's `replace(expr, replacement, n_result_dims, n_result_syms)`."""
        if not isinstance(rule, AffineExpr):
            return super().replace(rule, rename=rename)
        replacement, dim_count, symbol_count = rest
        return _rebuilt(self, {rule: replacement}, dim_count, symbol_count)

    __str__ = _unwrapped


def _rebuilt(old: AffineMapAttr, rule: Rule, dim_count: int, symbol_count: int) -> AffineMap:
    results = [AffineExpr(result.replace(rule)) for result in old.results]
    return _native.affine_map(dim_count, symbol_count, results, old.context)


class IntegerSetConstraint(NamedTuple):
    """`expr == 0` or `expr >= 0`."""

    expr: AffineExpr
    is_eq: bool


class IntegerSetAttr(Attribute, kind="#builtin.integer_set"):
    """`affine_set<(d0) : (d0 >= 0)>`"""

    dim_count: Parameter[int] = Parameter("dim_count")
    symbol_count: Parameter[int] = Parameter("symbol_count")
    value: Getter[IntegerSet] = Getter("bare")
    n_dims, n_symbols = dim_count, symbol_count

    @staticmethod
    def get(integer_set: IntegerSetAttr) -> IntegerSetAttr:
        """`integer_set`, with the text of an attribute."""
        return IntegerSetAttr(Attribute(integer_set)._viewed(None))

    @property
    def constraints(self) -> list[IntegerSetConstraint]:
        """Its constraints."""
        return [IntegerSetConstraint(each["expr"], each["is_equality"]) for each in self.params["constraints"]]

    @property
    def is_canonical_empty(self) -> bool:
        """Whether it is what `IntegerSet.get_empty` returns."""
        return self == IntegerSet.get_empty(self.dim_count, self.symbol_count, self.context)

    @property
    def n_inputs(self) -> int:
        """How many dimensions and symbols it has."""
        return self.dim_count + self.symbol_count

    @property
    def n_equalities(self) -> int:
        """How many of its constraints are `== 0`."""
        return sum(constraint.is_eq for constraint in self.constraints)

    @property
    def n_inequalities(self) -> int:
        """How many of its constraints are `>= 0`."""
        return len(self.constraints) - self.n_equalities

    def get_replaced(
        self,
        dim_exprs: Iterable[AffineExpr],
        symbol_exprs: Iterable[AffineExpr],
        num_result_dims: int,
        num_result_symbols: int,
    ) -> IntegerSet:
        """This set with an expression for each of its dimensions and symbols."""
        dims, symbols, constraints = list(dim_exprs), list(symbol_exprs), self.constraints
        if (len(dims), len(symbols)) != (self.dim_count, self.symbol_count):
            raise ValueError(f"{self!r} needs an expression for each of its dimensions and symbols")
        exprs: list[AffineExpr] = [call_method(each.expr, "substitute", dims, symbols) for each in constraints]
        return IntegerSet.get(num_result_dims, num_result_symbols, exprs, [each.is_eq for each in constraints])


class IntegerSet(IntegerSetAttr, kind="#builtin.integer_set", view="bare"):
    """`(d0) : (d0 >= 0)`"""

    get = staticmethod(_native.integer_set)  # type: ignore[assignment]

    @staticmethod
    def get_empty(num_dims: int, num_symbols: int, context: Context | None = None) -> IntegerSet:
        """The set with the constraint `1 == 0`."""
        return IntegerSet.get(num_dims, num_symbols, [AffineExpr.get_constant(1, context)], [True])

    __str__ = _unwrapped
