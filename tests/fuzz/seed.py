"""Fills a corpus directory with the strings and the MLIR files of the project's tests."""

import hashlib
import pathlib
import re
import sys
from collections.abc import Iterator

LITERAL = re.compile(r'''r(#+)"(.*?)"\1|\br"([^"]*)"|'\\?"'|"((?:[^"\\]|\\.)*)"''', re.S)
ESCAPES = {"n": "\n", "r": "\r", "t": "\t", "\n": ""}


def texts(path: pathlib.Path) -> Iterator[str]:
    source = path.read_text()
    if path.suffix == ".mlir":
        yield source
        yield from (line.partition(" = ")[2] for line in source.splitlines())
    elif path.suffix == ".rs":
        for _, fenced, raw, plain in LITERAL.findall(source):
            yield fenced or raw or re.sub(r"\\(.)", lambda m: ESCAPES.get(m[1], m[1]), plain, flags=re.S)


root = pathlib.Path(__file__).resolve().parent.parent
corpus = pathlib.Path(sys.argv[1])
corpus.mkdir(parents=True, exist_ok=True)
# The dialects' sources hold their doctests and their keywords.
for pattern in ["tests/api/*.*", "dialects/*/tests/**/*.*", "dialects/*/src/**/*.rs"]:
    for path in root.glob(pattern):
        for text in filter(None, texts(path)):
            (corpus / hashlib.sha1(text.encode()).hexdigest()).write_text(text)
