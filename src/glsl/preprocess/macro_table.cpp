#include "glsl/preprocess/macro_table.h"

#include <algorithm>

#include "glsl/preprocess/invalid_token.h"
#include "glsl/preprocess/lexer.h"
#include "support/limits.h"
#include "support/static_map.h"

namespace burnish::glsl {
namespace {

enum class Meaning : uint8_t { Line, File, Version, Dialect, Es, Core, Compatibility, HighPrecision, Stage };

struct Predefined {
  Meaning meaning;
  Stage stage = Stage::Vertex;
};

constexpr Named<Predefined> kPredefinedRows[] = {
    {"__LINE__", {Meaning::Line}},
    {"__FILE__", {Meaning::File}},
    {"__VERSION__", {Meaning::Version}},
    {"VULKAN", {Meaning::Dialect}},
    {"GL_SPIRV", {Meaning::Dialect}},
    {"GL_ES", {Meaning::Es}},
    {"GL_es_profile", {Meaning::Es}},
    {"GL_core_profile", {Meaning::Core}},
    {"GL_compatibility_profile", {Meaning::Compatibility}},
    {"GL_FRAGMENT_PRECISION_HIGH", {Meaning::HighPrecision}},
    {"GL_VERTEX_SHADER", {Meaning::Stage, Stage::Vertex}},
    {"GL_TESSELLATION_CONTROL_SHADER", {Meaning::Stage, Stage::TessControl}},
    {"GL_TESSELLATION_EVALUATION_SHADER", {Meaning::Stage, Stage::TessEvaluation}},
    {"GL_GEOMETRY_SHADER", {Meaning::Stage, Stage::Geometry}},
    {"GL_FRAGMENT_SHADER", {Meaning::Stage, Stage::Fragment}},
    {"GL_COMPUTE_SHADER", {Meaning::Stage, Stage::Compute}},
    {"GL_TASK_SHADER_EXT", {Meaning::Stage, Stage::Task}},
    {"GL_MESH_SHADER_EXT", {Meaning::Stage, Stage::Mesh}},
    {"GL_RAY_GENERATION_SHADER_EXT", {Meaning::Stage, Stage::RayGeneration}},
    {"GL_INTERSECTION_SHADER_EXT", {Meaning::Stage, Stage::Intersection}},
    {"GL_ANY_HIT_SHADER_EXT", {Meaning::Stage, Stage::AnyHit}},
    {"GL_CLOSEST_HIT_SHADER_EXT", {Meaning::Stage, Stage::ClosestHit}},
    {"GL_MISS_SHADER_EXT", {Meaning::Stage, Stage::Miss}},
    {"GL_CALLABLE_SHADER_EXT", {Meaning::Stage, Stage::Callable}},
};
constexpr auto kPredefined = makeStaticMap<kPredefinedRows>();

constexpr uint32_t kDialectVersion = 100;
constexpr uint32_t kExpectedNames = 128;

// One predictable branch for nearly every name.
bool mayBePredefined(HashedName name) {
  const auto startOf = loadLittleEndian<uint16_t>;
  const uint16_t start = name.size < 2 ? 0 : startOf(name.data);
  return int{start == startOf("GL")} + int{start == startOf("__")} + int{start == startOf("VU")} != 0;
}

bool isSameToken(const Token& a, const Token& b) {
  return a.kind == b.kind && a.value == b.value && a.flags == b.flags;
}

}  // namespace

MacroTable::MacroTable(const TextContext& context, const PreprocessOptions& options, const LanguageVersion& version)
    : context_(context), options_(options), version_(version) {
  macros_.reserve(kExpectedNames);
}

Macro*& MacroTable::slotOf(NameId name) {
  const auto firstMeaningOf = [this](NameId id) {
    const HashedName hashed = context_.names.hashed(id);
    return mayBePredefined(hashed) ? makePredefined(hashed) : nullptr;
  };
  if (context_.names.hasManySources()) {
    std::optional<Macro*>& slot = mentioned_[name];
    if (!slot) slot = firstMeaningOf(name);
    return *slot;
  }
  while (macros_.size() < context_.names.size()) macros_.push(firstMeaningOf(NameId{macros_.size()}));
  return macros_[name];
}

[[gnu::noinline]] Macro* MacroTable::makePredefined(HashedName name) {
  const auto numberIf = [&](bool isDefined, uint32_t number = 1) {
    return isDefined ? context_.arena.make<Macro>(Macro{.kind = Macro::Kind::Number, .number = number}) : nullptr;
  };
  const Dialect& dialect = dialectOf(options_.environment);
  const Predefined* predefined = kPredefined.find(name);
  if (predefined == nullptr)
    return numberIf(name.text().starts_with("GL_") && hasExtensionMacro(name, version_, dialect));
  const bool isEs = version_.isEs();
  switch (predefined->meaning) {
    case Meaning::Line: return context_.arena.make<Macro>(Macro::Kind::Line);
    case Meaning::File: return context_.arena.make<Macro>(Macro::Kind::File);
    case Meaning::Version: return numberIf(true, version_.number);
    case Meaning::Dialect: return numberIf(name.text() == dialect.macro, kDialectVersion);
    case Meaning::Es: return numberIf(isEs);
    case Meaning::Core: return numberIf(!isEs && version_.number >= 150);
    case Meaning::Compatibility: return numberIf(version_.profile == Profile::Compatibility);
    case Meaning::HighPrecision: return numberIf(version_.atLeast(130, 100));
    case Meaning::Stage: break;
  }
  return numberIf(!isEs && dialect.hasStageMacros && stage_ == predefined->stage);
}

bool MacroTable::mayChange(const Token& name) {
  const std::string_view text = context_.names.text(name.name());
  const auto refuse = [&](const char* pattern) {
    context_.diagnostics.error(name.range(), pattern, text);
    return false;
  };
  if (text.starts_with("GL_") && !allowsReservedNames && !isBeforeSource) {
    return refuse("macro names that start with 'GL_' are reserved");
  }
  if (text == "defined") return refuse("'defined' cannot be the name of a macro");
  const Macro* macro = find(name.name());
  const bool isFixed = macro != nullptr && macro->isPredefined() && text.starts_with("__");
  return !isFixed || refuse("the predefined macro '{}' cannot be changed");
}

void MacroTable::define(const Token& name, Lexer& lexer) {
  if (!mayChange(name)) return;
  Macro& macro = *context_.arena.make<Macro>(Macro{.kind = Macro::Kind::Object, .nameLoc = name.loc});
  if (lexer.isLeftParenAdjacent() && !readParameters(macro, lexer)) return;
  macro.bodyText = lexer.skipLine();
  macro.bodyLoc = lexer.locOf(macro.bodyText.data());

  Macro* const previous = find(name.name());
  if (previous == nullptr) {
    slotOf(name.name()) = &macro;
  } else if (!isSameDefinition(*previous, macro)) {
    context_.diagnostics.error(name.range(), "macro '{}' is already defined differently; use #undef first",
                               context_.names.text(name.name()));
    if (!previous->isPredefined()) context_.diagnostics.note(previous->nameLoc, "the earlier definition is here");
  }
}

void MacroTable::undefine(const Token& name) {
  if (mayChange(name)) slotOf(name.name()) = nullptr;
}

bool MacroTable::readParameters(Macro& macro, Lexer& lexer) {
  macro.kind = Macro::Kind::Function;
  parameters_.clear();
  lexer.nextInLine();
  Token token = lexer.nextInLine();
  if (token.is(TokenKind::RightParen)) return true;
  for (;; token = lexer.nextInLine()) {
    if (!expectToken(context_, token, TokenKind::Identifier, "the name of a macro parameter")) return false;
    if (std::find(parameters_.begin(), parameters_.end(), token.name()) != parameters_.end()) {
      context_.diagnostics.error(token.range(), "duplicate macro parameter '{}'", spell(context_, token));
      return false;
    }
    if (parameters_.push(token.name()) == limits::kMacroParameters) {
      context_.diagnostics.fatal(token.range(), "a macro may have at most {} parameters", limits::kMacroParameters);
    }
    token = lexer.nextInLine();
    if (!token.is(TokenKind::Comma)) break;
  }
  if (!expectToken(context_, token, TokenKind::RightParen, "',' or ')' after a macro parameter")) return false;
  macro.parameters = context_.arena.copy(parameters_.span());
  return true;
}

void MacroTable::tokenizeBody(Macro& macro) {
  macro.isTokenized = true;
  body_.clear();
  Lexer lexer(context_, macro.bodyText, macro.bodyLoc);
  for (Token token = lexer.nextInLine(); !token.is(TokenKind::EndOfLine); token = lexer.nextInLine()) {
    if (token.is(TokenKind::Identifier)) {
      const auto parameter = std::find(macro.parameters.begin(), macro.parameters.end(), token.name());
      if (parameter != macro.parameters.end()) {
        token.kind = TokenKind::Parameter;
        token.value = static_cast<uint64_t>(parameter - macro.parameters.begin());
      }
    }
    macro.hasPaste |= token.is(TokenKind::HashHash);
    body_.push(token);
  }
  for (uint32_t i = 0; i < body_.size(); ++i) {
    const TokenKind next = i + 1 < body_.size() ? body_[i + 1].kind : TokenKind::EndOfLine;
    if (body_[i].is(TokenKind::HashHash) && (i == 0 || next == TokenKind::EndOfLine || next == TokenKind::HashHash)) {
      return context_.diagnostics.error(body_[i].range(), "'##' needs a token on each side");
    }
    if (body_[i].is(TokenKind::Hash) && macro.kind == Macro::Kind::Function && next != TokenKind::Parameter) {
      return context_.diagnostics.error(body_[i].range(), "'#' must be followed by a macro parameter");
    }
  }
  macro.body = context_.arena.copy(body_.span());
}

bool MacroTable::isSameDefinition(Macro& a, Macro& b) {
  tokenize(b);
  if (a.kind == Macro::Kind::Number) {
    return b.kind == Macro::Kind::Object && b.body.size() == 1 &&
           isSameToken(b.body[0], {.kind = TokenKind::IntLiteral, .value = a.number});
  }
  tokenize(a);
  return a.kind == b.kind &&
         std::equal(a.parameters.begin(), a.parameters.end(), b.parameters.begin(), b.parameters.end()) &&
         std::equal(a.body.begin(), a.body.end(), b.body.begin(), b.body.end(), isSameToken);
}

}  // namespace burnish::glsl
