"""Compiles each case in the .txt files of this folder under the versions of OpenGL's GLSL that it names.

A case is a header line and the indented lines after it:

    frag 120 300es !110 !100: text of the error
      the shader, without #version; an empty main is added if it has none
      => text that the IR at -O has, in the versions that accept it

A version with `!` must be refused with that error. A version may end in `compat`, in `unit` for -fsyntax-only, or in
`spv` for SPIR-V, which is validated. `+NAME` after it enables the extension GL_NAME. A line `--` starts another unit.
"""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

PROFILES = {"es": " es", "compat": " compatibility"}


@dataclass(frozen=True)
class Case:
    place: str
    stage: str
    version: str
    error: str
    units: list[str]
    wanted: list[str]


def read_cases() -> Iterator[Case]:
    for path in sorted(Path(__file__).parent.glob("*.txt")):
        text = path.read_text()
        for match in re.finditer(r"^(\w+) ([^:\n]+):? ?(.*)\n((?:  .*\n)+)", text, re.M):
            lines = [line.strip() for line in match[4].splitlines()]
            wanted = [line[3:] for line in lines if line.startswith("=> ")]
            source = "".join(line + "\n" for line in lines if not line.startswith("=> "))
            line_number = text.count("\n", 0, match.start()) + 1
            for version in match[2].split():
                place = f"{path.name}:{line_number} {version}"
                yield Case(place, match[1], version, match[3], source.split("--\n"), wanted)


class Rules(unittest.TestCase):
    def check(self, case: Case, folder: Path) -> None:
        name, *extensions = case.version.lstrip("!").split("+")
        number, suffix = name[:3], name[3:]
        header = f"#version {number}{PROFILES.get(suffix, '')}\n"
        header += "".join(f"#extension GL_{extension} : require\n" for extension in extensions)
        lacks_main = suffix != "unit" and not any("main" in unit for unit in case.units)
        files = [folder / f"unit{i}.{case.stage}" for i in range(len(case.units))]
        for file, unit in zip(files, case.units, strict=True):
            file.write_text(header + unit + ("void main() {}\n" if lacks_main else ""))

        links = len(files) > 1
        output = folder / "out"
        command = [os.environ["BURNISH"], *(["link", "--separable"] if links else []), "--target-env=opengl", "-O"]
        command += [] if suffix == "spv" else ["--emit=ir"]
        command += ["-fsyntax-only"] if suffix == "unit" else ["-o", str(output)]
        done = subprocess.run([*command, *files], capture_output=True, text=True, check=False)
        if case.version.startswith("!"):
            self.assertEqual(done.returncode, 1, done.stderr)
            self.assertRegex(done.stderr, "error: .*" + re.escape(case.error))
            return
        self.assertEqual(done.returncode, 0, done.stderr)
        if suffix == "spv":
            self.validate(output)
        elif case.wanted:
            text = (next(output.iterdir()) if links else output).read_text()
            for wanted in case.wanted:
                self.assertIn(wanted, text)

    def validate(self, module: Path) -> None:
        if shutil.which("spirv-val") is None and os.environ.get("CI") != "true":
            self.skipTest("spirv-val is not on PATH")
        done = subprocess.run(["spirv-val", "--target-env", "opengl4.5", module], capture_output=True, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_cases(self) -> None:
        cases = list(read_cases())
        self.assertTrue(cases)
        for case in cases:
            with self.subTest(case.place), tempfile.TemporaryDirectory() as folder:
                self.assertTrue(case.error or not case.version.startswith("!"), "a refusal needs its text")
                self.check(case, Path(folder))


if __name__ == "__main__":
    unittest.main()
