// The steps of writing a module, in their order.
#include "glsl/write/writer.h"

#include "glsl/write/operations.h"
#include "glsl/write/passes.h"
#include "text/minify.h"
#include "text/statement_printer.h"

namespace burnish::glsl {
namespace {

std::span<const WrittenName> namesIn(const write::Legalizing& shader, const write::Declarations& declarations) {
  List<WrittenName> names(shader.module.arena);
  for (auto [variable, numbers] : shader.bound) {
    const bool isBlock = isBlockType(shader.module.types, legalize::elementTypeOf(shader.module, variable));
    numbers.name = isBlock ? declarations.blockNameOf(variable) : declarations.nameOf(variable);
    names.push(numbers);
  }
  if (shader.dialect.needsBaseInstance) names.push({write::kBaseInstance});
  return names.span();
}

std::string_view print(write::Legalizing& shader, text::Namer& names, write::Declarations& declarations,
                       const write::Precisions& precisions) {
  Module& module = shader.module;
  write::OutputDialect& dialect = shader.dialect;
  constexpr size_t kTypicalBytes = 2048;
  TextBuffer code(module.arena);
  code.reserve(kTypicalBytes);
  text::Plan plan(module, dialect, precisions.holdings());
  write::Operations operations(module, dialect, names, declarations, precisions, plan, code);
  text::StatementPrinter statements(module, dialect, names, declarations, plan, operations, code);
  for (const FunctionId function : shader.functions) statements.write(function);

  // Only now is it known which extensions and structs the code needs.
  TextBuffer whole(module.arena);
  whole.reserve(code.size() + kTypicalBytes);
  dialect.writeDirectives(whole);
  const uint32_t directives = whole.size();
  declarations.finish(whole);
  whole << code.from();
  return dialect.minifies ? text::withoutSpaces(module.arena, whole.text(), directives) : whole.text();
}

}  // namespace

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

WrittenGlsl writeGlsl(ir::Module& module, const opt::Options& optimizer, const WriteOptions& options,
                      Diagnostics& diagnostics) {
  write::Legalizing shader(module, optimizer, options, diagnostics);
  write::OutputDialect& dialect = shader.dialect;
  try {
    for (const auto& pass : write::kPasses) run(pass, shader);
  } catch (const legalize::Inexpressible& refusal) {
    dialect.loc = refusal.loc;
    dialect.refuse(refusal.what);
  }

  text::Namer names(module.arena, dialect);
  write::Precisions precisions(module, dialect);
  write::Declarations declarations(module, dialect, names, precisions);
  precisions.settle(shader.functions, shader.globals);
  if constexpr (kChecked) verify(module);
  declarations.declareAll(shader.globals);
  const std::string_view text = print(shader, names, declarations, precisions);
  return {text, namesIn(shader, declarations)};
}

}  // namespace burnish::glsl
