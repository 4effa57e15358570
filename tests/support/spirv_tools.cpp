#include "support/spirv_tools.h"

#include <spirv-tools/libspirv.h>

#include <algorithm>
#include <iterator>
#include <memory>

#include "support/tools.h"

namespace burnish::test {
namespace {

const SharedLibrary& library() {
  static const SharedLibrary loaded(
      findBeside("spirv-val", "lib/libSPIRV-Tools-shared.so").value_or(BURNISH_SYSTEM_TOOLS));
  return loaded;
}

auto makeContext(uint32_t version) {
  constexpr spv_target_env kByMinorVersion[] = {SPV_ENV_VULKAN_1_0, SPV_ENV_VULKAN_1_1,           SPV_ENV_VULKAN_1_1,
                                                SPV_ENV_VULKAN_1_1, SPV_ENV_VULKAN_1_1_SPIRV_1_4, SPV_ENV_VULKAN_1_2,
                                                SPV_ENV_VULKAN_1_3};
  const uint32_t minor = (version >> 8) & 0xff;
  const spv_target_env environment = minor < std::size(kByMinorVersion) ? kByMinorVersion[minor] : SPV_ENV_VULKAN_1_3;
  const auto destroy = BURNISH_IMPORT(library(), spvContextDestroy);
  return std::unique_ptr<spv_context_t, decltype(destroy)>(BURNISH_IMPORT(library(), spvContextCreate)(environment),
                                                           destroy);
}

std::string takeMessage(spv_diagnostic diagnostic) {
  std::string message = diagnostic != nullptr ? diagnostic->error : "refused without a message";
  BURNISH_IMPORT(library(), spvDiagnosticDestroy)(diagnostic);
  return message;
}

// An old version's complaints about what is valid now.
void excuseOldVersion(const std::string& message) {
  constexpr std::string_view kStarts[] = {
      "Invalid capability", "Invalid execution mode",
      "[VUID-StandaloneSpirv-Component-04924]",  // Components in an array of arrays.
  };
  const auto starts = [&](std::string_view start) { return message.starts_with(start); };
  if (std::any_of(std::begin(kStarts), std::end(kStarts), starts) && isValidatorOld()) {
    throw MissingTool("SPIRV-Tools is too old: " + split(message, '\n')[0]);
  }
}

}  // namespace

bool isValidatorOld() {
  const std::string_view version = BURNISH_IMPORT(library(), spvSoftwareVersionString)();
  return version.substr(version.starts_with('v') ? 1 : 0) < "2026";
}

std::string validationError(std::span<const uint32_t> module, BlockLayout layout) {
  if (module.size() < 2) return "the module has no header";
  const auto context = makeContext(module[1]);
  spv_validator_options options = BURNISH_IMPORT(library(), spvValidatorOptionsCreate)();
  BURNISH_IMPORT(library(), spvValidatorOptionsSetScalarBlockLayout)(options, layout == BlockLayout::Scalar);
  spv_const_binary_t binary{module.data(), module.size()};
  spv_diagnostic diagnostic = nullptr;
  const spv_result_t result =
      BURNISH_IMPORT(library(), spvValidateWithOptions)(context.get(), options, &binary, &diagnostic);
  BURNISH_IMPORT(library(), spvValidatorOptionsDestroy)(options);
  const std::string message = takeMessage(diagnostic);
  excuseOldVersion(message);
  return result == SPV_SUCCESS ? "" : message;
}

Words assemble(std::string_view source, uint32_t version) {
  // An old assembler knows this instruction only by its number.
  const std::string text =
      isValidatorOld() ? replaceAll(std::string(source), " DebugPrintf ", " 1 ") : std::string(source);
  const auto context = makeContext(version);
  spv_binary binary = nullptr;
  spv_diagnostic diagnostic = nullptr;
  if (BURNISH_IMPORT(library(), spvTextToBinary)(context.get(), text.data(), text.size(), &binary, &diagnostic) !=
      SPV_SUCCESS) {
    const std::string message = takeMessage(diagnostic);
    excuseOldVersion(message);
    throw std::runtime_error("the assembler refuses the text: " + message);
  }
  Words words(binary->code, binary->code + binary->wordCount);
  BURNISH_IMPORT(library(), spvBinaryDestroy)(binary);
  words.at(1) = version;
  return words;
}

}  // namespace burnish::test
