#include "glsl/front/program/frontend.h"

#include "glsl/front/parse/parser.h"
#include "glsl/front/program/join.h"
#include "glsl/front/program/unit.h"
#include "ir/opengl.h"
#include "support/source_manager.h"

namespace burnish::glsl {

namespace {

PreprocessOptions preprocessOptions(const SourceOptions& options) {
  const bool onlyFillsIn = dialectOf(options.environment).hasOpenGlRules && !options.defaultVersion;
  return {.macros = options.macros,
          .preamble = options.preamble,
          .includes = options.includes,
          .forcedVersion = onlyFillsIn ? std::nullopt : options.forcedVersion,
          .warnsOfForcedVersion = !options.defaultVersion,
          .defaultVersion = options.forcedVersion.value_or(options.defaultVersion.value_or(LanguageVersion{})),
          .stage = options.stage,
          .isStageForced = options.isStageForced,
          .environment = options.environment};
}

// Text that tests GL_VERTEX_SHADER or its like before `#pragma shader_stage` is read up to there once more, silently.
PreprocessOptions withStageOfPragma(const TextContext& context, std::string_view fileName, std::string_view text,
                                    const SourceOptions& given) {
  PreprocessOptions options = preprocessOptions(given);
  const size_t pragma = options.isStageForced ? std::string_view::npos : text.find("shader_stage");
  if (pragma == std::string_view::npos || text.substr(0, pragma).find("_SHADER") == std::string_view::npos) {
    return options;
  }
  SourceManager sources(context.arena);
  Diagnostics unseen(context.arena, sources);
  try {
    const std::string_view head = text.substr(0, text.find('\n', text.rfind("shader_stage")));
    const std::optional<Stage> named =
        preprocess({context.arena, sources, context.names, unseen}, fileName, head, options).stage;
    if (named) options.stage = named;
  } catch (const FatalError&) {
    return options;  // The real reading reports it.
  }
  return options;
}

void warnOfRequestsNotToOptimize(Diagnostics& diagnostics, const Preprocessed& source) {
  for (const Directive& directive : source.directives) {
    if (directive.kind != Directive::Kind::OptimizeOff) continue;
    diagnostics.warning(directive.range, "'#pragma optimize(off)' has no effect; compile with -O0 instead");
  }
}

}  // namespace

Preprocessed tokenize(const TextContext& context, std::string_view fileName, std::string_view text,
                      const SourceOptions& options) {
  context.names.noteSource();
  return preprocess(context, fileName, text, withStageOfPragma(context, fileName, text, options));
}

std::string_view expand(const TextContext& context, std::string_view fileName, std::string_view text,
                        const SourceOptions& options) {
  return preprocessToText(context, fileName, text, withStageOfPragma(context, fileName, text, options));
}

Unit::Unit(const TextContext& textToUse, const Preprocessed& sourceToUse, const FrontendOptions& options,
           Module& module, EarlierUnits& earlier)
    : text(textToUse),
      source(sourceToUse),
      language(text.diagnostics, source.version, options.stage, module.target),
      interface({text.diagnostics, text.names, language, module, &lookup}, options.interface, options.optimizing,
                earlier),
      lowerer(interface, {options.entryPoint, options.optimizing, options.invertY}),
      checker(interface, lowerer) {
  if (options.optimizing) warnOfRequestsNotToOptimize(text.diagnostics, source);
  language.nanClamp = options.nanClamp;
  language.discardIsTerminate = options.discardIsTerminate;
  language.limits = options.limits;
  language.isUnit = options.syntaxOnly && (options.isUnit || !language.dialect.becomesSpirv);
  if (language.dialect.becomesSpirv) return;
  if (module.openGl == nullptr) module.openGl = module.arena.make<ir::gl::Source>(module.arena);
  module.openGl->isCompatibility |= source.version.profile == Profile::Compatibility;
}

bool Unit::parse() {
  if (!language.checkVersion(versionLoc())) return false;
  Parser(text, source, checker).parseShader();
  return true;
}

bool translate(const TextContext& context, const Preprocessed& source, const FrontendOptions& options, Module& module) {
  EarlierUnits none(module);
  Unit unit(context, source, options, module, none);
  if (!unit.parse() || context.diagnostics.hasErrors()) return false;
  numberTogether(ir::Args<Interface*>{&unit.interface});
  if (context.diagnostics.hasErrors()) return false;
  defineGlobals(unit.interface);
  if (!options.syntaxOnly) unit.lowerer.lower(unit.checker.cx.shader);
  return !context.diagnostics.hasErrors();
}

}  // namespace burnish::glsl
