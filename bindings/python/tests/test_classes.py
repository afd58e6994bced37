"""The classes that have MLIR's names, and Python's protocols on them."""

import copy
import pickle
import unittest
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

import irkind as ir
from irkind import Attribute, Context, Status, Type
from support import Case


class Constructors(Case):
    def check(self, value: ir.Value, cls: type[ir.Value], text: str) -> None:
        with self.subTest(text):
            self.assertEqual((type(value), str(value)), (cls, text))
            self.assertEqual([name for name in value.params if not hasattr(value, name)], [])

    def test_types(self) -> None:
        f32, i8, dynamic = ir.F32Type.get(), self.i8, ir.ShapedType.get_dynamic_size()
        self.check(ir.IntegerType.get_unsigned(4), ir.IntegerType, "ui4")
        self.check(ir.IntegerType.get(4, ir.IntegerType.SIGNED), ir.IntegerType, "si4")
        self.check(ir.IndexType.get(self.ctx), ir.IndexType, "index")
        self.check(ir.NoneType.get(context=self.ctx), ir.NoneType, "none")
        self.check(ir.ComplexType.get(f32), ir.ComplexType, "complex<f32>")
        self.check(ir.TupleType.get_tuple([]), ir.TupleType, "tuple<>")
        self.check(ir.FunctionType.get([i8], [f32]), ir.FunctionType, "(i8) -> f32")
        self.check(ir.VectorType.get([2, 4], f32, scalable_dims=[1]), ir.VectorType, "vector<2x[4]xf32>")
        self.check(ir.RankedTensorType.get((4, dynamic), f32), ir.RankedTensorType, "tensor<4x?xf32>")
        self.check(ir.UnrankedTensorType.get(f32), ir.UnrankedTensorType, "tensor<*xf32>")
        self.check(ir.UnrankedMemRefType.get(i8, None), ir.UnrankedMemRefType, "memref<*xi8>")
        memref = ir.MemRefType.get([2], i8, ir.StridedLayoutAttr.get(3, [ir.DYNAMIC]))
        self.check(memref, ir.MemRefType, "memref<2xi8, strided<[?], offset: 3>>")
        self.assertEqual(memref.get_strides_and_offset(), ([ir.DYNAMIC], 3))
        self.assertEqual(ir.MemRefType.get([2], i8).layout, ir.AffineMap.get_identity(1))
        self.check(ir.MemRefType.get([2], i8).affine_map, ir.AffineMap, "(d0) -> (d0)")
        self.assertEqual((ir.F32Type.get(None), ir.F32Type.type_name), (f32, "builtin.f32"))
        for kind in self.ctx.kinds("builtin"):
            if kind.supertypes == [self.ctx.kind(ir.FloatType)]:
                self.assertIn(kind.cls.__name__, vars(ir)["__all__"])
                self.assertIs(type(kind.cls.get()), kind.cls)

    def test_attributes(self) -> None:
        one = ir.IntegerAttr.get(self.i8, 1)
        self.check(one, ir.IntegerAttr, "1 : i8")
        self.check(ir.BoolAttr.get(False), ir.BoolAttr, "false")
        self.check(ir.FloatAttr.get_f32(0.5), ir.FloatAttr, "5.000000e-01 : f32")
        self.check(ir.StringAttr.get_typed(self.i8, "a"), ir.StringAttr, '"a" : i8')
        self.check(ir.UnitAttr.get(), ir.UnitAttr, "unit")
        self.check(ir.TypeAttr.get(self.i8), ir.TypeAttr, "i8")
        self.check(ir.ArrayAttr.get(iter([one])) + [one], ir.ArrayAttr, "[1 : i8, 1 : i8]")  # noqa: RUF005
        self.check(ir.DictAttr.get(), ir.DictAttr, "{}")
        self.check(ir.SymbolRefAttr.get(["a", "b"]), ir.SymbolRefAttr, "@a::@b")
        self.assertEqual(ir.SymbolRefAttr.get(["a"]).value, ["a"])
        self.check(ir.FlatSymbolRefAttr.get("a"), ir.FlatSymbolRefAttr, "@a")
        self.check(ir.DistinctAttr.create(one), ir.DistinctAttr, "distinct[0]<1 : i8>")
        self.check(ir.DenseI32ArrayAttr.get([1, 2]), ir.DenseI32ArrayAttr, "array<i32: 1, 2>")
        self.check(ir.DenseBoolArrayAttr.get([2]), ir.DenseBoolArrayAttr, "array<i1: true>")
        self.assertEqual((one.type, ir.UnitAttr.get().type), (self.i8, ir.NoneType.get()))
        self.ctx.allow_unregistered_dialects = True
        self.check(ir.OpaqueAttr.get("a", b"b", self.i8), ir.OpaqueAttr, "#a.b : i8")
        self.check(ir.OpaqueType.get("a", "b"), ir.OpaqueType, "!a.b")

    def test_locations(self) -> None:
        place, name = ir.Location.file("a.c", 1, 2), ir.Location.name("f")
        self.check(place, ir.FileLineColLoc, 'loc("a.c":1:2)')
        self.check(ir.Location.fused([place, name]), ir.FusedLoc, 'loc(fused["a.c":1:2, "f"])')
        self.check(
            ir.Location.callsite(name, [place, name]),
            ir.CallSiteLoc,
            'loc(callsite("f" at callsite("a.c":1:2 at "f")))',
        )
        self.assertEqual((place.filename, place.end_col, name.child_loc), ("a.c", 2, ir.Location.unknown()))
        with place:
            self.assertIs(ir.Location.current, place)
            with Context():
                self.assertIsNone(ir.Location.current)

    def test_affine(self) -> None:
        d0, s0 = ir.AffineDimExpr.get(0), ir.AffineSymbolExpr.get(0)
        self.assertIsInstance(1 - d0, ir.AffineAddExpr)
        shift = ir.AffineMapAttr.get(ir.AffineMap.get(1, 1, [d0 * 2 + s0, d0 % 3]))
        self.check(shift, ir.AffineMapAttr, "affine_map<(d0)[s0] -> (d0 * 2 + s0, d0 mod 3)>")
        self.check(shift.value, ir.AffineMap, "(d0)[s0] -> (d0 * 2 + s0, d0 mod 3)")
        self.check(d0 * 2 - s0, ir.AffineAddExpr, "d0 * 2 - s0")
        self.assertEqual(ir.AffineMap.get_permutation([1, 0]).compose(shift).evaluate([4], [1]), [1, 9])
        self.assertEqual(
            ir.AffineMap.get_permutation([1, 2, 0]).inverse_permutation(), ir.AffineMap.get_permutation([2, 0, 1])
        )
        self.assertEqual(str(ir.AffineMap.get_minor_identity(2, 1).inverse_projected_permutation()), "(d0) -> (0, d0)")
        self.assertIsNone(shift.inverse_permutation())
        self.assertTrue(ir.IntegerSet.get_empty(1, 0).is_canonical_empty)
        self.assertEqual(ir.IntegerSet.get(1, 0, [d0], [False]).constraints, [(d0, False)])

    def test_the_context_comes_from_the_arguments_first(self) -> None:
        other = Context()
        f32 = ir.F32Type.get(other)
        for value in ir.RankedTensorType.get([], f32), ir.TupleType.get([f32]), ir.TypeAttr.get(f32):
            self.assertIs(value.context, other)
        self.assertIs(ir.FunctionType.get(iter([]), iter([f32])).context, other)
        self.assertIs(ir.Location.file("a.c", 1, 2, other).context, other)
        self.assertIs(Context.current, self.ctx)


