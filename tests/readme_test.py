"""Checks README.md and docs/: the `console` blocks print what they show, and the links lead somewhere."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").rglob("*.md"))


def steps(page: Path) -> list[str]:
    """Each is a command, which the page shows after `$`, and then the lines that it prints."""
    blocks = re.findall(r"^```console\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)
    return re.split(r"^\$ ", "".join(blocks), flags=re.MULTILINE)[1:]


def prose(page: Path) -> str:
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors(page: Path) -> set[str]:
    """As GitHub makes them of the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Manual(unittest.TestCase):
    def run_steps(self, page: Path, folder: str) -> None:
        environment = os.environ | {"PATH": f"{Path(os.environ['BURNISH']).parent}:{os.environ['PATH']}"}
        for step in steps(page):
            command, _, shown = step.partition("\n")
            with self.subTest(page=page.name, command=command):
                done = subprocess.run(
                    ["sh", "-c", command],
                    cwd=folder,
                    env=environment,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    encoding="utf-8",
                    check=False,
                )
                self.assertEqual((done.returncode, done.stdout), (0, shown))

    def test_commands_print_what_is_shown(self) -> None:
        self.assertTrue(steps(README))
        for page in filter(steps, [README, *PAGES]):
            with tempfile.TemporaryDirectory() as folder:
                shutil.copytree(ROOT / "examples", Path(folder, "examples"))
                self.run_steps(page, folder)

    def test_links_resolve(self) -> None:
        for page in [README, ROOT / "CHANGELOG.md", *PAGES]:
            for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page)):
                with self.subTest(page=page.name, link=link):
                    path, _, anchor = link.partition("#")
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))

    def test_pages_that_the_code_names_exist(self) -> None:
        folders = ("bench", "cmake", "include", "scripts", "src", "tests")
        for file in filter(Path.is_file, (path for folder in folders for path in (ROOT / folder).rglob("*"))):
            for page in re.findall(rb"docs/[\w/-]+\.md", file.read_bytes()):
                self.assertIn(ROOT / page.decode(), PAGES, file)

    def test_every_page_is_listed(self) -> None:
        listed = re.findall(r"^\| \[.*?\]\((docs/[\w/-]+\.md)\)", prose(README), re.MULTILINE)
        self.assertEqual(sorted(ROOT / path for path in listed), PAGES)


if __name__ == "__main__":
    unittest.main()
