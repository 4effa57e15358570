#!/usr/bin/env python3
"""Turn the project's shaders into the first inputs of a fuzz target, in the form that tests/fuzz/fuzzing.h gives."""

import argparse
import itertools
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
STAGES = "vert tesc tese geom frag comp task mesh rgen rint rahit rchit rmiss rcall".split()


def shaders() -> list[Path]:
    return sorted(p for folder in ("tests", "examples") for p in (ROOT / folder).rglob("*") if p.suffix[1:] in STAGES)


def unit(shader: Path) -> bytes:
    # Mutations of a comment would find nothing.
    return bytes([STAGES.index(shader.suffix[1:])]) + re.sub(rb" *//.*", b"", shader.read_bytes())


def inputs(target: str, compiler: Path) -> Iterator[bytes]:
    if target == "spirv":
        for shader in shaders():
            command = [str(compiler), "--target-env=vulkan1.3", str(shader), "-o", "-"]
            if module := subprocess.run(command, capture_output=True, check=False).stdout:
                yield module
    elif target == "link":
        for _, group in itertools.groupby(shaders(), lambda shader: shader.with_suffix("")):
            if len(stages := list(group)) > 1:
                yield b"\f".join(map(unit, stages))
    else:
        yield from map(unit, shaders())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target")
    parser.add_argument("compiler", type=Path)
    parser.add_argument("folder", type=Path)
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    for number, body in enumerate(inputs(args.target, args.compiler)):
        (args.folder / f"seed-{number}").write_bytes(bytes([number % 3]) + body)


if __name__ == "__main__":
    main()