class Protocols(Case):
    def test_isinstance_match_and_casts(self) -> None:
        tensor = Type.parse("tensor<4xi8>")
        match tensor:
            case ir.ShapedType(shape=[size], element_type=ir.IntegerType(width=8)):
                self.assertEqual(size, 4)
            case _:
                self.fail(tensor)
        self.assertIs(ir.TensorType(tensor), tensor)
        self.assertFalse(ir.VectorType.isinstance(tensor))
        with self.fails(Status.WRONG_KIND, "found `!builtin.tensor`"):
            ir.IntegerType(tensor)

    def test_numbers(self) -> None:
        false, zero, half, wide = ir.ArrayAttr(Attribute.parse(f"[false, 0, 0.5, {1 << 100} : i128]"))
        self.assertEqual([bool(each) for each in (false, zero, half, wide)], [False, False, True, True])
        self.assertEqual((int(ir.IntegerAttr(wide)), float(ir.FloatAttr(half))), (1 << 100, 0.5))
        self.assertIs(ir.BoolAttr(false).value, False)
        self.assertEqual(str(ir.IntegerAttr.get(self.i8, np.int16(3))), "3 : i8")
        self.assertEqual(ir.RankedTensorType.get(np.array([2, 3]), self.i8).shape, [2, 3])
        self.assertEqual(ir.MemRefType.get(np.array([2, 3]), self.i8).shape, [2, 3])
        self.assertRaises(TypeError, ir.IntegerAttr.get, self.i8, 1.5)

    def test_sequences(self) -> None:
        array = ir.ArrayAttr(Attribute.parse('["a", "b", "c"]'))
        a, b, c = array
        self.assertIsInstance(array, Sequence)
        self.assertEqual((len(array), array[-1], array[1:], list(reversed(array))), (3, c, [b, c], [c, b, a]))
        self.assertEqual((b in array, array in array, array.index(c)), (True, False, 2))
        self.assertRaises(IndexError, array.__getitem__, 3)
        pair = ir.TupleType.get([ir.F32Type.get(), self.i8])
        self.assertIsInstance(pair, Sequence)
        self.assertEqual((pair[-1], pair[1:], pair.index(self.i8)), (self.i8, [self.i8], 1))
        match array:
            case [first, *_]:
                self.assertEqual(first, a)
            case _:
                self.fail(array)

    def test_mappings(self) -> None:
        unit = ir.UnitAttr.get()
        entries = ir.DictAttr.get({"b": unit, "a": unit})
        self.assertIsInstance(entries, Mapping)
        self.assertEqual((list(entries), dict(entries)), (["a", "b"], {"a": unit, "b": unit}))
        self.assertEqual([(entry.name, entry.attr) for entry in entries], list(entries.items()))
        self.assertEqual(
            (entries.get("a"), entries.get("z", 0), "z" in entries, entries[1].name), (unit, 0, False, "b")
        )
        self.assertEqual(ir.DictAttr.get(entries), entries)
        self.assertRaises(KeyError, entries.__getitem__, "z")
        match entries:
            case {"a": found}:
                self.assertEqual(found, unit)
            case _:
                self.fail(entries)

    def test_order_and_fingerprints_go_by_content(self) -> None:
        self.assertEqual([str(ty) for ty in sorted(map(Type.parse, ["i9", "i8", "i10"]))], ["i8", "i9", "i10"])
        self.assertEqual(self.i8.fingerprint, Context().parse_type("i8").fingerprint)

    def test_repr_is_bounded(self) -> None:
        shared: Attribute = ir.UnitAttr.get()
        for _ in range(100):
            shared = ir.ArrayAttr.get([shared, shared])
        self.assertLess(len(repr(shared)), 300)


