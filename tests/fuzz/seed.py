"""Fills the corpus of a fuzz target with the strings and the files of the project's tests."""

import hashlib
import pathlib
import re
import sys
from collections.abc import Iterator

LITERAL = re.compile(r'''r(#+)"(.*?)"\1|\br"([^"]*)"|'\\?"'|"((?:[^"\\]|\\.)*)"''', re.S)
ESCAPES = {"n": "\n", "r": "\r", "t": "\t", "\n": ""}


def texts(path: pathlib.Path) -> Iterator[str]:
    source = path.read_text(errors="replace")
    if path.suffix == ".mlir":
        yield source
        yield from (line.partition(" = ")[2] for line in source.splitlines())
    elif path.suffix == ".rs":
        for _, fenced, raw, plain in LITERAL.findall(source):
            yield fenced or raw or re.sub(r"\\(.)", lambda m: ESCAPES.get(m[1], m[1]), plain, flags=re.S)


def seeds(target: str, root: pathlib.Path) -> Iterator[bytes]:
    if target == "bytecode":
        for pattern in ["tests/fuzz/*.mlirbc", "ir/bytecode/tests/**/*.mlirbc", "dialects/*/tests/**/*.mlirbc"]:
            yield from (path.read_bytes() for path in root.glob(pattern))
        return
    # The dialects' sources hold their doctests and their keywords.
    for pattern in ["tests/fuzz/*.mlir", "tests/api/**/*.*", "dialects/*/*/**/*.*", "ir/bytecode/tests/**/*.mlir"]:
        for path in root.glob(pattern):
            yield from (text.encode() for text in texts(path) if text)


here = pathlib.Path(__file__).resolve().parent
corpus = here / "corpus" / sys.argv[1]
corpus.mkdir(parents=True, exist_ok=True)
for seed in seeds(sys.argv[1], here.parent.parent):
    (corpus / hashlib.sha1(seed).hexdigest()).write_bytes(seed)
