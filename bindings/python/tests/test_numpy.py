"""Dense data through the buffer protocol and DLPack."""

import array
import hashlib
import weakref
from types import SimpleNamespace
from typing import Any

import ml_dtypes
import numpy as np

import irkind as ir
from irkind import Attribute, Context, DenseElementsAttr, Status, Type
from support import Case

ELEMENTS = {
    **{"?": "i1", "i1": "si8", "u1": "ui8", "i2": "si16", "u2": "ui16", "i4": "si32", "u4": "ui32"},
    **{"i8": "si64", "u8": "ui64", "f2": "f16", "f4": "f32", "f8": "f64", "c8": "complex<f32>", "c16": "complex<f64>"},
}


class OnlyDlpack:
    def __init__(self, array: Any) -> None:
        self.__dlpack__, self.__dlpack_device__ = array.__dlpack__, array.__dlpack_device__


class NumPy(Case):
    def test_every_dtype_byte_order_and_stride_makes_the_round_trip(self) -> None:
        for dtype, element in ELEMENTS.items():
            full = np.arange(24).reshape(2, 3, 4).astype(dtype)
            swapped, repeated = full.astype(full.dtype.newbyteorder()), np.broadcast_to(full[0, 0], (2, 4))
            for data in full, full.T, full[:, ::-2, 1:], swapped, repeated, full[:0], np.array(full[1, 1, 1]):
                with self.subTest(dtype, strides=data.strides):
                    attr = DenseElementsAttr.get(data, signless=False)
                    self.assertEqual((str(attr.type.element_type), list(attr)), (element, data.ravel().tolist()))
                    np.testing.assert_array_equal(np.asarray(attr), data.astype(dtype), strict=True)
                    np.testing.assert_array_equal(np.from_dlpack(attr), data.astype(dtype), strict=True)
                    if data.dtype.isnative:
                        self.assertEqual(DenseElementsAttr.get(OnlyDlpack(data.copy("K")[...]), False), attr)

    def test_a_capsule_is_consumed_once_and_its_tensor_freed_after_the_copy(self) -> None:
        data = np.arange(3.0)
        capsule, alive, test = data.__dlpack__(), weakref.ref(data), self
        producer: Any = SimpleNamespace(__dlpack__=lambda **_: capsule, __dlpack_device__=lambda: (1, 0))
        del data

        class Size:
            def __index__(self) -> int:
                test.assertRaises(ValueError, np.from_dlpack, producer)
                test.assertIsNotNone(alive())
                return 3

        shape: Any = [Size()]
        self.assertEqual(list(DenseElementsAttr.get(producer, shape=shape)), [0, 1, 2])
        self.assertIsNone(alive())
        self.assertRaisesRegex(BufferError, "no consumer has taken", DenseElementsAttr.get, producer)

    def test_an_empty_tensor_with_huge_sizes_goes_through_dlpack(self) -> None:
        empty = Attribute.parse(f"dense<> : tensor<1x{1 << 40}x{1 << 40}x0xf32>")
        data: Any = OnlyDlpack(empty)
        self.assertEqual(DenseElementsAttr.get(data), empty)

    def test_the_dtype_is_checked(self) -> None:
        wrong: list[Any] = [np.zeros(2), np.zeros(4, "i4"), np.zeros(4, "u4"), bytes(16)]
        for data in wrong:
            with self.fails(Status.WRONG_KIND, "expected elements of `f32`"):
                DenseElementsAttr.get(data, type=Type.parse("tensor<4xf32>"))
            with self.fails(Status.WRONG_KIND, "expected elements of `f32`"):
                ir.DenseResourceElementsAttr.get_from_buffer(data, "w", Type.parse("tensor<4xf32>"))
        with self.fails(Status.WRONG_KIND, "format"):
            DenseElementsAttr.get(np.array([object()]))
        with self.fails(Status.WRONG_KIND, "`ui8`"):
            DenseElementsAttr.get(np.array([-1], "i1"), type=Type.parse("ui8"))
        with self.fails(Status.INVALID, "3 elements"):
            DenseElementsAttr.get(np.arange(2.0), shape=[3])

    def test_a_type_with_no_dtype_goes_as_bits(self) -> None:
        attr = DenseElementsAttr.get(np.array([0x3F80, 0x4000], "u2"), type=ir.BF16Type.get())
        self.assertEqual((list(attr), attr.data), ([1.0, 2.0], b"\x80\x3f\x00\x40"))
        self.assertRaises(BufferError, np.asarray, Attribute.parse("dense<1> : tensor<2xi7>"))

    def test_the_numbers_of_ml_dtypes_go_both_ways_and_are_checked(self) -> None:
        for name, element in {
            "bfloat16": "bf16",
            "float8_e4m3fn": "f8E4M3FN",
            "float4_e2m1fn": "f4E2M1FN",
            "int4": "i4",
        }.items():
            data = np.array([[1, 0, -3]], getattr(ml_dtypes, name))[:, ::2]
            attr = DenseElementsAttr.get(data)
            self.assertEqual((str(attr.type), list(attr)), (f"tensor<1x2x{element}>", [1, -3]))
            for each in attr, ir.DenseResourceElementsAttr.get_from_buffer(data, "w", attr.type):
                np.testing.assert_array_equal(np.asarray(each), data, strict=True)
            with self.fails(Status.WRONG_KIND, "found a buffer of"):
                DenseElementsAttr.get(data, type=ir.Float8E5M2Type.get())
        with self.fails(Status.WRONG_KIND, "8 does not fit"):
            DenseElementsAttr.get(np.array([-8, 8], "i1"), type=Type.parse("i4"))

    def test_shapes(self) -> None:
        self.ctx.allow_unregistered_dialects = True
        for text, expected in {
            "sparse<[[1, 0], [1, 0]], [7, 8]> : tensor<2x2xi16>": [[0, 0], [7, 0]],
            'dense<"a"> : tensor<1x2x!t.s>': [[b"a", b"a"]],
        }.items():
            self.assertEqual(np.asarray(Attribute.parse(text)).tolist(), expected)
        self.assertEqual(np.asarray(DenseElementsAttr.get(np.arange(2)).reshape([2, 1])).tolist(), [[0], [1]])
        self.assertEqual(ir.broadcast_shapes([3, 1], [4]), [3, 4])

    def test_the_way_in_is_a_copy_and_the_way_out_a_read_only_view(self) -> None:
        data = np.arange(200_000.0)
        attr = DenseElementsAttr.get(data)
        data[1] = -1
        view: Any = np.asarray(attr)
        self.assertTrue(np.shares_memory(view, np.asarray(attr)) and not view.flags.writeable)
        self.ctx.close()
        self.assertEqual(view[:3].tolist(), [0, 1, 2])

    def test_a_splat_has_every_element(self) -> None:
        splat = DenseElementsAttr.get_splat(Type.parse("tensor<2x3xi8>"), ir.IntegerAttr.get(self.i8, 7))
        self.assertEqual((np.asarray(splat).tolist(), bytes(splat)), ([[7] * 3] * 2, b"\7" * 6))
        self.assertEqual((splat.is_splat, str(splat.get_splat_value()), splat[-1]), (True, "7 : i8", 7))
        self.assertRaises(BufferError, hashlib.sha1, splat)
        self.assertRaises(BufferError, memoryview, Attribute.parse(f"dense<0> : tensor<{1 << 62}xi64>"))

    def test_lists_arrays_and_resources(self) -> None:
        pair = Attribute.parse("dense<[1, 2]> : tensor<2xi8>")
        self.assertEqual(DenseElementsAttr.get([ir.IntegerAttr.get(self.i8, n) for n in (1, 2)]), pair)
        self.assertEqual(DenseElementsAttr.get([1, 2], self.i8), pair)
        self.assertEqual(DenseElementsAttr.get(array.array("b", [1, 2])), pair)
        self.assertEqual(list(DenseElementsAttr.get([1j], Type.parse("complex<f32>"))), [1j])
        self.assertEqual(np.asarray(ir.DenseI64ArrayAttr.get(np.arange(3))).tolist(), [0, 1, 2])
        weights = ir.DenseResourceElementsAttr.get_from_buffer(np.ones(2), "w", Type.parse("tensor<2xf64>"), 64)
        self.assertEqual(np.asarray(self.ctx.parse_aliases(self.ctx.to_aliases({"w": weights}))["w"]).tolist(), [1, 1])
        strings = ir.DenseStringElementsAttr.get(Context("llvm").parse_type("tensor<2x!llvm.ptr>"), ["a"])
        self.assertEqual(list(strings), [b"a", b"a"])
