// Compiling units through the C interface.

#include "api/glslang/unit.h"

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "api/glslang/settings.h"
#include "api/stand_in/include_search.h"

namespace burnish::stand_in {
namespace {

constexpr burnish_stage kStages[EShLangCount] = {
    BURNISH_STAGE_VERTEX,         BURNISH_STAGE_TESS_CONTROL, BURNISH_STAGE_TESS_EVALUATION,
    BURNISH_STAGE_GEOMETRY,       BURNISH_STAGE_FRAGMENT,     BURNISH_STAGE_COMPUTE,
    BURNISH_STAGE_RAY_GENERATION, BURNISH_STAGE_INTERSECTION, BURNISH_STAGE_ANY_HIT,
    BURNISH_STAGE_CLOSEST_HIT,    BURNISH_STAGE_MISS,         BURNISH_STAGE_CALLABLE,
    BURNISH_STAGE_TASK,           BURNISH_STAGE_MESH};

const std::string& nameOf(const Unit& unit) {
  return unit.debugName.empty() ? unit.source.name() : unit.debugName;
}

burnish_source sourceOf(const Unit& unit, std::string_view text) {
  return {nameOf(unit).c_str(), text.data(), text.size(), kStages[unit.stage], BURNISH_STAGE_NONE};
}

Compiled outcomeOf(ResultHandle result, std::string log) {
  if (burnish_result_status(result.get()) != BURNISH_OK) result.reset();
  return {std::move(result), std::move(log)};
}

IncludeSearch::Ask recordIncludes(Unit& unit, Includer& includer) {
  unit.includes.clear();
  return [&](const burnish_include& include, bool asAngled) -> IncludeAnswer {
    const auto ask = asAngled ? &Includer::includeSystem : &Includer::includeLocal;
    Includer::IncludeResult* found = (includer.*ask)(include.written_name, include.includer, include.depth);
    Unit::IncludedFile& file = unit.includes.emplace_back();
    if (found == nullptr) return {};
    std::shared_ptr<void> owner(found, [&includer](Includer::IncludeResult* held) { includer.releaseInclude(held); });
    file.name = found->headerName;
    if (found->headerData != nullptr) file.text.assign(found->headerData, found->headerLength);
    return {file.name, file.text, std::move(owner)};
  };
}

IncludeSearch::Ask replayIncludes(const Unit& unit) {
  return [&unit, next = size_t{0}](const burnish_include&, bool) mutable -> IncludeAnswer {
    if (next == unit.includes.size()) return {};
    const Unit::IncludedFile& file = unit.includes[next++];
    return {file.name, file.text};
  };
}

Compiled compileAlone(Unit& unit, burnish_output output, std::span<const Setting> extra = {},
                      Includer* includer = nullptr) {
  const OptionsHandle options = optionsOf(unit, output, extra);
  if (unit.refusals.count() > 0) return {.log = unit.refusals.text("ERROR: ")};
  const IncludeSearch search(options.get(),
                             includer != nullptr ? recordIncludes(unit, *includer) : replayIncludes(unit));
  const CompilerHandle compiler(burnish_compiler_create());
  const burnish_source source = sourceOf(unit, unit.source.text());
  ResultHandle result(options ? burnish_compile(compiler.get(), options.get(), &source, output) : nullptr);
  std::string log = unit.source.log(result.get(), nameOf(unit), unit.messages);
  return outcomeOf(std::move(result), std::move(log));
}

// As in glslang, each stage keeps its whole interface.
Compiled link(const OptionsHandle& options, std::span<const burnish_source> sources, burnish_output output) {
  burnish_options_set(options.get(), BURNISH_OPTION_SEPARABLE, 1);
  const CompilerHandle compiler(burnish_compiler_create());
  ResultHandle result(options ? burnish_link(compiler.get(), options.get(), sources.data(), sources.size(), output)
                              : nullptr);
  std::string log = SourceText().log(result.get(), "", EShMsgDefault);
  return outcomeOf(std::move(result), std::move(log));
}

bool hasWord(std::string_view text, std::string_view word) {
  const auto continuesName = [text](size_t at) {
    return at < text.size() && (std::isalnum(static_cast<unsigned char>(text[at])) != 0 || text[at] == '_');
  };
  for (size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    if (!continuesName(at - 1) && !continuesName(at + word.size())) return true;
  }
  return false;
}

// These two qualifiers are all that glslang forbids in a forward-compatible context.
bool usesDeprecatedQualifier(Unit& unit, int defaultVersion) {
  const Compiled preprocessed = compileAlone(unit, BURNISH_OUTPUT_PREPROCESSED);
  const std::string_view text = preprocessed.bytes();
  constexpr std::string_view kDirective = "#version ";
  const size_t at = text.find(kDirective);
  char* profile = nullptr;
  const long version =
      at != std::string_view::npos ? std::strtol(&text[at + kDirective.size()], &profile, 10) : defaultVersion;
  if (version < 130 || (profile != nullptr && std::string_view(profile).starts_with(" compatibility"))) return false;
  return hasWord(text, "attribute") || hasWord(text, "varying");
}

}  // namespace

bool preprocess(Unit& unit, const ParseArguments& arguments, std::string& output) {
  settle(unit, arguments);
  const Compiled text = compileAlone(unit, BURNISH_OUTPUT_PREPROCESSED, {}, arguments.includer);
  output = text.bytes();
  unit.log = text.log;
  return static_cast<bool>(text);
}

bool parse(Unit& unit, const ParseArguments& arguments) {
  settle(unit, arguments);
  // Most shaders are whole, and are then written with the default options, so that one compilation does for both steps.
  if (unit.targetsSpirv) unit.module = compileAlone(unit, BURNISH_OUTPUT_SPIRV, {}, arguments.includer);
  constexpr Setting kAsPart[] = {{BURNISH_OPTION_UNIT, 1}};
  const Compiled checked =
      unit.module ? unit.module
                  : compileAlone(unit, BURNISH_OUTPUT_NONE, kAsPart, unit.targetsSpirv ? nullptr : arguments.includer);
  unit.log = checked.log;
  unit.isParsed = static_cast<bool>(checked);
  if (unit.isParsed && arguments.forwardCompatible && usesDeprecatedQualifier(unit, arguments.defaultVersion)) {
    unit.log += "ERROR: forwardCompatible forbids 'attribute' and 'varying' from GLSL 1.30 on\n";
    unit.isParsed = false;
  }
  if (!checked && (arguments.messages & (EShMsgRelaxedErrors | EShMsgRelaxSetBindingLimits)) != 0) {
    unit.log += "NOTE: EShMsgRelaxedErrors and EShMsgRelaxSetBindingLimits relax none of Burnish's rules\n";
  }
  return unit.isParsed;
}

Compiled compile(std::span<const std::shared_ptr<Unit>> units, burnish_output output, std::span<const Setting> extra) {
  if (!std::ranges::all_of(units, &Unit::isParsed))
    return {.log = "ERROR: a shader has not been parsed without errors\n"};
  Unit& first = *units[0];
  if (units.size() == 1 && output != BURNISH_OUTPUT_NONE) {
    if (output != BURNISH_OUTPUT_SPIRV || !extra.empty()) return compileAlone(first, output, extra);
    if (!first.module) first.module = compileAlone(first, output);
    return {first.module.result, first.module ? "" : first.module.log};
  }
  // Each has a preamble and includes of its own, and a link has one set of options.
  std::vector<Compiled> texts;
  std::vector<burnish_source> sources;
  for (const std::shared_ptr<Unit>& unit : units) {
    if (!texts.emplace_back(compileAlone(*unit, BURNISH_OUTPUT_PREPROCESSED))) return texts.back();
    sources.push_back(sourceOf(*unit, texts.back().bytes()));
  }
  const OptionsHandle options = optionsOf(first, output, extra);
  burnish_options_set_preamble(options.get(), nullptr);
  return link(options, sources, output);
}

Compiled checkPipeline(std::span<const Compiled> modules, std::span<const Setting> settings) {
  std::vector<burnish_source> sources;
  for (const Compiled& module : modules) sources.push_back({"<program>", module.bytes().data(), module.bytes().size()});
  const OptionsHandle options(burnish_options_create());
  for (const auto& [option, value] : settings) burnish_options_set(options.get(), option, value);
  return link(options, sources, BURNISH_OUTPUT_NONE);
}

}  // namespace burnish::stand_in