class Pickles(unittest.TestCase):
    def test_a_value_comes_back_as_itself(self) -> None:
        values = (
            Context().parse_attribute("[distinct[0]<unit>, [distinct[0]<unit>], dense<1> : tensor<2xi8>]").as_list()
        )
        for again in pickle.loads(pickle.dumps(values)), copy.deepcopy(values), list(map(copy.copy, values)):
            self.assertEqual(again, values)

    def test_a_copy_keeps_its_class(self) -> None:
        with Context():
            bare = ir.AffineMap.get_identity(1)
            for value in bare, ir.AffineMapAttr.get(bare), ir.IntegerSet.get_empty(0, 0), ir.SymbolRefAttr.get(["a"]):
                copies = pickle.loads(pickle.dumps(value)), Context().import_value(value), value.replace({})
                self.assertEqual(set(map(type, copies)), {type(value)})

    def test_values_that_load_elsewhere_share_a_context_and_their_identities(self) -> None:
        source = Context("llvm")
        saved = pickle.dumps(source.parse_attribute("[distinct[0]<!llvm.ptr>, [distinct[0]<!llvm.ptr>]]").as_list())
        with Context() as current:
            self.assertIs(pickle.loads(saved)[0].context, current)
        source.close()
        loaded: Any = pickle.loads(saved)
        self.assertEqual((loaded[0], str(loaded[0])), (loaded[1][0], "distinct[0]<!llvm.ptr>"))
