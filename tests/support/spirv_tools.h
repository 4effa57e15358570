#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "support/text.h"

// SPIRV-Tools, loaded at the first call: the library beside a spirv-val on PATH, or else the system's.
// An old one throws MissingTool for what it does not know, such as a recent capability.
namespace burnish::test {

enum class BlockLayout { Standard, Scalar };

// Whether it dates from before 2026, as Debian 12's does.
bool isValidatorOld();

// What the validator objects to, under the oldest Vulkan that takes the module's SPIR-V version. Empty if it is valid.
std::string validationError(std::span<const uint32_t> module, BlockLayout layout = BlockLayout::Standard);

// Assembles text for the SPIR-V version that a module's second word holds. Throws if the assembler refuses it.
Words assemble(std::string_view source, uint32_t version);

}  // namespace burnish::test
