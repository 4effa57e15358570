#include "glsl/front/check/checker.h"

#include "glsl/front/check/call_graph.h"
#include "glsl/language/type_names.h"

namespace burnish::glsl {

Checker::Checker(const BuiltinContext& context, const InterfaceContext& interfaceContext, Interface& interface,
                 Lowerer& folder)
    : context_(context),
      interfaceContext_(interfaceContext),
      language_(context.language),
      module_(context.module),
      types_(module_.types),
      arena_(module_.arena),
      diagnostics_(language_.diagnostics),
      names_(interfaceContext.names),
      interface_(interface),
      folder_(folder),
      builtins_(context, names_),
      scopes_(arena_, names_),
      precisions_(context),
      shader_(arena_),
      fields_(arena_),
      fieldTable_(arena_),
      structs_(arena_, names_),
      argumentTypes_(arena_),
      writeOnlyReads_(arena_) {
  module_.storageOnlyScalars = language_.storageOnlyScalars();
  if (language_.isOpenGl()) declareBuiltInStructs();
}

std::string_view Checker::text(ir::TypeId type) const {
  return type == ir::TypeId::None ? "?" : typeText(module_, type);
}

void Checker::apply(const Directive& directive) {
  switch (directive.kind) {
    case Directive::Kind::Extension: applyExtension(directive); break;
    case Directive::Kind::InvariantAll:
      if (language_.isOpenGl() && language_.isEs() && language_.atLeast(0, 300) && language_.stage == Stage::Fragment) {
        diagnostics_.error(directive.range, "a fragment shader cannot have 'invariant(all)' in this version");
      }
      if (language_.atLeast(120, 100)) interface_.makeOutputsInvariant();
      break;
    case Directive::Kind::OptimizeOn:
    case Directive::Kind::OptimizeOff:
    case Directive::Kind::DebugOn:
    case Directive::Kind::DebugOff:
      if (language_.isOpenGlText() && function_) {
        diagnostics_.error(directive.range, "this pragma must be outside functions");
      }
      break;
    case Directive::Kind::WideIndexing:
      if (!language_.isOpenGl()) interface_.addExecutionMode(spv::ExecutionMode::Shader64BitIndexingEXT);
      break;
    case Directive::Kind::PromoteIndices: promotesIndices_ = !language_.isOpenGl(); break;
    case Directive::Kind::UseStorageBuffer: interface_.useStorageBufferClass(); break;
    case Directive::Kind::UseVulkanMemoryModel: module_.memoryModel = spv::MemoryModel::Vulkan; break;
    default: break;
  }
}

void Checker::applyExtension(const Directive& directive) {
  language_.setExtension(names_.hashed(directive.name), directive.behavior, directive.range);
  module_.storageOnlyScalars = language_.storageOnlyScalars();
  builtins_.forget();
  if (text(directive.name) == "GL_EXT_opacity_micromap_ray_query_mode" &&
      language_.has(Extension::EXT_opacity_micromap_ray_query_mode)) {
    addMicromapMode(directive.range);
  }
  if (language_.isOpenGl()) noteExtension(directive);
}

void Checker::addMicromapMode(SourceRange where) {
  if (micromapSwitch_ != nullptr) return;
  if (module_.target.spirv < SpirvVersion::V1_2) {
    diagnostics_.error(where, "this extension requires SPIR-V 1.2: use --target-env=vulkan1.1 or later");
  }
  micromapSwitch_ = arena_.make<ir::ValueId>(module_.boolConstant(false));
  module_.entry.modes.push({.mode = spv::ExecutionMode::OpacityMicromapIdKHR, .values = {micromapSwitch_, 1}});
}

void Checker::finish(SourceRange end) {
  if (module_.openGl) noteUnnamedExtensions();
  reportWriteOnlyReads();
  if (!dispatchers_.empty() && !hasOtherUnits && !diagnostics_.hasErrors()) defineDispatchers(subroutines());
  if (callsAhead_) reportRecursion(shader_, names_, diagnostics_, arena_);
  if (module_.memoryModel == spv::MemoryModel::Vulkan &&
      (language_.isOpenGl() || module_.target.spirv < SpirvVersion::V1_3)) {
    diagnostics_.error(end, "the shader uses the Vulkan memory model, which requires --target-env=vulkan1.1 or later");
  }
  end_ = end;
  if (!diagnostics_.hasErrors() && !waitsForLink_) finishStage();
}

void Checker::finishStage() {
  if (language_.isUnit) {
    if (language_.checkStage(end_)) interface_.finish(end_);
    return;
  }
  if (!shader_.main || !shader_.main->isDefined) {
    diagnostics_.error(end_, "the shader does not define 'void main()'");
    return;
  }
  markReachable(shader_, names_, diagnostics_, arena_);
  if (language_.checkStage(shader_.main->where)) interface_.finish(end_);
}

}  // namespace burnish::glsl
