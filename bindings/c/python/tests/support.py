"""The base of the tests: a context of the probe library, and an assertion about errors."""

import os
import unittest
from collections.abc import Iterator
from contextlib import contextmanager

from irkind import Context, Error, Library, Status

PROBE = Library(os.environ["IRKIND_PROBE"], register="irkind_register_probe")


def new_context() -> Context:
    return Context("probe", library=PROBE)


class Case(unittest.TestCase):
    def setUp(self) -> None:
        self.ctx = self.enterContext(new_context())
        self.i8 = self.ctx.parse_type("i8")

    @contextmanager
    def fails(self, status: Status, words: str = "", cause: type[Exception] | None = None) -> Iterator[None]:
        with self.assertRaises(Error) as caught:
            yield
        self.assertEqual(caught.exception.status, status, caught.exception)
        self.assertIn(words, str(caught.exception))
        self.assertIsInstance(caught.exception.__cause__, cause or type(None))
