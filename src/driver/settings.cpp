#include "driver/settings.h"

#include <algorithm>

namespace burnish::driver {

Target targetOf(const Options& options) {
  return {options.environment, options.spirvVersion.value_or(factsOf(options.environment).newestSpirv)};
}

bool keepsNames(const Options& options) {
  return (options.level == opt::Level::None && !options.stripNames) || options.keepNames || options.debugInfo;
}

uint16_t signatureOf(const Options& options) {
  if (options.level == opt::Level::None) return 0;
  return indexOf(options.level) | (keepsNames(options) ? kSignatureNames : 0) |
         (options.debugInfo ? kSignatureLines : 0);
}

std::span<const glsl::MacroDefinition> macrosOf(Arena& arena, const Options& options) {
  List<glsl::MacroDefinition> macros(arena);
  for (const auto& [name, macro] : options.macros) macros.push({macro.head, macro.body, macro.isBoolean});
  return macros.span();
}

glsl::FrontendOptions frontendOptions(const Options& options, Stage stage) {
  glsl::FrontendOptions result = {
      .stage = stage,
      .entryPoint = options.entryName,
      .optimizing = options.level != opt::Level::None,
      .nanClamp = options.nanClamp,
      .discardIsTerminate = options.discardIsTerminate,
      .invertY = options.invertY,
      .interface = {.autoBindings = options.autoBindings,
                    .autoLocations = options.autoLocations,
                    .preserveBindings = options.preserveBindings},
  };
  result.limits = options.limits;
  const auto& bases = options.bindingBases[indexOf(stage)];
  std::copy(bases.begin(), bases.end(), result.interface.bindingBases);
  return result;
}

Options unoptimized(Options options) {
  options.level = opt::Level::None;
  options.lowerDynamicIndexing = {};
  options.specializations.clear();
  options.freezeConstants = false;
  options.printAfter.clear();
  options.timeReport = false;
  options.remarks = false;
  options.reflect = false;
  options.eliminateDeadIo = false;
  return options;
}

}  // namespace burnish::driver
