"""The classes that are generated for dialects, and what MLIR's bindings add to them."""

import inspect

import irkind as ir
from irkind import DenseElementsAttr, Status, Type
from irkind.dialects import arith, llvm, quant, stablehlo
from support import Case


class Dialects(Case):
    def test_parameters_are_enums_and_records_that_equal_their_trees(self) -> None:
        flags = arith.FastMathAttr.get([arith.FastMath.NNAN])
        self.assertEqual((str(flags), flags.value), ("#arith.fastmath<nnan>", ["nnan"]))
        self.assertIs(flags.value[0], arith.FastMath.NNAN)
        ty = quant.PerAxisType.get(quant.Storage.signed(8), ir.F32Type.get(), 1, [quant.Scaling(0.5)])
        self.assertEqual(ty, Type.parse("!quant.uniform<i8:f32:1, {0.5}>"))
        self.assertEqual((ty.storage.min, ty.storage), (-128, ty.params["storage"]))
        self.assertEqual(repr(ty.scalings), "[Scaling(scale=0.5, zero_point=0)]")
        self.assertRaises(TypeError, quant.Scaling, 0.5, scale=1.0)

    def test_constructors_have_signatures_and_help(self) -> None:
        self.assertEqual([*inspect.signature(llvm.PointerType.get).parameters], ["address_space", "context"])
        self.assertIn("storage: How its values are stored", quant.AnyType.get.__doc__ or "")

    def test_mlir_s_names(self) -> None:
        f32, struct = ir.F32Type.get(), llvm.StructType.get_identified("s")
        self.assertEqual((struct.name, struct.body, struct.opaque), ("s", None, True))
        struct.set_body([self.i8], packed=True)
        self.assertEqual((struct.body, struct.packed), ([self.i8], True))
        self.assertEqual(llvm.StructType.new_identified("s", []).name, "s.1")
        self.assertEqual(llvm.ArrayType.get(f32, 2), llvm.ArrayType.get(2, element_type=f32))
        uniform = quant.UniformQuantizedType.get(0, self.i8, f32, 0.5, 3, 0, 255)
        self.assertEqual((uniform, uniform.storage_type_max), (Type.parse("!quant.uniform<u8:f32, 0.5:3>"), 255))
        scales, points = DenseElementsAttr.get([0.5, 2.0], f32), DenseElementsAttr.get([200, 1], self.i8)
        blocks = quant.UniformQuantizedSubChannelType.get(0, self.i8, f32, scales, points, [0], [4], 0, 255)
        self.assertEqual((blocks.scales, list(blocks.zero_points)), (scales, [200, 1]))
        self.assertEqual(stablehlo.DotDimensionNumbers.get([], [], [1], [0]).lhs_contracting_dimensions, [1])

    def test_data_layouts(self) -> None:
        pair = llvm.StructType.get_literal([self.i8, llvm.PointerType.get()])
        small, default = ir.DataLayout("e-p:32:32"), ir.DataLayout()
        self.assertEqual((small.of(pair).size, small.field_offsets(pair), default.of(pair).size), (8, [0, 4], 16))
        with self.fails(Status.INVALID):
            default.of(ir.NoneType.get())

    def test_the_release_of_mlir_is_a_choice(self) -> None:
        self.ctx.load("llvm")
        program = ir.Attribute.parse(
            '#llvm.di_subprogram<retainedNodes = [#llvm.di_label<scope = #llvm.di_file<"a" in "b">>]>'
        )
        self.assertEqual(["= [" in text for text in (str(program), program.to_text(24))], [False, True])
        self.assertIn("= [", self.ctx.to_aliases({"a": program}, mlir_version=24))
        newer = self.ctx.to_bytecode({"a": program}, mlir_version=24)
        self.assertNotEqual(newer, self.ctx.to_bytecode({"a": program}))
        self.assertEqual(self.ctx.parse_bytecode(newer), {"a": program})
