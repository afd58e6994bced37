"""Walks, replacements, imports and files."""

import irkind as ir
from irkind import Attribute, Context, Status, Type, Value, Walk
from support import Case


class Rewriting(Case):
    def test_a_walk(self) -> None:
        inner = Type.parse("tuple<i1, i8>")
        outer = ir.TupleType.get([inner, Type.parse("i1")])
        self.assertEqual(list(map(str, outer.walk(post_order=True)[:2])), ["i1", "i8"])
        self.assertEqual(len(outer.walk(lambda each: Walk.SKIP if each == inner else None)), 3)
        self.assertEqual(outer.walk(lambda each: Walk.STOP if each == inner else Walk.ADVANCE), [outer, inner])
        self.assertRaises(TypeError, outer.walk, lambda each: True)

    def test_a_replacement(self) -> None:
        def widen(value: Value) -> Value | None:
            return ir.IntegerType.get(value.width * 2) if isinstance(value, ir.IntegerType) else None

        self.assertEqual(str(Attribute.parse("[1 : i8, tensor<2xi4>]").replace(widen)), "[1 : i16, tensor<2xi8>]")
        self.ctx.load("llvm")
        node = Type.parse('!llvm.struct<"a", (i8)>')
        with self.fails(Status.INVALID, "new name"):
            node.replace(widen)
        renamed = node.replace(widen, rename=lambda old: old.kind(**old.params | {"name": "b"}))
        self.assertEqual(str(renamed), '!llvm.struct<"b", (i16)>')
        with self.fails(Status.OTHER_CONTEXT):
            self.i8.replace({self.i8: Context().parse_type("i8")})

    def test_an_exception_in_a_rule_reaches_the_caller_unchanged(self) -> None:
        for call in self.i8.walk, self.i8.replace:
            self.assertRaises(KeyError, call, {}.__getitem__)

    def test_an_import_outlives_its_source(self) -> None:
        scratch = Context("quant")
        copy = self.ctx.import_value(scratch.parse_attribute("[!quant.any<i4:f16>]"))
        scratch.close()
        self.assertEqual(copy, Attribute.parse("[!quant.any<i4:f16>]"))

    def test_files(self) -> None:
        values = {"!a": self.i8, "#a": Attribute.parse("dense<[1, 2]> : tensor<2xi8>"), "b": Attribute.parse("unit")}
        self.assertEqual(self.ctx.parse_aliases(self.ctx.to_aliases(values)), values)
        self.assertEqual(self.ctx.parse_bytecode(bytecode := self.ctx.to_bytecode(values)), values)
        self.assertLess(set(values.values()), set(self.ctx.bytecode_values(memoryview(bytecode))))
        with self.fails(Status.PARSE):
            self.ctx.parse_bytecode(bytecode[:-3])
        with self.fails(Status.BAD_NAME):
            self.ctx.to_aliases({"no name": self.i8})

    def test_any_bytecode_is_listed_and_rewritten(self) -> None:
        source = Context("quant")
        file = source.to_bytecode({"a": source.parse_type("tuple<i8, !quant.any<i4>>")})
        entries = self.ctx.bytecode_values(file)
        self.assertIn(self.i8, entries)
        self.assertIn("quant", str(next(entry for entry in entries if isinstance(entry, ir.Error))))
        with self.fails(Status.INVALID, "quant"):
            self.ctx.rewrite(file, {})
        self.ctx.load("quant")
        rewritten = self.ctx.rewrite(file, {self.i8: Type.parse("f32")})
        self.assertEqual(str(self.ctx.parse_bytecode(rewritten)["a"]), "tuple<f32, !quant.any<i4>>")
