#include "glsl/frontend.h"

#include "glsl/builtins/extensions.h"
#include "glsl/lower/lowerer.h"
#include "glsl/parse/parser.h"

namespace burnish::glsl {

namespace {

PreprocessOptions preprocessOptions(const SourceOptions& options) {
  return {.macros = options.macros,
          .includes = options.includes,
          .forcedVersion = options.forcedVersion,
          .stage = options.stage,
          .isExtensionMacro = isExtensionMacro};
}

}  // namespace

Preprocessed tokenize(const TextContext& context, std::string_view fileName, std::string_view text,
                      const SourceOptions& options) {
  return preprocess(context, fileName, text, preprocessOptions(options));
}

std::string_view expand(const TextContext& context, std::string_view fileName, std::string_view text,
                        const SourceOptions& options) {
  return preprocessToText(context, fileName, text, preprocessOptions(options));
}

bool translate(const TextContext& context, const Preprocessed& source, const FrontendOptions& options,
               ir::Module& module) {
  Language language(context.diagnostics, source.version, options.stage, module.target);
  language.nanClamp = options.nanClamp;
  if (!language.checkVersion(source.versionLoc != SourceLoc::None ? source.versionLoc : source.tokens[0].loc))
    return false;

  const InterfaceContext interfaceContext{context.diagnostics, context.names, language, module};
  Interface interface(interfaceContext, options.interface, options.optimizing);
  const BuiltinContext builtinContext{language, module, &interface};
  Lowerer lowerer(builtinContext, interface, context.names, options);
  Checker checker(builtinContext, interfaceContext, interface, lowerer);
  Parser(context, builtinContext, interfaceContext, source, checker).parseShader();

  if (!context.diagnostics.hasErrors() && !options.syntaxOnly) lowerer.lower(checker.shader());
  return !context.diagnostics.hasErrors();
}

bool translateUnits(const TextContext& context, std::span<const Preprocessed> units, const FrontendOptions& options,
                    ir::Module& module) {
  if (units.size() == 1) return translate(context, units[0], options, module);
  context.diagnostics.error(units[1].tokens[0].loc, "a stage of several units is not supported");
  return false;
}

}  // namespace burnish::glsl
