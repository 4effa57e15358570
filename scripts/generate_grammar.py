#!/usr/bin/env python3
"""Write the SPIR-V tables in src/ir and src/spirv from the JSON grammar of SPIRV-Headers.

The output is committed, so that building needs no recent Khronos package.
"""

import argparse
import json
import textwrap
from collections.abc import Iterable
from pathlib import Path
from typing import Any

Row = dict[str, Any]

SOURCE = Path(__file__).resolve().parent.parent / "src"
BANNER = "// Made by scripts/generate_grammar.py from Khronos' SPIRV-Headers. Do not edit.\n// clang-format off\n"
QUANTITIES = {"": "One", "?": "Optional", "*": "Any"}
RESULT_KINDS = ("IdResultType", "IdResult")
# The enumerations that the IR and the front end name; the grammar tables hold all of them.
NAMED_KINDS = {
    "AddressingModel", "BuiltIn", "Capability", "Decoration", "Dim", "ExecutionMode", "ExecutionModel",
    "FunctionControl", "GroupOperation", "ImageFormat", "ImageOperands", "LoopControl", "MemoryAccess", "MemoryModel",
    "MemorySemantics", "PackedVectorFormat", "Scope", "SelectionControl", "SourceLanguage", "StorageClass",
}  # fmt: skip


class Pool:
    """One C++ array that holds many short lists, each of them once."""

    def __init__(self) -> None:
        self.items: list[str] = []
        self.starts: dict[tuple[str, ...], int] = {}

    def add(self, items: Iterable[str]) -> str:
        key = tuple(items)
        if key not in self.starts:
            self.starts[key] = len(self.items)
            self.items += key
        return f"{{{self.starts[key]},{len(key)}}}"


def packed(items: Iterable[str]) -> str:
    text = " ".join(f"{item}," for item in items)
    return textwrap.fill(text, 120, initial_indent="  ", subsequent_indent="  ", break_long_words=False) + "\n"


def array(element: str, name: str, items: Iterable[str]) -> str:
    return f"constexpr {element} {name}[] = {{\n{packed(items)}}};\n"


def number(enumerant: Row) -> int:
    return int(str(enumerant["value"]), 0)


def enumeration(kind: Row) -> str:
    def identifier(name: str) -> str:
        return str(kind["kind"]) + name if name[0].isdigit() else name

    names = packed(f"{identifier(e['enumerant'])}={number(e)}" for e in kind["enumerants"])
    if kind["category"] == "BitEnum":
        return f"struct {kind['kind']} {{ enum : uint32_t {{\n{names}}}; }};\n"
    return f"enum class {kind['kind']} : uint32_t {{\n{names}}};\n"


class Tables:
    def __init__(self) -> None:
        self.operands, self.capabilities, self.extensions = Pool(), Pool(), Pool()

    def operand_list(self, operands: list[Row]) -> str:
        return self.operands.add(f"{{K::{o['kind']},Q::{QUANTITIES[o.get('quantifier', '')]}}}" for o in operands)

    def requirement(self, row: Row) -> str:
        version = row.get("version", "1.0")
        minor = "kNeverCore" if version == "None" else version.split(".")[1]
        capabilities = self.capabilities.add(f"C::{name}" for name in row.get("capabilities", []))
        extensions = self.extensions.add(f'"{name}"' for name in row.get("extensions", []))
        return f"{{{minor},{capabilities},{extensions}}}"

    def instruction(self, row: Row) -> str:
        kinds = [operand["kind"] for operand in row.get("operands", [])]
        operands = [operand for operand in row.get("operands", []) if operand["kind"] not in RESULT_KINDS]
        leading_ids = next((str(i) for i, o in enumerate(operands) if not o["kind"].startswith("Id")), "kAllIds")
        has_type, has_result = (str(kind in kinds).lower() for kind in RESULT_KINDS)
        lists = f"{self.operand_list(operands)},{self.requirement(row)}"
        return f'{{"{row["opname"]}",{row["opcode"]},{has_type},{has_result},{leading_ids},{lists}}}'

    def enumerant(self, row: Row) -> str:
        lists = f"{self.operand_list(row.get('parameters', []))},{self.requirement(row)}"
        return f'{{"{row["enumerant"]}",{number(row)},{lists}}}'


def grammar_tables(instructions: list[Row], kinds: list[Row]) -> str:
    tables, enumerants = Tables(), Pool()
    instruction_rows = [tables.instruction(row) for row in instructions]
    kind_rows = []
    for kind in kinds:
        members = enumerants.add(tables.enumerant(e) for e in sorted(kind.get("enumerants", []), key=number))
        kind_rows.append(f"{{KindCategory::{kind['category']},{members}}}")
    return (
        array("InstructionInfo", "kInstructions", instruction_rows)
        + array("KindInfo", "kKinds", kind_rows)
        + array("EnumerantInfo", "kEnumerants", enumerants.items)
        + array("OperandInfo", "kOperands", tables.operands.items)
        + array("C", "kCapabilities", tables.capabilities.items)
        + array("const char*", "kExtensions", tables.extensions.items)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="include/spirv/unified1 of SPIRV-Headers")
    folder = parser.parse_args().folder
    core = json.loads((folder / "spirv.core.grammar.json").read_text())
    extended = json.loads((folder / "extinst.glsl.std.450.grammar.json").read_text())
    instructions = sorted(core["instructions"], key=lambda row: int(row["opcode"])) + extended["instructions"]
    kinds = core["operand_kinds"]

    enums = "".join(enumeration(kind) for kind in kinds if kind["kind"] in NAMED_KINDS)
    names = " ".join(f"OP({row['opname'].removeprefix('Op')})" for row in instructions)
    header = "#pragma once\n#include <cstdint>\nnamespace burnish::spv {\n"
    outputs = {
        "ir/spirv_enums.h": f"{header}// NOLINTBEGIN\n{enums}// NOLINTEND\n}}  // namespace burnish::spv\n",
        "ir/spirv_ops.inc": textwrap.fill(names, 120) + "\n",
        "spirv/operand_kinds.inc": packed(kind["kind"] for kind in kinds),
        "spirv/grammar_tables.inc": grammar_tables(instructions, kinds),
    }
    for path, text in outputs.items():
        (SOURCE / path).write_text(BANNER + text)


if __name__ == "__main__":
    main()
