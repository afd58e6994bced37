"""Puts the tables into a Markdown page, whose prose stays as it is."""

import re

from .shell import BenchError

PLACE = re.compile(r"(<!-- measured: (?P<name>[\w ]+) -->\n).*?(<!-- end -->)", re.DOTALL)


def filled(page: str, sections: dict[str, str]) -> str:
    """`page` with the section NAME between each `<!-- measured: NAME -->` and the next `<!-- end -->`."""
    if missing := {place["name"] for place in PLACE.finditer(page)} - sections.keys():
        raise BenchError(f"the run did not measure these sections: {', '.join(sorted(missing))}")
    return PLACE.sub(lambda place: f"{place[1]}\n{sections[place['name']]}\n\n{place[3]}", page)
