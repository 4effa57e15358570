"""Runs the shader tests that have a `result` on Mesa's OpenGL, as GLSL written from them."""

import ctypes
import os
import re
import shutil
import struct
import subprocess
import tempfile
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tools import MESA_ENVIRONMENT, burnish, missing

SHADERS = Path(__file__).parent.parent / "shaders"
FOLDERS = os.environ.get("FOLDERS", "glsl_output optimizer values").split()
FLAG_SETS = [["-O0"], ["-O"], ["-Os", "--minify"]]
BUFFER_BYTES = 16384

EGL_OPENGL_API = 0x30A2
GL_COMPUTE_SHADER, GL_LINK_STATUS, GL_STATIC_DRAW = 0x91B9, 0x8B82, 0x88E4
GL_SHADER_STORAGE_BUFFER, GL_UNIFORM_BUFFER = 0x90D2, 0x8A11


class OpenGl:
    """A context without a window. `gl.Name(...)` calls glName."""

    def __init__(self) -> None:
        os.environ.update(MESA_ENVIRONMENT)
        try:
            self.egl = ctypes.CDLL("libEGL.so.1")
        except OSError:
            missing("libEGL")
        for function in (self.egl.eglGetProcAddress, self.egl.eglGetDisplay, self.egl.eglCreateContext):
            function.restype = ctypes.c_void_p
        display = ctypes.c_void_p(self.egl.eglGetDisplay(None))
        self.egl.eglInitialize(display, None, None)
        self.egl.eglBindAPI(EGL_OPENGL_API)
        context = ctypes.c_void_p(self.egl.eglCreateContext(display, None, None, None))
        if not context or not self.egl.eglMakeCurrent(display, None, None, context):
            missing("Mesa's OpenGL driver")

    def __getattr__(self, name: str) -> Callable[..., Any]:
        address = self.egl.eglGetProcAddress(f"gl{name}".encode())
        return lambda *arguments: ctypes.CFUNCTYPE(ctypes.c_uint)(address)(*arguments)

    def buffer(self, content: bytes) -> int:
        name = ctypes.c_uint()
        self.CreateBuffers(1, ctypes.byref(name))
        self.NamedBufferData(name, ctypes.c_size_t(BUFFER_BYTES), content.ljust(BUFFER_BYTES, b"\0"), GL_STATIC_DRAW)
        return name.value

    def dispatch(self, source: str, given: bytes) -> bytes:
        """With the buffers that docs/contributing/testing.md lists. Returns binding 0."""
        program = self.CreateShaderProgramv(GL_COMPUTE_SHADER, 1, ctypes.byref(ctypes.c_char_p(source.encode())))
        linked, log = ctypes.c_int(), ctypes.create_string_buffer(4096)
        self.GetProgramiv(program, GL_LINK_STATUS, ctypes.byref(linked))
        self.GetProgramInfoLog(program, len(log), None, log)
        assert linked.value, f"{log.value.decode()}\n{source}"
        result = self.buffer(b"")
        for binding, name in ((0, result), (1, self.buffer(given)), (3, result)):
            self.BindBufferBase(GL_SHADER_STORAGE_BUFFER, binding, name)
        self.BindBufferBase(GL_UNIFORM_BUFFER, 2, self.buffer(given))
        self.UseProgram(program)
        self.DispatchCompute(1, 1, 1)
        self.Finish()
        content = ctypes.create_string_buffer(BUFFER_BYTES)
        self.GetNamedBufferSubData(result, ctypes.c_size_t(0), ctypes.c_size_t(BUFFER_BYTES), content)
        return content.raw


def directive(name: str, source: str) -> list[str]:
    return " ".join(re.findall(rf"(?://|^;) {name}: (.*?)(?= // |$)", source, re.MULTILINE)).split()


def assembled(path: Path, folder: Path) -> Path:
    assembler = shutil.which("spirv-as") or missing("spirv-as")
    [version] = directive("version", path.read_text()) or ["1.3"]
    subprocess.run([assembler, "--target-env", f"spv{version}", path, "-o", folder / "test.spv"], check=True)
    return folder / "test.spv"


def word(value: str) -> bytes:
    if value in ("true", "false"):
        return struct.pack("<I", value == "true")
    if re.fullmatch(r"-?(0x[0-9a-fA-F]+|\d+)u?", value):
        return struct.pack("<I", int(value.rstrip("u"), 0) % 2**32)
    return struct.pack("<f", float(value))


def matches(expected: str, actual: bytes) -> bool:
    if expected.startswith("~"):
        wanted = float(expected[1:])
        return bool(abs(struct.unpack("<f", actual)[0] - wanted) <= max(abs(wanted) * 1e-3, 1e-4))
    return expected == "_" or word(expected) == actual


class ValuesTest(unittest.TestCase):
    def check(self, gl: OpenGl, path: Path, flags: list[str]) -> bool:
        """Returns whether the shader could be run."""
        source = path.read_text()
        flags = flags + [flag.replace("%dir", str(path.parent)) for flag in directive("flags", source)]
        flags += [f"--specialize={each}" for each in directive("specialize", source)]
        with tempfile.TemporaryDirectory() as folder:
            shader = assembled(path, Path(folder)) if path.suffix == ".spvasm" else path
            done = burnish("--emit=glsl", "--glsl-version=450", *flags, shader, "-o", "-")
        if "cannot be written in GLSL" in done.stderr and path.parent.name != "glsl_output":
            return False
        self.assertEqual(done.returncode, 0, done.stderr)
        # Debian's Mesa lacks most extensions that Vulkan's shaders use.
        if "#extension" in done.stdout:
            return False
        result = gl.dispatch(done.stdout, b"".join(map(word, directive("input", source))))
        for index, expected in enumerate(directive("result", source)):
            actual = result[4 * index : 4 * index + 4]
            self.assertTrue(matches(expected, actual), f"word {index} is {actual[::-1].hex()}, not {expected}")
        return True

    def test_results(self) -> None:
        gl = OpenGl()
        ran = 0
        paths = [path for folder in FOLDERS for path in (SHADERS / folder).rglob("*.comp")]
        for path in sorted([*paths, *(SHADERS / "glsl_output").glob("*.spvasm")]):
            source = path.read_text()
            # Mesa takes `readonly` as a promise that no other binding writes the memory.
            if not directive("result", source) or re.search("push_constant|target-env=opengl|3\\) readonly", source):
                continue
            for flags in FLAG_SETS:
                with self.subTest(shader=path.name, flags=flags):
                    ran += self.check(gl, path, flags)
        print(f"{ran} shaders ran")
        self.assertGreater(ran, 20)


if __name__ == "__main__":
    unittest.main()
