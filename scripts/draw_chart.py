#!/usr/bin/env python3
"""Draw, as SVG on standard output, how many times faster than shaderc the saved outputs of scripts/bench show Burnish.

Each file is one group of bars, named after the file.
"""

import argparse
import html
from pathlib import Path

MEASURES = {"warm time, ms": ("in process", "#b8741a"), "process time, ms": ("as a command", "#6b7a8f")}
LEFT, BAR_WIDTH, BAR_HEIGHT, GAP = 90, 420, 18, 12


def speedups(report: Path) -> dict[str, float]:
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in report.read_text().splitlines()]
    return {row[0]: float(row[-1]) for row in rows if row and row[0] in MEASURES and row[1] == "total"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reports", nargs="+", type=Path)
    groups = {report.stem: speedups(report) for report in parser.parse_args().reports}
    scale = BAR_WIDTH / max(ratio for ratios in groups.values() for ratio in ratios.values())
    parts = ['<text x="8" y="20" font-weight="bold">Times faster than shaderc at -O, in total</text>']
    top = 34
    for name, ratios in groups.items():
        parts.append(f'<text x="8" y="{top + 22}">{html.escape(name)}</text>')
        for measure, ratio in ratios.items():
            label, color = MEASURES[measure]
            width = round(ratio * scale)
            parts.append(f'<rect x="{LEFT}" y="{top}" width="{width}" height="{BAR_HEIGHT - 2}" fill="{color}"/>')
            parts.append(f'<text x="{LEFT + width + 6}" y="{top + 13}">{ratio:.0f}× {label}</text>')
            top += BAR_HEIGHT
        top += GAP
    print(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="660" height="{top}" font-family="sans-serif" font-size="13">'
    )
    print('<rect width="100%" height="100%" fill="white"/>', *parts, "</svg>", sep="\n")


if __name__ == "__main__":
    main()
