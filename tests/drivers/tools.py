"""What the tests that run our GLSL on real drivers share."""

import os
import subprocess
import unittest
from pathlib import Path
from typing import NoReturn

MESA_ENVIRONMENT = {
    "EGL_PLATFORM": "surfaceless",
    "PIGLIT_PLATFORM": "surfaceless_egl",
    "LIBGL_ALWAYS_SOFTWARE": "1",
    "GALLIUM_DRIVER": "llvmpipe",
    "LP_NUM_THREADS": "1",
    "MESA_SHADER_CACHE_DISABLE": "true",
}


def missing(what: str) -> NoReturn:
    """Skips a test, except in CI, where every tool must be there."""
    if os.environ.get("CI") == "true":
        raise AssertionError(f"{what} is missing")
    raise unittest.SkipTest(f"{what} is missing")


def burnish(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    """Runs the command that the variable BURNISH names."""
    command = [os.environ["BURNISH"], *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="latin-1", timeout=120, check=False)


def written_glsl(path: Path, *flags: str) -> str:
    done = burnish("--emit=glsl", *flags, path, "-o", "-")
    assert done.returncode == 0, done.stderr
    return done.stdout
