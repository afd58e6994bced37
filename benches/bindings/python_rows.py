"""The workloads of `python.py`. Each takes the number of its call, and most are the same code for both contenders."""

import io
import pickle
from collections.abc import Callable
from types import ModuleType
from typing import Any

import numpy as np

Rows = dict[str, Callable[[int], object]]
# An attribute of either contender.
Value = Any

LARGE = 10_000
TEXT = '{name = "main", sizes = [1, 2, 3], type = tensor<4x?xf32>}'
LARGE_TEXT = "[" + ", ".join(f'{{name = "f{n}", type = tensor<{n}x?xf32>}}' for n in range(LARGE // 4)) + "]"


def types(ir: ModuleType) -> Rows:
    i64, f32 = ir.IntegerType.get_signless(64), ir.F32Type.get()
    tensor, same = (ir.RankedTensorType.get([4, 8], f32) for _ in range(2))
    function, pair = ir.FunctionType.get([i64, f32], [tensor]), ir.TupleType.get_tuple([i64, f32])
    return {
        "find_f32": lambda i: ir.F32Type.get(),
        "find_integer_type": lambda i: ir.IntegerType.get_signless(32),
        "make_tensor": lambda i: ir.RankedTensorType.get([i, 9], f32),
        "find_tensor": lambda i: ir.RankedTensorType.get([4, 8], f32),
        "find_memref": lambda i: ir.MemRefType.get([4, 8], f32),
        "find_vector": lambda i: ir.VectorType.get([4], f32),
        "find_function": lambda i: ir.FunctionType.get([i64, f32], [tensor]),
        "find_complex": lambda i: ir.ComplexType.get(f32),
        "read_width": lambda i: i64.width,
        "read_float_width": lambda i: f32.width,
        "read_shape": lambda i: tensor.shape,
        "read_dim": lambda i: tensor.get_dim_size(1),
        "read_element_type": lambda i: tensor.element_type,
        "read_inputs": lambda i: function.inputs,
        "read_tuple_item": lambda i: pair.get_type(1),
        "isa_kind": lambda i: isinstance(tensor, ir.RankedTensorType),
        "isa_interface": lambda i: isinstance(tensor, ir.ShapedType),
        "isa_miss": lambda i: isinstance(tensor, ir.VectorType),
        "cast": lambda i: ir.ShapedType(tensor),
        "equal": lambda i: tensor == same,
        "hash": lambda i: hash(tensor),
        "context": lambda i: ir.Context(),
    }


def attributes(ir: ModuleType) -> Rows:
    i64, f32 = ir.IntegerType.get_signless(64), ir.F32Type.get()
    names = [f"symbol_{n}" for n in range(LARGE)]
    strings = [ir.StringAttr.get(f"item_{n}") for n in range(LARGE)]
    a, b, c = strings[:3]
    answer, parsed, entries = (
        ir.IntegerAttr.get(i64, 42),
        ir.Attribute.parse(TEXT),
        dict(zip(names, strings, strict=True)),
    )
    small, large = ir.ArrayAttr.get([a, b, c]), ir.ArrayAttr.get(strings)
    return {
        "make_string": lambda i: ir.StringAttr.get(names[i]),
        "find_string": lambda i: ir.StringAttr.get("main"),
        "make_integer": lambda i: ir.IntegerAttr.get(i64, i),
        "find_integer": lambda i: ir.IntegerAttr.get(i64, 42),
        "find_float": lambda i: ir.FloatAttr.get(f32, 0.5),
        "find_bool": lambda i: ir.BoolAttr.get(True),
        "find_type_attr": lambda i: ir.TypeAttr.get(f32),
        "find_symbol": lambda i: ir.FlatSymbolRefAttr.get("main"),
        "find_array": lambda i: ir.ArrayAttr.get([a, b, c]),
        "find_array_large": lambda i: ir.ArrayAttr.get(strings),
        "find_dictionary": lambda i: ir.DictAttr.get({"a": a, "b": b, "c": c}),
        "find_dictionary_large": lambda i: ir.DictAttr.get(entries),
        "read_string": lambda i: a.value,
        "read_integer": lambda i: answer.value,
        "read_type": lambda i: answer.type,
        "read_entry": lambda i: parsed["sizes"],
        "read_item": lambda i: small[1],
        "iterate_array": lambda i: list(small),
        "iterate_array_large": lambda i: list(large),
        "iterate_dictionary": lambda i: [(entry.name, entry.attr) for entry in parsed],
    }


def locations_and_maps(ir: ModuleType) -> Rows:
    place, name = ir.Location.file("a.c", 1, 2), ir.Location.name("f")
    d0, d1 = ir.AffineDimExpr.get(0), ir.AffineDimExpr.get(1)
    swap = ir.AffineMap.get_permutation([1, 0])
    return {
        "make_location": lambda i: ir.Location.file("a.c", i, 2),
        "fuse_locations": lambda i: ir.Location.fused([place, name]),
        "read_line": lambda i: place.start_line,
        "affine_arithmetic": lambda i: d0 * 4 + d1,
        "find_map": lambda i: ir.AffineMap.get(2, 0, [d1, d0]),
        "read_map_results": lambda i: list(swap.results),
    }


def dense(ir: ModuleType) -> Rows:
    few, many = np.arange(4, dtype=np.float32), np.arange(100 * LARGE, dtype=np.float32)
    small, large, numbers = ir.DenseElementsAttr.get(few), ir.DenseElementsAttr.get(many), list(range(LARGE))
    sizes, long = ir.DenseI64ArrayAttr.get([1, 2, 3]), ir.DenseI64ArrayAttr.get(numbers)
    half, floats = ir.FloatAttr.get_f32(0.5), ir.DenseFPElementsAttr(large)
    return {
        "from_numpy": lambda i: ir.DenseElementsAttr.get(few),
        "from_numpy_large": lambda i: ir.DenseElementsAttr.get(many + i),
        "to_numpy": lambda i: np.asarray(small),
        "to_numpy_large": lambda i: np.asarray(large),
        "find_splat": lambda i: ir.DenseElementsAttr.get_splat(large.type, half),
        "read_element": lambda i: floats[i],
        "find_dense_array": lambda i: ir.DenseI64ArrayAttr.get([1, 2, 3]),
        "find_dense_array_large": lambda i: ir.DenseI64ArrayAttr.get(numbers),
        "iterate_dense_array": lambda i: list(sizes),
        "iterate_dense_array_large": lambda i: list(long),
    }


def _mlir_whole(ir: ModuleType, value: Value) -> Rows:
    """MLIR saves a value as an attribute of a module, and moves it to another context as text."""
    module, other = ir.Module.parse(f"module attributes {{a.value = {value}}} {{}}"), ir.Context()

    def save(i: int) -> bytes:
        module.operation.write_bytecode(file := io.BytesIO())
        return file.getvalue()

    text, bytecode = str(module), save(0)
    return {
        "save_text": lambda i: str(module),
        "load_text": lambda i: ir.Module.parse(text),
        "save_bytecode": save,
        "load_bytecode": lambda i: ir.Module.parse(bytecode),
        "import": lambda i: ir.Attribute.parse(str(value), other),
    }


def _irkind_whole(ir: ModuleType, value: Value) -> Rows:
    ctx, other, widen = value.context, ir.Context(), {ir.F32Type.get(): ir.F64Type.get()}
    text, bytecode = ctx.to_aliases({"value": value}), ctx.to_bytecode({"value": value})
    return {
        "save_text": lambda i: ctx.to_aliases({"value": value}),
        "load_text": lambda i: ctx.parse_aliases(text),
        "save_bytecode": lambda i: ctx.to_bytecode({"value": value}),
        "load_bytecode": lambda i: ctx.parse_bytecode(bytecode),
        "import": lambda i: other.import_value(value),
        "walk": lambda i: value.walk(),
        "replace": lambda i: value.replace(widen),
        "pickle": lambda i: pickle.loads(pickle.dumps(value)),
    }


def whole_values(ir: ModuleType) -> Rows:
    def rows(text: str, suffix: str) -> Rows:
        value = ir.Attribute.parse(text)
        shared: Rows = {"parse": lambda i: ir.Attribute.parse(text), "print": lambda i: str(value)}
        own = (_irkind_whole if ir.__name__ == "irkind" else _mlir_whole)(ir, value)
        return {name + suffix: call for name, call in (shared | own).items()}

    return rows(TEXT, "") | rows(LARGE_TEXT, "_large")


def declared(ir: ModuleType) -> Rows:
    if ir.__name__ != "irkind":
        return {}
    members = {"__annotations__": {"bits": int}, "verify": staticmethod(lambda bits: bits >= 0)}
    fixed = ir.define("!bench.fixed")(type("Fixed", (ir.Type,), members))
    value = fixed(8)
    return {
        "make_declared": lambda i: fixed(i),
        "find_declared": lambda i: fixed(8),
        "read_declared": lambda i: value.bits,
    }


GROUPS = [types, attributes, locations_and_maps, dense, whole_values, declared]
