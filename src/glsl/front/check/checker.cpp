#include "glsl/front/check/checker.h"
#include "glsl/front/check/declarations.h"
#include "glsl/front/check/writes.h"
#include "glsl/front/declare/builtin_variables.h"
#include "glsl/front/declare/declarations.h"
#include "glsl/language/builtin_structs.h"
#include "ir/opengl.h"

namespace burnish::glsl::check {

namespace {

// Only those that the text names.
void declareBuiltInStructs(Context& cx) {
  for (uint32_t i = 0; i < indexOf(BuiltInStruct::None); ++i) {
    const auto which = static_cast<BuiltInStruct>(i);
    const NameId name = exists(which, cx.language) ? cx.names.find(nameOf(which)) : NameId::None;
    if (name == NameId::None || cx.scopes.find(name)) continue;
    auto* symbol = makeSymbol<TypeSymbol>(cx, SymbolKind::Type, name, {});
    symbol->type = builtInStruct(cx.interface, which);
    enterBuiltInFields(cx, symbol->type);
    cx.scopes.addGlobal(*symbol);
  }
}

void addExtensionLine(Context& cx, Extension extension, bool isRequired) {
  // The directives of the preprocessor leave no trace.
  if (!cx.module.openGl || extension <= Extension::ARB_shading_language_include) return;
  for (ir::gl::ExtensionLine& line : cx.module.openGl->extensions) {
    if (line.name != nameOf(extension)) continue;
    line.isRequired |= isRequired;
    return;
  }
  cx.module.openGl->extensions.push({nameOf(extension), isRequired});
}

// After `#extension all : warn` a shader may use extensions that it never names.
void noteUnnamedExtensions(Context& cx) {
  if (!cx.language.hasWarned()) return;
  for (uint32_t i = 0; i < indexOf(Extension::Count); ++i) {
    if (cx.language.wasWarnedOf(static_cast<Extension>(i))) addExtensionLine(cx, static_cast<Extension>(i), false);
  }
}

void addMicromapMode(Context& cx, SourceRange where) {
  if (cx.micromapSwitch != nullptr) return;
  if (cx.module.target.spirv < SpirvVersion::V1_2) {
    cx.error(where, "this extension requires SPIR-V 1.2: use --target-env=vulkan1.1 or later");
  }
  cx.micromapSwitch = cx.arena.make<ValueId>(cx.module.boolConstant(false));
  cx.module.entry.modes.push({.mode = spv::ExecutionMode::OpacityMicromapIdKHR, .values = {cx.micromapSwitch, 1}});
}

void applyExtension(Context& cx, const Directive& directive) {
  cx.language.setExtension(cx.names.hashed(directive.name), directive.behavior, directive.range);
  cx.module.storageOnlyScalars = cx.language.storageOnlyScalars();
  cx.builtIns.forget();
  if (cx.text(directive.name) == "GL_EXT_opacity_micromap_ray_query_mode" &&
      cx.language.has(Extension::EXT_opacity_micromap_ray_query_mode)) {
    addMicromapMode(cx, directive.range);
  }
  if (cx.dialect.hasOpenGlRules || cx.language.has(Extension::NV_shader_texture_footprint)) declareBuiltInStructs(cx);
  if (!cx.dialect.hasOpenGlRules) return;
  const Extension extension = findExtension(cx.names.hashed(directive.name));
  if (cx.language.has(extension)) addExtensionLine(cx, extension, directive.behavior == ExtensionBehavior::Require);
}

}  // namespace

Checker::Checker(Interface& interface, Lowerer& folder) : cx{interface, folder} {
  cx.module.storageOnlyScalars = cx.language.storageOnlyScalars();
  if (cx.dialect.hasOpenGlNames) declareBuiltInStructs(cx);
}

void Checker::apply(const Directive& directive) {
  switch (directive.kind) {
    case Directive::Kind::Extension: applyExtension(cx, directive); break;
    case Directive::Kind::InvariantAll:
      if (cx.dialect.hasOpenGlRules && cx.language.isEs() && cx.language.atLeast(0, 300) &&
          cx.language.stage == Stage::Fragment) {
        cx.error(directive.range, "a fragment shader cannot have 'invariant(all)' in this version");
      }
      if (cx.language.atLeast(120, 100)) cx.interface.outputsAreInvariant = true;
      break;
    case Directive::Kind::OptimizeOn:
    case Directive::Kind::OptimizeOff:
    case Directive::Kind::DebugOn:
    case Directive::Kind::DebugOff:
      if (cx.dialect.isStrict && cx.body.function) cx.error(directive.range, "this pragma must be outside functions");
      break;
    case Directive::Kind::WideIndexing:
      if (cx.dialect.hasVulkanFeatures) cx.interface.stage.addMode(spv::ExecutionMode::Shader64BitIndexingEXT);
      break;
    case Directive::Kind::PromoteIndices: cx.promotesIndices = cx.dialect.hasVulkanFeatures; break;
    case Directive::Kind::UseStorageBuffer: cx.interface.hasStorageBufferClass = true; break;
    case Directive::Kind::UseVulkanMemoryModel: cx.module.memoryModel = spv::MemoryModel::Vulkan; break;
    default: break;
  }
}

void Checker::finish(SourceRange end) {
  if (cx.module.openGl) noteUnnamedExtensions(cx);
  reportWriteOnlyReads(cx);
  if (!hasOtherUnits && !cx.diagnostics.hasErrors()) subroutines.defineDispatchers(subroutines.all());
  if (cx.callGraph.mayRecurse()) reportRecursion(cx.front, cx.shader);
  if (cx.module.memoryModel == spv::MemoryModel::Vulkan &&
      (!cx.dialect.hasVulkanFeatures || cx.module.target.spirv < SpirvVersion::V1_3)) {
    cx.error(end, "the shader uses the Vulkan memory model, which requires --target-env=vulkan1.1 or later");
  }
  end_ = end;
  if (!cx.diagnostics.hasErrors() && !waitsForLink) finishStage();
}

void Checker::finishStage() {
  const Function* main = cx.shader.main;
  if (!cx.language.isUnit) {
    if (!main || !main->isDefined) return cx.error(end_, "the shader does not define 'void main()'");
    markReachable(cx.front, cx.shader);
  }
  if (cx.language.checkStage(cx.language.isUnit ? end_ : main->where)) finishInterface(cx.interface, end_);
}

}  // namespace burnish::glsl::check
