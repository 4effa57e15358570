"""Draws the shaders in webgl/ in headless Chromium, as they are and as the command writes them."""

import html
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from tools import missing, written_glsl

FOLDER = Path(__file__).parent / "webgl"
FLAG_SETS = [["-O0"], ["-O"], ["-O", "--minify"], ["-Os", "--minify"]]
CHROMIUM_FLAGS = [
    *("--headless", "--disable-gpu", "--enable-unsafe-swiftshader", "--disable-quic", "--no-first-run"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync", "--dump-dom"),
]


def draw(programs: list[dict[str, str]]) -> list[str | list[int]]:
    """The pixels of each program, or the log that says why there are none."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or missing("Chromium")
    script = f"const programs = {json.dumps(programs)};\n{(FOLDER / 'draw.js').read_text()}"
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder) / "page.html"
        page.write_text(f"<!DOCTYPE html><pre></pre><script>{script}</script>")
        command = [chromium, *CHROMIUM_FLAGS, f"--user-data-dir={folder}/profile", page.as_uri()]
        if os.geteuid() == 0:
            command.append("--no-sandbox")
        done = subprocess.run(command, capture_output=True, text=True, timeout=240, check=True)
    answer = re.search(r"<pre>(.+?)</pre>", done.stdout, re.DOTALL)
    assert answer, done.stderr
    return list(json.loads(html.unescape(answer[1])))


class WebGlTest(unittest.TestCase):
    def test_pixels(self) -> None:
        programs, originals = [], []
        for fragment in sorted(FOLDER.glob("*.frag")):
            # The first part of the name says which vertex shader goes with it.
            stages = {"vertex": FOLDER / f"{fragment.name.split('-')[0]}.vert", "fragment": fragment}
            original = len(programs)
            programs.append({"name": fragment.name} | {key: path.read_text() for key, path in stages.items()})
            for flags in FLAG_SETS:
                texts = {key: written_glsl(path, "--target-env=opengl", *flags) for key, path in stages.items()}
                programs.append({"name": f"{fragment.name} {flags}"} | texts)
            originals += [original] * (len(programs) - original)
        results = draw(programs)
        self.assertEqual(len(results), len(programs))
        for program, pixels, original in zip(programs, results, originals, strict=True):
            with self.subTest(program["name"]):
                expected = results[original]
                assert isinstance(pixels, list) and isinstance(expected, list), f"{pixels}\n{program['fragment']}"
                self.assertGreater(len(set(expected)), 8, "the picture is too plain to tell anything")
                # Rounding may differ by one step of 255.
                self.assertLessEqual(max(abs(a - b) for a, b in zip(pixels, expected, strict=True)), 1)


if __name__ == "__main__":
    unittest.main()
