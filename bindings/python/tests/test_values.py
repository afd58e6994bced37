"""Making values, reading them back and casting them."""

import copy
import gc
import weakref
from decimal import Decimal
from fractions import Fraction

import numpy as np

from irkind import Attribute, Context, DenseElementsAttr, Status, Type
from irkind.dialects import llvm
from support import Case

# For each bundled dialect, texts whose values are taken apart and built again, with all that they contain.
SAMPLES = {
    "builtin": [
        "[unit, true, 1.5 : f16, 0.1 : f128, 0x7FC00001 : f32, -1 : i300, 0x1" + "0" * 60 + " : i300]",
        '{a = "text" : i8, b = @outer::@inner, c = distinct[0]<1>}',
        "[tensor<4x?xf32>, tensor<*xi1>, vector<[4]x2xsi8>, memref<2x2xindex, strided<[?, 1], offset: 3>, 1>]",
        "[(complex<f64>, none) -> tuple<ui8>]",
        'loc(fused<"why">["a.c":1:2, callsite("f" at unknown)])',
        "[affine_map<(d0)[s0] -> (d0 floordiv 2 + s0 * 3)>, affine_set<(d0) : (d0 - 1 >= 0, d0 == 0)>]",
        '[array<i8: 1, -2>, dense<[true, false]> : vector<2xi1>, dense<["a", "b"]> : tensor<2x!llvm.ptr>]',
        "[dense<1.5> : tensor<3xf32>, sparse<[[0]], [7]> : tensor<4xi16>, dense_resource<blob> : tensor<1xi8>]",
    ],
    "arith": ["[#arith.fastmath<nnan,ninf>, #arith.fastmath<none>, #arith.overflow<nsw>]"],
    "dlti": ['#dlti.dl_spec<i32 = dense<32> : vector<2xi64>, "dlti.endianness" = "little">'],
    "llvm": [
        '!llvm.struct<"node", packed (ptr<1>, array<2 x struct<(i8)>>, struct<"node">)>',
        '[!llvm.struct<"hidden", opaque>, !llvm.func<void (i32, ...)>, !llvm.target<"t", i8, 3>]',
    ],
    "quant": [
        "[!quant.uniform<i8:f32, 0.5:-3>, !quant.uniform<u8<1:200>:f32:1, {2.0:1, 0.25}>]",
        "[!quant.any<i4:f16>, !quant.calibrated<f32<-1.0:1.0>>, !quant.uniform<i8:f32:{0:1}, {1.0, 2.0:3}>]",
    ],
}


class Values(Case):
    def test_equality_hash_and_text(self) -> None:
        again, other = self.ctx.parse_type("i8"), Context().parse_type("i8")
        self.assertEqual({self.i8, again, copy.deepcopy(again)}, {self.i8})
        self.assertNotIn(self.i8, [other, self.ctx.parse_attribute("i8"), "i8"])
        self.assertEqual((str(self.i8), repr(self.i8)), ("i8", "IntegerType(i8)"))

    def test_direct_calls(self) -> None:
        ctx, wide = self.ctx, self.ctx.parse_type("si200")
        self.assertEqual(ctx.string_attr("h\0é").as_str(), "h\0é")
        self.assertEqual(ctx.string_attr(b"\xff").as_bytes(), b"\xff")
        for number in (0, 127, 128, -128, -129, 1 << 63, 1 << 150, -(1 << 199)):
            self.assertEqual(ctx.integer_attr(wide, number), ctx.parse_attribute(f"{number} : si200"))
            self.assertEqual(ctx.integer_attr(wide, number).as_int(), number)
        half = ctx.float_attr(ctx.parse_type("f16"), 0.5)
        self.assertEqual(half.as_float(), 0.5)
        self.assertEqual(ctx.array_attr([half, half]).as_list(), [half, half])
        self.assertEqual(
            list(ctx.dictionary_attr({"b": half, "a": half}).as_dict().items()), [("a", half), ("b", half)]
        )

    def test_any_number_is_rounded_once(self) -> None:
        f32, f128, odd = Type.parse("f32"), Type.parse("f128"), 2**60 + 2**36 + 1
        for number in odd, np.int64(odd), Fraction(3 * odd + 1, 3), Decimal(odd):
            self.assertEqual(self.ctx.float_attr(f32, number).value, 2**60 + 2**37)
            self.assertEqual(list(DenseElementsAttr.get([number], f32)), [2**60 + 2**37])
        tiny = Attribute.parse("1.0e-4000 : f128")
        self.assertTrue(tiny and self.ctx.float_attr(f128, Fraction(1, 10**4000)) == tiny)

    def test_parameters_are_attributes(self) -> None:
        self.assertEqual((self.i8.width, self.i8.signedness), (8, "signless"))
        self.assertIn("width", dir(self.i8))
        self.assertFalse(hasattr(self.i8, "shape"))
        self.assertEqual(str(self.i8.kind(16, signedness="unsigned")), "ui16")

    def test_bundled_values_are_rebuilt_from_their_parameters(self) -> None:
        ctx = Context(*SAMPLES)
        pending: list[object] = [ctx.parse_attribute(text) for texts in SAMPLES.values() for text in texts]
        seen = set()
        while pending:
            match item := pending.pop():
                case Attribute() | Type() if item not in seen:
                    seen.add(item)
                    self.assertEqual(item.kind(**item.params), item)
                    self.assertEqual([name for name in item.params if not hasattr(item, name)], [], item)
                    self.assertTrue(all(isinstance(item, kind.cls) for kind in item.kind.interfaces))
                    if isinstance(item, llvm.IdentifiedStructType) and item.body:
                        item.set_body(item.body, packed=item.packed)
                    pending += [item.params, item.body]
                case list():
                    pending += item
                case dict():
                    pending += item.values()
        self.assertGreater(len({value.kind for value in seen}), 45)

    def test_casts_and_kinds(self) -> None:
        f32, floats = self.ctx.parse_type("f32"), self.ctx.kind("!builtin.float")
        for target in (f32.kind, floats, "VectorElementType", "Type"):
            self.assertTrue(f32.isa(target) and f32.kind.is_subtype(target))
            self.assertIs(f32.cast(target), f32)
        self.assertEqual((f32.cast(Type), f32.isa(Attribute), self.i8.isa(floats)), (f32, False, False))
        self.assertEqual((f32.kind.supertypes, floats.is_abstract), ([floats], True))
        self.assertIn(self.ctx.kind("VectorElementType"), f32.kind.interfaces)
        self.assertEqual(
            [kind.name for kind in Context("quant").kinds("quant")][:2], ["!quant.any", "!quant.calibrated"]
        )

    def test_unregistered_dialects(self) -> None:
        self.assertEqual(str(Context(allow_unregistered=True).parse_type("!a.b")), "!a.b")
        with self.fails(Status.PARSE, "!a.b"):
            self.ctx.parse_type("!a.b")

    def test_a_value_keeps_its_context_alive(self) -> None:
        value = Context().parse_type("index")
        ctx = weakref.ref(value.context)
        with value.context:
            self.assertEqual(Type.parse("index"), value)
        gc.collect()
        self.assertEqual(str(value), "index")
        del value
        self.assertIsNone(ctx())
