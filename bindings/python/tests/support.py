"""The base of the tests: a current context, and assertions about errors and about whole programs."""

import subprocess
import sys
import textwrap
import unittest
from collections.abc import Iterator
from contextlib import contextmanager

from irkind import Context, Error, IntegerType, Status


class Case(unittest.TestCase):
    def setUp(self) -> None:
        self.ctx = self.enterContext(Context())
        self.i8 = IntegerType.get(8)

    @contextmanager
    def fails(self, status: Status, words: str = "", cause: type[Exception] | None = None) -> Iterator[None]:
        with self.assertRaises(Error) as caught:
            yield
        self.assertEqual(caught.exception.status, status, caught.exception)
        self.assertIn(words, str(caught.exception))
        self.assertIsInstance(caught.exception.__cause__, cause or type(None))

    def exits_cleanly(self, program: str) -> None:
        """Runs `program` in a process of its own, which must end with no status and no message."""
        command = [sys.executable, "-X", "dev", "-W", "ignore::DeprecationWarning", "-c", textwrap.dedent(program)]
        result = subprocess.run(command, capture_output=True, text=True, timeout=300)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
