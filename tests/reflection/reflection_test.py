"""Tests the reflection of the command that the variable BURNISH names."""

import json
import os
import random
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

Json = dict[str, Any]

NUMERIC_TYPES = [
    *("float", "int", "uint", "double", "float16_t", "uint64_t"),
    *(f"{prefix}vec{lanes}" for prefix in ("", "i", "d", "f16") for lanes in (2, 3, 4)),
    *("mat2", "mat3", "mat4", "mat2x3", "mat3x2", "mat4x2", "dmat3", "dmat2x4"),
]


def named(variables: list[Json], name: str) -> Json:
    (found,) = (each for each in variables if name in (each["name"], each["type"]))
    return found


def random_members(dice: random.Random, types: list[str], in_block: bool) -> str:
    members = []
    for number in range(dice.randint(1, 5)):
        order = dice.choice(["", "layout(row_major) ", "layout(column_major) "]) if in_block else ""
        arrays = "".join(f"[{dice.randint(1, 3)}]" for _ in range(dice.choice([0, 0, 1, 2])))
        members.append(f"{order}{dice.choice(types)} m{number}{arrays};")
    return " ".join(members)


def random_blocks(seed: int) -> str:
    dice = random.Random(seed)
    lines = [
        "#extension GL_EXT_scalar_block_layout : require",
        "#extension GL_EXT_shader_explicit_arithmetic_types : require",
    ]
    types = list(NUMERIC_TYPES)
    for number in range(3):
        lines.append(f"struct S{number} {{ {random_members(dice, types, False)} }};")
        types += [f"S{number}"] * 4
    for number in range(8):
        storage = dice.choice(["uniform", "buffer"])
        packing = dice.choice(["std140", "std430", "scalar"])
        members = random_members(dice, types, True)
        if storage == "buffer" and dice.random() < 0.5:
            members += f" {dice.choice(types)} rest[];"
        layout = f"layout({packing}, set = {number % 3}, binding = {number})"
        lines.append(f"{layout} {storage} B{number} {{ {members} }} b{number};")
    return "\n".join([*lines, "void main() {}"])


def our_layout(variable: Json) -> list[Json]:
    return [
        {
            "name": member["name"],
            "type": member["type"],
            "offset": member["offset"],
            "array": [each["length"] for each in member.get("dimensions", [])],
            "array_stride": member.get("dimensions", [{}])[0].get("stride"),
            "matrix_stride": member.get("matrix_stride"),
            "row_major": member.get("row_major", False),
            "members": our_layout(member),
        }
        for member in variable.get("members", [])
    ]


def cross_layout(types: Json, name: str) -> list[Json]:
    return [
        {
            "name": member["name"],
            "type": types.get(member["type"], {"name": member["type"]})["name"],
            "offset": member["offset"],
            "array": member.get("array", [])[::-1],
            "array_stride": member.get("array_stride"),
            "matrix_stride": member.get("matrix_stride"),
            "row_major": member.get("row_major", False),
            "members": cross_layout(types, member["type"]),
        }
        for member in types.get(name, {}).get("members", [])
    ]


class ReflectionTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def start(self, *command: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)

    def burnish(self, *arguments: str) -> str:
        process = self.start(os.environ["BURNISH"], *arguments)
        self.assertEqual((process.returncode, process.stderr), (0, ""))
        return process.stdout

    def write(self, **stages: str) -> list[str]:
        for stage, text in stages.items():
            (self.folder / f"a.{stage}").write_text(f"#version 460\n{text}\n")
        return [f"a.{stage}" for stage in stages]

    def reflect(self, *flags: str, **stages: str) -> Json:
        document: Json = json.loads(self.burnish("reflect", *flags, *self.write(**stages)))
        return document

    def test_layouts_agree_with_spirv_cross(self) -> None:
        if shutil.which("spirv-cross") is None and os.environ.get("CI") != "true":
            self.skipTest("spirv-cross is not installed")
        for seed in range(20):
            self.burnish(*self.write(comp=random_blocks(seed)), "--reflect=a.json")
            ours = json.loads((self.folder / "a.json").read_text())["resources"]
            theirs = json.loads(self.start("spirv-cross", "a.spv", "--reflect").stdout)
            blocks = [("uniform_buffer", each) for each in theirs.get("ubos", [])]
            blocks += [("storage_buffer", each) for each in theirs.get("ssbos", [])]
            self.assertEqual((len(ours), len(blocks)), (8, 8))
            for kind, block in blocks:
                with self.subTest(seed=seed, block=block["name"]):
                    found = named(ours, block["name"])
                    self.assertEqual(
                        [found[key] for key in ("kind", "set", "binding", "size")],
                        [kind, block["set"], block["binding"], block["block_size"]],
                    )
                    expected = cross_layout(theirs["types"], block["type"])
                    self.assertEqual(our_layout(found), expected)

    def test_a_block_is_listed_once_and_as_declared(self) -> None:
        blocks = """
            layout(binding = 2) uniform Camera { vec4 eye; mat4 view; vec2 jitter; };
            layout(push_constant) uniform Draw { float depth; uint flags; };"""
        files = self.write(
            vert=blocks + "void main() { gl_Position = view[0] * depth; }",
            frag=blocks + "void main() { gl_FragDepth = eye.z * depth; }",
        )
        for level in ("-O0", "-O", "-Os"):
            for file in files:
                self.burnish(level, file, "-o", f"{file}.spv")
            for inputs in (files, files[:1], [f"{file}.spv" for file in files]):
                with self.subTest(level=level, inputs=inputs):
                    document = json.loads(self.burnish("reflect", level, *inputs))
                    found = document["resources"] + document["push_constants"]
                    self.assertEqual([(each["size"], len(each["members"])) for each in found], [(88, 3), (8, 2)])

    def test_each_kind_of_descriptor(self) -> None:
        kinds = {
            "sampler": "uniform sampler",
            "combined_image_sampler": "uniform sampler2DShadow",
            "sampled_image": "uniform utexture3D",
            "storage_image": "writeonly uniform image2D",
            "uniform_texel_buffer": "uniform samplerBuffer",
            "storage_texel_buffer": "writeonly uniform imageBuffer",
            "input_attachment": "layout(input_attachment_index = 3) uniform subpassInput",
            "acceleration_structure": "uniform accelerationStructureEXT",
        }
        lines = [f"layout(binding = {n}) {each} r{n};" for n, each in enumerate(kinds.values())]
        text = "\n".join(["#extension GL_EXT_ray_query : require", *lines, "void main() {}"])
        resources = self.reflect("--target-env=vulkan1.2", frag=text)["resources"]
        self.assertEqual([each["kind"] for each in resources], list(kinds))
        self.assertEqual([each["type"] for each in resources], [t.split()[-1] for t in kinds.values()])
        self.assertEqual(resources[6]["input_attachment_index"], 3)

    def test_active_members_and_elements(self) -> None:
        text = """
            struct Light { vec4 colour; float range[4]; };
            layout(binding = 0) uniform Scene { float grid[3][4]; Light lights[8]; Light sun; int pick; vec4 idle; };
            layout(binding = 1) uniform sampler2D maps[6];
            layout(binding = 2) buffer Data { float first; float rest[]; };
            layout(location = 0) out vec4 colour;
            void main() {
              Light copy = sun;
              colour = copy.colour * copy.range[pick] + grid[0][1] + grid[pick][3] + rest[pick];
              [[dont_unroll]] for (int i = 2; i < 5; ++i) colour += lights[i].range[1];
              colour += texture(maps[pick & 1], colour.xy) + texture(maps[5], colour.xy);
            }"""
        text = "#extension GL_EXT_control_flow_attributes : require" + text
        scene, maps, data = self.reflect("-O", frag=text)["resources"]
        grid, lights, sun, _, idle = scene["members"]
        self.assertEqual(grid["active_elements"], [[1, 1], [3, 3], [7, 7], [11, 11]])
        self.assertEqual(lights["active_elements"], [[2, 4]])
        self.assertEqual([each["active_stages"] for each in lights["members"]], [[], ["frag"]])
        self.assertEqual(lights["members"][1]["active_elements"], [[1, 1]])
        self.assertEqual(sun["members"][1]["active_elements"], [[0, 3]])
        self.assertEqual(idle["active_stages"], [])
        self.assertEqual((maps["name"], maps["active_elements"]), ("maps", [[0, 1], [5, 5]]))
        self.assertEqual([each["active_stages"] for each in data["members"]], [[], ["frag"]])
        self.assertEqual(data["members"][1]["active_elements"], [[0, None]])

    def test_an_index_before_the_loops_test_reaches_one_more_element(self) -> None:
        text = """#extension GL_EXT_control_flow_attributes : require
            layout(binding = 0) buffer Data { float values[9]; };
            void main() {
              [[dont_unroll]] for (int i = 0;; ++i) { values[i] = 1.0; if (i >= 4) break; }
            }"""
        (data,) = self.reflect("-O", comp=text)["resources"]
        self.assertEqual(data["members"][0]["active_elements"], [[0, 4]])

    def test_a_pipeline_lists_what_its_stages_share_once(self) -> None:
        camera = "layout(binding = 0) uniform Camera { mat4 view; vec4 tints[3]; }"
        document = self.reflect(
            "-O",
            frag=f"""{camera} same;
                layout(push_constant) uniform Push {{ layout(offset = 16) float gain; }};
                layout(location = 5) in vec2 uv;
                layout(location = 0) out vec4 colour;
                void main() {{ colour = same.tints[2] * uv.xyxy * gain; }}""",
            vert=f"""{camera} camera;
                layout(push_constant) uniform Push {{ vec4 shift; }};
                layout(location = 3) in vec4 position;
                layout(location = 5) out vec2 uv;
                layout(location = 6) out vec4 unread;
                void main() {{
                  gl_Position = camera.view * position + shift + camera.tints[0];
                  uv = position.xy;
                  unread = camera.tints[1];
                }}""",
        )
        vertex, fragment = document["stages"]
        self.assertEqual([(v["name"], v["location"]) for v in vertex["inputs"]], [("position", 3)])
        self.assertEqual([each["name"] for each in vertex["outputs"]], ["uv"])
        self.assertEqual(vertex["outputs"][0]["location"], fragment["inputs"][0]["location"])
        (block,) = document["resources"]
        self.assertEqual(block["active_stages"], ["vert", "frag"])
        self.assertEqual(block["members"][0]["active_stages"], ["vert"])
        self.assertEqual(block["members"][1]["active_elements"], [[0, 0], [2, 2]])
        pushes = [(each["active_stages"], each["size"]) for each in document["push_constants"]]
        self.assertEqual(pushes, [(["vert"], 16), (["frag"], 20)])

    def test_specialization_constants_and_the_workgroup(self) -> None:
        text = """#extension GL_EXT_shader_explicit_arithmetic_types : require
            layout(local_size_x = 8, local_size_y = 2, local_size_x_id = 9) in;
            layout(constant_id = 0) const int kCount = -3;
            layout(constant_id = 1) const float kGain = 0.5;
            layout(constant_id = 2) const bool kFast = true;
            layout(constant_id = 3) const uint64_t kHuge = 0xFFFFFFFFFFFFFFFFul;
            layout(binding = 0) buffer Data { float values[2 - kCount]; };
            void main() { values[1] = kGain; }"""
        document = self.reflect(comp=text)
        self.assertEqual(
            [(c["constant_id"], c["default"]) for c in document["specialization_constants"]],
            [(0, -3), (1, 0.5), (2, True), (3, 2**64 - 1), (9, 8)],
        )
        self.assertEqual(document["stages"][0]["workgroup_size"], [8, 2, 1])
        self.assertEqual(document["stages"][0]["workgroup_size_ids"], [9, None, None])
        values = document["resources"][0]["members"][0]
        self.assertEqual(values["dimensions"], [{"length": 5, "stride": 4, "specialized": True}])
        (frozen,) = self.reflect("-O", "--specialize=9=32", comp=text)["stages"]
        self.assertEqual((frozen["workgroup_size"], frozen["workgroup_size_ids"]), ([32, 2, 1], [None] * 3))

    def test_a_constant_narrower_than_a_byte_takes_one(self) -> None:
        text = """#extension GL_EXT_float_e2m3 : require
            layout(constant_id = 0) const floate2m3_t kSmall = floate2m3_t(1.5);
            void main() { float wide = float(kSmall); }"""
        (constant,) = self.reflect(comp=text)["specialization_constants"]
        self.assertEqual((constant["size"], constant["default"]), (1, 1.5))

    def test_a_buffer_reference_may_point_to_itself(self) -> None:
        text = """#extension GL_EXT_buffer_reference : require
            layout(buffer_reference) buffer Node { int value; Node next; };
            layout(push_constant) uniform Push { Node head; };
            void main() { head.next.value = 1; }"""
        (node,) = self.reflect(comp=text)["buffer_references"]
        self.assertEqual((node["type"], node["size"], node["members"][1]["type"]), ("Node", 16, "Node"))

    def test_opengl_has_loose_uniforms_and_no_sets(self) -> None:
        text = """
            struct Fog { float start; sampler2D noise; };
            layout(location = 4) uniform Fog fogs[2];
            layout(std140) uniform Switches { float gain; bool lit[2]; };
            layout(binding = 1, offset = 8) uniform atomic_uint hits;
            out vec4 colour;
            void main() { colour = vec4(lit[1] ? fogs[1].start : gl_DepthRange.far, atomicCounter(hits), 0, 0); }"""
        switches, hits, fogs = self.reflect("-O", "--target-env=opengl", "--emit=glsl", frag=text)["resources"]
        self.assertEqual([hits[key] for key in ("type", "binding", "offset")], ["atomic_uint", 1, 8])
        self.assertEqual([fogs[key] for key in ("kind", "location", "active_elements")], ["uniform", 4, [[1, 1]]])
        lit = switches["members"][1]
        self.assertEqual((lit["type"], lit["offset"], lit["dimensions"]), ("bool", 16, [{"length": 2, "stride": 16}]))
        self.assertNotIn("set", switches)

    def test_reflect_gives_the_names_in_glsl_without_writing_it(self) -> None:
        text = """
            layout(set = 1, binding = 2) uniform sampler2D map;
            void main() { gl_FragDepth = texture(map, vec2(0)).x; }"""
        (stage,) = self.reflect("--emit=glsl", "--glsl-version=330", frag=text)["stages"]
        self.assertEqual([(each["name"], each["set"]) for each in stage["glsl_names"]], [("map", 1)])
        self.assertEqual([each.name for each in self.folder.iterdir()], ["a.frag"])

    def test_reflecting_does_not_change_the_module(self) -> None:
        for name in ("histogram.comp", "lighting.frag", "skinning.vert"):
            shader = Path(__file__).parents[2] / "examples" / name
            plain = self.burnish("-O", "-S", str(shader), "-o", "-")
            self.assertEqual(self.burnish("-O", "-S", str(shader), "-o", "-", "--reflect=a.json"), plain)

    def test_refusals(self) -> None:
        structs = [f"struct S{n + 1} {{ S{n} a, b; }};" for n in range(14)]
        blocks = [f"layout(binding = {n}) buffer B{n} {{ S14 all{n}; }};" for n in range(30)]
        main = "void main() {}"
        self.write(comp="\n".join(["struct S0 { int a; };", *structs, *blocks, main]), vert=main)
        for arguments, status, message in [
            (["reflect", "a.comp"], 1, "cannot reflect more than"),
            (["reflect", "a.vert", "-o", "a.vert"], 2, "would overwrite the input"),
            (["-c", "a.vert", "a.comp", "--reflect=a.json"], 2, "needs one input"),
            (["-E", "a.vert", "--reflect=a.json"], 2, "cannot be used with -E"),
        ]:
            process = self.start(os.environ["BURNISH"], *arguments)
            self.assertEqual((process.returncode, process.stdout), (status, ""))
            self.assertIn(message, process.stderr)


if __name__ == "__main__":
    unittest.main()
