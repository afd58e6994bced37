"""Puts the tables into a Markdown page, whose prose stays as it is."""

import re

from .shell import BenchError

PLACE = re.compile(r"(<!-- measured: (?P<name>[\w ]+) -->\n).*?(<!-- end -->)", re.DOTALL)


def filled(page: str, sections: dict[str, str]) -> str:
    """`page` with each section between its `<!-- measured: NAME -->` and the next `<!-- end -->`."""
    if unmatched := {place["name"] for place in PLACE.finditer(page)} ^ sections.keys():
        raise BenchError(f"the page and the run do not both have these sections: {', '.join(sorted(unmatched))}")
    return PLACE.sub(lambda place: f"{place[1]}\n{sections[place['name']]}\n\n{place[3]}", page)
