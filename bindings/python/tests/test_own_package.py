"""A package that `export_package!` built, with dialects that have no Python code."""

import importlib
import pickle
import subprocess
import sys
import tempfile
import unittest
from typing import Any

import irkind

ir: Any = importlib.import_module("probe_ir")
probe: Any = importlib.import_module("probe_ir.dialects.probe")


class OwnPackage(unittest.TestCase):
    def setUp(self) -> None:
        self.ctx = self.enterContext(ir.Context("probe"))
        self.i8 = ir.Type.parse("i8")

    def test_its_kinds_have_classes(self) -> None:
        calm = probe.PanicAttr.get(calm=True)
        self.assertEqual((type(ir.Attribute.parse("#probe.panic<true>")), calm.calm), (probe.PanicAttr, True))
        self.assertEqual(pickle.loads(pickle.dumps(calm)), calm)

    def test_two_interfaces_of_one_name_are_two_classes(self) -> None:
        twin = ir.dialects.twin.TwinAttr.get()
        self.assertIsInstance(twin, ir.dialects.twin.TypedAttr)
        self.assertNotIsInstance(twin, ir.TypedAttr)

    def test_its_values_are_not_another_package_s(self) -> None:
        with irkind.Context(), self.assertRaisesRegex(TypeError, "of this package"):
            irkind.ArrayAttr.get([ir.UnitAttr.get()])

    def test_a_panic_is_an_error(self) -> None:
        with self.assertRaisesRegex(ir.Error, "on purpose"):
            probe.PanicAttr.get(False)
        self.assertTrue(probe.PanicAttr.get(True).calm)

    def test_every_shape_of_parameter(self) -> None:
        params = {
            "none": None,
            "flag": True,
            "small": -(1 << 63),
            "low": -(1 << 127),
            "high": (1 << 128) - 1,
            "real": 0.1,
            "text": "é",
            "bytes": b"\0\xff",
            "attr": self.ctx.string_attr("a"),
            "steps": ["stop", {"go": {"by": 3}}],
            "owned": [],
        }
        shapes = self.ctx.kind("#probe.shapes")(**params)
        self.assertEqual(shapes.params, params)
        self.assertEqual(shapes.steps, [probe.Step.STOP, probe.Step.Go(by=3)])
        owner = self.ctx.parse_attribute(str(shapes).replace("[]", '["x"]'))
        self.assertEqual(owner.owned, [ir.Owned(owner, 0)])
        self.assertEqual(owner.kind(**owner.params), owner)

    def test_a_body_is_set_once(self) -> None:
        node = self.ctx.kind("!probe.node")("list")
        self.assertIsNone(node.body)
        node.set_body([self.i8, node])
        self.assertEqual(node.body, [self.i8, node])
        with self.assertRaisesRegex(ir.Error, "different body"):
            node.set_body([])

    def test_its_stubs_are_a_typed_package(self) -> None:
        folder = self.enterContext(tempfile.TemporaryDirectory())
        ir.write_stubs(f"{folder}/probe_ir")
        program = "from probe_ir.dialects import probe\nreveal_type(probe.NodeType.get('a').fields)"
        mypy = [sys.executable, "-m", "mypy", "--strict", "-c", program]
        found = subprocess.run(mypy, cwd=folder, env={}, capture_output=True, text=True)
        self.assertIn('"list[probe_ir._values.Type] | None"\nSuccess', found.stdout)
