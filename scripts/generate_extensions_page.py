#!/usr/bin/env python3
"""Write the tables of docs/reference/extensions.md from the compiler's table of extensions."""

import argparse
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TABLE = ROOT / "src/glsl/language/extensions.inc"
PAGE = ROOT / "docs/reference/extensions.md"
MARK = "<!-- scripts/generate_extensions_page.py writes the rest of this page. -->\n"
FIRST_DESKTOP, FIRST_ES = 140, 310


def version(written: str, first: int) -> str:
    return "no" if written == "kNever" else str(max(int(written), first))


def row(arguments: str) -> str:
    name, desktop, es, *implied = (argument.strip() for argument in arguments.split(","))
    others = ", ".join(f"`GL_{other}`" for other in implied)
    return f"| `GL_{name}` | {version(desktop, FIRST_DESKTOP)} | {version(es, FIRST_ES)} | {others} |\n"


def section(group: str) -> str:
    heading = group.splitlines()[0].removeprefix("// ").removesuffix(".")
    rows = sorted(row(arguments) for arguments in re.findall(r"^EXTENSION\(([^)]*)\)", group, re.MULTILINE))
    header = "| Extension | Desktop | ES | Also enables |\n|---|---|---|---|\n"
    return f"\n## {heading}\n\n{header}{''.join(rows)}" if rows else ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if the page is not current")
    checks = parser.parse_args().check
    old = PAGE.read_text()
    new = old[: old.index(MARK)] + MARK + "".join(section(group) for group in TABLE.read_text().split("\n\n"))
    if not checks:
        PAGE.write_text(new)
    elif new != old:
        print("docs/reference/extensions.md is not current; run scripts/generate_extensions_page.py", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
