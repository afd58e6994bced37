"""Kinds and interfaces that Python classes declare."""

import itertools
import pickle
from typing import Any

import irkind as ir
from irkind import Attribute, Context, Status, Type
from irkind._interfaces import Shape
from support import Case


@ir.define("!toy.data", abstract=True)
class Data(Type):
    def describe(self) -> str:
        return f"data {self}"


@ir.define("!toy.record")
class Record(Data):
    name: str
    fields: list[Type]
    align: int = 1
    tag: ir.StringAttr | None = None

    @staticmethod
    def verify(name: str, fields: list[Type], align: int, tag: object) -> bool:
        if not name:
            raise ValueError("the name is empty")
        return align > 0


@ir.define("!toy.grid")
class Grid(ir.ShapedType):
    shape: list[int]
    element_type: Type

    def reshaped(self, shape: Shape | None, element_type: Type) -> Type:
        return Grid([int(size) for size in shape or ()], element_type)


@ir.define("#toy.tiled")
class Tiled(ir.TensorEncodingAttr):
    size: int

    def verify_encoding(self, shape: list[int], element_type: Type) -> None:
        if any(size % self.size for size in shape):
            raise ValueError("the tiles do not fit")


class Sized(Type):
    def bits(self) -> int:
        raise NotImplementedError


class IntegerSize(Sized, ir.IntegerType):
    def bits(self) -> int:
        return self.width


class Declared(Case):
    def test_fields_are_uniqued_printed_and_parsed(self) -> None:
        pair = Record("pair", [self.i8, self.i8], align=2)
        self.assertEqual(str(pair), '!toy.record<"pair", [i8, i8], 2, ?>')
        self.assertEqual((pair.name, pair.fields, pair.align, pair.tag), ("pair", [self.i8, self.i8], 2, None))
        self.assertEqual(Type.parse(str(pair)), pair)
        self.assertIs(type(Context(Record).parse_type(str(pair))), Record)
        self.assertEqual((pair.kind.supertypes, pair.describe()[:5]), ([self.ctx.kind(Data)], "data "))
        match pair:
            case Record("pair", [first, _]):
                self.assertEqual(first, self.i8)
            case _:
                self.fail(pair)

    def test_bad_fields_are_refused(self) -> None:
        make: Any = Record
        with self.fails(Status.INVALID, "the name is empty", ValueError):
            make.get("", [])
        with self.fails(Status.PARSE, "refused"):
            Type.parse('!toy.record<"a", [], 0, ?>')
        with self.fails(Status.WRONG_KIND, "`align`"):
            make("a", [], "wide")
        with self.fails(Status.INVALID, "`StringAttr` for `tag`", ir.Error):
            make("a", [], tag=ir.UnitAttr.get())
        self.assertRaises(TypeError, make, "a")

    def test_bad_declarations_are_refused(self) -> None:
        def declare(name: str, base: type, **annotations: object) -> Any:
            return ir.define(name)(type("Bad", (base,), {"__annotations__": annotations}))

        self.assertRaisesRegex(TypeError, "`table`", declare, "!a.b", Type, table=dict[str, int])
        self.assertRaisesRegex(TypeError, "`context`", declare, "!a.b", Type, context=int)
        self.assertRaisesRegex(TypeError, "subclass of Type", declare, "#a.b", Type)
        self.assertRaisesRegex(TypeError, "needs shape", declare, "!a.b", ir.ShapedType)
        with self.fails(Status.NOT_ABSTRACT):
            declare("!a.b", ir.IndexType)()
        self.ctx.load(Grid)
        with self.fails(Status.NAME_TAKEN):
            declare("!toy.grid", Type)()

    def test_they_are_rewritten_imported_and_pickled(self) -> None:
        i64, i32 = Type.parse("i64"), Type.parse("i32")
        record = Record("r", [Grid([2], i64)], 8)
        self.assertEqual(record.replace({i64: i32}), Record("r", [Grid([2], i32)], 8))
        with Context() as other:
            copy = other.import_value(record)
            self.assertEqual((copy.fields[0].isa("ShapedType"), copy.isa("!toy.data")), (True, True))
        with Context():
            self.assertEqual(str(pickle.loads(pickle.dumps(record))), str(record))

    def test_rust_calls_the_interfaces_that_they_implement(self) -> None:
        grid = Grid([2, 3], self.i8)
        self.assertEqual((grid.rank, grid.has_static_shape), (2, True))
        self.assertEqual(len(ir.DenseElementsAttr.get_splat(grid, 1)), 6)
        self.assertEqual(ir.RankedTensorType.get([8], self.i8, Tiled(4)).encoding, Tiled(4))
        with self.fails(Status.PARSE, "the tiles do not fit", ValueError):
            Type.parse("tensor<6xi8, #toy.tiled<4>>")

    def test_python_calls_the_interfaces_of_rust(self) -> None:
        self.assertEqual(str(ir.ShapedType(Type.parse("tensor<2xf32>")).reshaped(None, self.i8)), "tensor<*xi8>")
        self.assertEqual(str(ir.ElementsAttr(Attribute.parse("sparse<1, 7> : tensor<2xi8>")).element(1)), "7 : i8")
        self.assertEqual(ir.PtrLikeType(Type.parse("memref<2xi8>")).pointee_type, self.i8)
        with self.fails(Status.INVALID):
            ir.StridedLayoutAttr.get(0, [1]).verify_layout([2, 2])

    def test_a_model_reaches_the_earlier_values_of_a_builtin_kind(self) -> None:
        self.assertFalse(isinstance(self.i8, Sized) or hasattr(self.i8, "bits"))
        self.ctx.attach(ir.IntegerType, IntegerSize)
        self.assertEqual([Sized(ty).bits() for ty in (self.i8, Type.parse("i3"))], [8, 3])
        self.assertFalse(hasattr(ir.F32Type.get(), "bits") or isinstance(Context().parse_type("i8"), Sized))
        with self.fails(Status.SECOND_MODEL):
            self.ctx.attach(ir.RankedTensorType, Grid)

    def test_a_late_supertype_makes_earlier_values_like_new_ones(self) -> None:
        # `IntegerType` has these bases in the other order.
        @ir.define("!toy.scalar", abstract=True)
        class Scalar(ir.VectorElementType, ir.MemRefElementType):
            def __neg__(self) -> str:
                return f"-{self}"

        for order in itertools.permutations(["declare", "load", "define"]):
            ctx = Context()
            for step in order:
                if step == "declare":
                    ctx.declare_supertype("!host.leaf", "!toy.scalar")
                elif step == "load":
                    ctx.load(Scalar)
                else:
                    leaf = ctx.define_foreign("!host.leaf").get()
            self.assertEqual((-leaf, type(leaf)), ("-!host.leaf", type(leaf.kind.get())))
        self.i8.kind.set_supertype(Scalar)
        self.assertEqual((type(self.i8), -Scalar(self.i8)), (type(Type.parse("i16")), "-i8"))
        self.assertIs(type(ctx.parse_type("i8")), ir.IntegerType)
