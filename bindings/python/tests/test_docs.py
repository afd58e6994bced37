"""The programs in docs/python.md run."""

import re
from pathlib import Path

from support import Case


class Docs(Case):
    def test_each_program_runs(self) -> None:
        page = (Path(__file__).parents[3] / "docs/python.md").read_text()
        programs = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
        self.assertTrue(programs)
        for program in programs:
            self.exits_cleanly(program)

    def test_the_c_page_has_the_order_of_each_builtin_kind_s_parameters(self) -> None:
        rows = re.findall(r"\| (`[#!].*) \| `(.*)` \|", (Path(__file__).parents[3] / "docs/c.md").read_text())
        listed = {name: params.split() for names, params in rows for name in re.findall(r"`(.*?)`", names)}
        for kind in self.ctx.kinds("builtin"):
            if kind.param_names and kind.name != "#builtin.undefined_alias":
                params = listed[kind.name.replace("builtin.", "")]
                self.assertEqual(kind.param_names[: len(params)], params)
