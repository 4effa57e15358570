// The steps of writing a module, in their order.
#include "glsl/write/writer.h"

#include "glsl/write/demotion.h"
#include "glsl/write/print.h"
#include "glsl/write/stages.h"
#include "glsl/write/survey.h"
#include "glsl/write/translator.h"
#include "legalize/exits.h"

namespace burnish::glsl {

LanguageVersion versionOf(const ir::Module& module) {
  const auto number = static_cast<uint16_t>(module.languageVersion);
  if (module.language == spv::SourceLanguage::ESSL) return {number, Profile::Es};
  if (module.language != spv::SourceLanguage::GLSL || number == 0) return {450, Profile::Core};
  if (module.openGl != nullptr && module.openGl->isCompatibility) return {number, Profile::Compatibility};
  return {number, number < 150 ? Profile::None : Profile::Core};
}

// An image parameter would need its argument's qualifiers, and a texture its sampler.
bool markForInlining(ir::Module& module) {
  bool found = false;
  for (ir::Function& function : module.functions) {
    for (const ir::ValueId parameter : function.parameters) {
      const ir::TypeId type = module.typeOf(parameter);
      const ir::TypeKind kind = module.types.kindOf(
          innermostElement(module.types, module.types.isPointer(type) ? module.types.pointeeOf(type) : type));
      function.mustBeInlined |= kind == ir::TypeKind::Image || kind == ir::TypeKind::Sampler;
    }
    found |= function.mustBeInlined && function.body != ir::ValueId::None;
  }
  return found;
}

WrittenGlsl writeGlsl(ir::Module& module, const WriteOptions& options, Diagnostics& diagnostics) {
  write::Dialect dialect(module, options, diagnostics);
  text::Namer names(module.arena, dialect);
  write::Precisions precisions(module, dialect);
  write::Declarations declarations(module, dialect, names, precisions);
  write::Translator translator(module, dialect);

  std::span<const ir::FunctionId> functions = write::functionsInOrder(module);
  if (dialect.translates) {
    if (options.isFromSpirv) write::nameUnnamedGlobals(module);
    if (!options.isLinked) write::nameResourcesAfterStage(module);
    translator.translateCode(functions);
    if (translator.demotes() && translateDemotion(module, dialect, functions)) {
      functions = write::functionsInOrder(module);
    }
  }
  if (dialect.needsCountedLoops) write::flattenIndexChoices(module, functions);
  write::UsedGlobals used(module);
  for (const ir::FunctionId function : functions) write::legalize(module, dialect, module.functions[function], used);
  std::span<const ir::ValueId> globals = used.inOrder();
  if (dialect.translates) globals = translator.translateGlobals(globals);
  for (const ir::ValueId global : globals) {
    const ir::TypeId type = pointeeOf(module, global);
    const bool isFilled = module[global].valueCount != 0 && !dialect.assignsArrays && !isNumeric(type);
    if (isFilled) write::fillTableInMain(module, global);
  }
  legalize::legalizeExits(module, functions, legalize::kTextExits);
  precisions.settle(functions, globals);
  declarations.declareAll(globals);

  const std::string_view text = print(module, dialect, names, declarations, precisions, functions);
  return {text, translator.namesIn(declarations)};
}

}  // namespace burnish::glsl
