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
