"""Runs the README's `console` blocks: each `$` line is a command, and the lines after it are what it prints."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
README = (ROOT / "README.md").read_text(encoding="utf-8")


class Readme(unittest.TestCase):
    def test_commands_print_what_is_shown(self) -> None:
        transcript = "".join(re.findall(r"^```console\n(.*?)^```", README, re.MULTILINE | re.DOTALL))
        steps = re.split(r"^\$ ", transcript, flags=re.MULTILINE)[1:]
        self.assertTrue(steps)
        environment = os.environ | {"PATH": f"{Path(os.environ['BURNISH']).parent}:{os.environ['PATH']}"}
        with tempfile.TemporaryDirectory() as folder:
            shutil.copytree(ROOT / "examples", Path(folder, "examples"))
            for step in steps:
                command, _, shown = step.partition("\n")
                with self.subTest(command):
                    done = subprocess.run(
                        ["sh", "-c", f"{command} 2>&1"],
                        cwd=folder,
                        env=environment,
                        capture_output=True,
                        encoding="utf-8",
                        check=False,
                    )
                    self.assertEqual((done.returncode, done.stdout), (0, shown))

    def test_every_page_is_listed(self) -> None:
        pages = {f"docs/{page.name}" for page in (ROOT / "docs").glob("*.md")}
        self.assertEqual(set(re.findall(r"^\| \[.*?\]\((docs/[\w-]+\.md)\)", README, re.MULTILINE)), pages)


if __name__ == "__main__":
    unittest.main()
