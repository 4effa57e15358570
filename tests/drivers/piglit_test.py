"""Holds the command to a seeded sample of piglit, Mesa's conformance tests. PIGLIT_SAMPLE is the size of each half."""

import os
import random
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from tools import MESA_ENVIRONMENT, burnish, missing

SAMPLE = int(os.environ.get("PIGLIT_SAMPLE", "30"))
FLAGS = ("--target-env=opengl", "--emit=glsl")
STAGES = {
    "vertex shader": "vert",
    "tessellation control shader": "tesc",
    "tessellation evaluation shader": "tese",
    "geometry shader": "geom",
    "fragment shader": "frag",
    "compute shader": "comp",
}
SECTION = re.compile(r"^\[([a-z ]+)\].*\n", re.MULTILINE)


def find_piglit() -> Path:
    for root in Path("/usr/lib").glob("*/piglit"):
        return root
    missing("Debian's package piglit")


def shuffled(root: Path, suffixes: set[str]) -> list[Path]:
    """The tests of the core language's versions."""
    paths = sorted(path for path in root.glob("tests/spec/glsl-*/**/*") if path.suffix[1:] in suffixes)
    random.Random(1).shuffle(paths)
    return paths


def version_flag(number: str) -> str:
    digits = number.replace(".", "").ljust(3, "0")
    return f"-std={digits}{'es' if digits in ('300', '310', '320') else ''}"


class Script:
    """A .shader_test, as a list of titles and bodies."""

    def __init__(self, path: Path) -> None:
        self.text = path.read_text("latin-1")
        parts = SECTION.split(self.text)
        self.sections = list(zip(parts[1::2], parts[2::2], strict=True))
        self.version = re.search(r"^GLSL (ES )?>= (\d\.\d+)", self.text, re.MULTILINE)
        self.units = [(STAGES[title], body) for title, body in self.sections if title in STAGES]

    def is_plain(self) -> bool:
        """Whether it draws with one program, all of whose GLSL it gives."""
        special = re.search(r"passthrough|link error|SSO|SEPARABLE|program\]|rlimit", self.text)
        return bool(self.version and self.units and not special)

    def runner(self) -> str:
        assert self.version
        return f"shader_runner_gles{max(int(self.version[2][0]), 2)}" if self.version[1] else "shader_runner"

    def optimized(self, folder: Path) -> str:
        assert self.version
        paths = [folder / f"{number}.{stage}" for number, (stage, _) in enumerate(self.units)]
        for path, (_, body) in zip(paths, self.units, strict=True):
            path.write_text(body.lstrip(), "latin-1")
        version = [] if "#version" in self.text else [version_flag(self.version[2])]
        done = burnish("link", *FLAGS, "-O", *version, *paths, "-o", folder)
        assert done.returncode == 0, done.stderr
        stages = {title: folder / f"{stage}.glsl" for title, stage in STAGES.items()}
        shaders = [(title, path.read_text("latin-1")) for title, path in stages.items() if path.exists()]
        others = [section for section in self.sections if section[0] not in STAGES]
        return "".join(f"[{title}]\n{body}\n" for title, body in others[:1] + shaders + others[1:])


class PiglitTest(unittest.TestCase):
    def test_verdicts(self) -> None:
        judged = 0
        for path in shuffled(find_piglit(), set(STAGES.values())):
            source = path.read_text("latin-1")
            config = dict(re.findall(r"(expect_result|glsl_version|require_extensions|check_link): *(\S+)", source))
            if set(config) != {"expect_result", "glsl_version"} or config["glsl_version"].startswith("3."):
                continue
            with self.subTest(path.name):
                done = burnish(*FLAGS, "-fsyntax-only", path)
                self.assertEqual(done.returncode, 0 if config["expect_result"] == "pass" else 1, done.stderr)
            judged += 1
            if judged == SAMPLE:
                break
        self.assertEqual(judged, SAMPLE)

    def run_script(self, runner: Path, text: str, folder: Path) -> str:
        (folder / "script.shader_test").write_text(text, "latin-1")
        command = [str(runner), "script.shader_test", "-auto", "-fbo"]
        environment = os.environ | MESA_ENVIRONMENT
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, timeout=120, check=False)
        return (done.stdout + done.stderr).decode("latin-1")

    def test_execution(self) -> None:
        root = find_piglit()
        passed = 0
        scripts = ((path, Script(path)) for path in shuffled(root, {"shader_test"}))
        plain = (each for each in scripts if each[1].is_plain())
        for _, (path, script) in zip(range(SAMPLE), plain, strict=False):
            with self.subTest(path.name), tempfile.TemporaryDirectory() as name:
                folder, runner = Path(name), root / "bin" / script.runner()
                log = self.run_script(runner, script.optimized(folder), folder)
                if '"result": "pass"' in log:
                    passed += 1
                else:
                    self.assertNotIn('"result": "pass"', self.run_script(runner, script.text, folder), log)
        # The rest do not pass on this driver as they are written.
        self.assertGreater(passed, SAMPLE * 3 // 4)

    def test_quirks(self) -> None:
        script = Script(Path(__file__).parent / "indexed-output-lane.shader_test")
        with tempfile.TemporaryDirectory() as name:
            folder, runner = Path(name), find_piglit() / "bin" / script.runner()
            self.assertIn('"result": "pass"', self.run_script(runner, script.optimized(folder), folder))


if __name__ == "__main__":
    unittest.main()
