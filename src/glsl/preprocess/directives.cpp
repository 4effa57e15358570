// The directives that tell the compiler something: #version, #extension, #pragma, #line and #include.

#include <algorithm>

#include "glsl/preprocess/expression.h"
#include "glsl/preprocess/invalid_token.h"
#include "glsl/preprocess/preprocessor.h"
#include "support/limits.h"
#include "support/static_map.h"

namespace burnish::glsl {
namespace {

using enum TokenKind;

constexpr Named<ExtensionBehavior> kBehaviorRows[] = {
    {"disable", ExtensionBehavior::Disable},
    {"warn", ExtensionBehavior::Warn},
    {"enable", ExtensionBehavior::Enable},
    {"require", ExtensionBehavior::Require},
};
constexpr auto kBehaviors = makeStaticMap<kBehaviorRows>();

// `#pragma name` or `#pragma name(operand)`.
struct PragmaForm {
  char operand[4];
  Directive::Kind kind;
};

constexpr Named<PragmaForm> kPragmaRows[] = {
    {"invariant", {"all", Directive::Kind::InvariantAll}},
    {"optimize", {"on", Directive::Kind::OptimizeOn}},
    {"optimize", {"off", Directive::Kind::OptimizeOff}},
    {"debug", {"on", Directive::Kind::DebugOn}},
    {"debug", {"off", Directive::Kind::DebugOff}},
    {"use_storage_buffer", {"", Directive::Kind::UseStorageBuffer}},
    {"use_vulkan_memory_model", {"", Directive::Kind::UseVulkanMemoryModel}},
    {"shader_64bit_indexing", {"", Directive::Kind::WideIndexing}},
    {"promote_uint32_indices", {"", Directive::Kind::PromoteIndices}},
    {"unroll", {"", Directive::Kind::Unroll}},
    {"nounroll", {"", Directive::Kind::DontUnroll}},
};
constexpr auto kPragmas = makeStaticMap<kPragmaRows>();

// Reads the rest of a pragma. Gives the name in `(name)`, EndOfLine when there is nothing, and else EndOfFile.
Token readPragmaOperand(Lexer& lexer) {
  const Token first = lexer.nextInLine();
  if (first.is(EndOfLine)) return first;
  const Token operand = lexer.nextInLine();
  const bool isWellFormed = first.is(LeftParen) && operand.is(Identifier) && lexer.nextInLine().is(RightParen);
  return isWellFormed ? operand : Token{.loc = first.loc};
}

// A backslash in a path is no escape.
bool isQuotedPath(const Token& token) {
  return token.is(StringLiteral) || (token.is(Invalid) && token.value == invalidToken(LexError::BadEscape).value);
}

std::string_view withoutDelimiters(std::string_view text) {
  return text.substr(1, text.size() - 2);
}

}  // namespace

std::string_view Preprocessor::wordOf(const Token& token) const {
  return token.is(Identifier) ? context_.names.text(token.name()) : "";
}

void Preprocessor::passOn(Lexer lexer, const Token& keyword) {
  if (events_ == nullptr) return;
  TextBuffer text(context_.arena);
  text << wordOf(keyword);
  for (Token token = lexer.nextInLine(); !token.is(EndOfLine); token = lexer.nextInLine()) {
    if ((token.flags & Token::kSpaceBefore) != 0) text << ' ';
    text << spell(context_, token);
  }
  events_->push({tokens_.size(), keyword.loc, text.text()});
}

void Preprocessor::noteJump() {
  if (events_ != nullptr) events_->push({tokens_.size(), SourceLoc::None});
}

void Preprocessor::readVersion(Lexer& lexer) {
  result_.version = options_.defaultVersion;
  Lexer ahead = lexer;
  if (const Token hash = ahead.next(); hash.is(Hash) && wordOf(ahead.nextInLine()) == "version") {
    version(ahead, hash);
    ahead.skipLine();
    lexer = ahead;
  }
  if (!options_.forcedVersion) return;
  if (options_.warnsOfForcedVersion && result_.versionLoc != SourceLoc::None &&
      result_.version != *options_.forcedVersion) {
    const auto [number, profile] = *options_.forcedVersion;
    context_.diagnostics.warning(result_.versionLoc, "#version is overridden by -std={}{}", number,
                                 profileName(profile));
  }
  result_.version = *options_.forcedVersion;
}

void Preprocessor::version(Lexer& lexer, const Token& hash) {
  result_.versionLoc = hash.loc;
  const Token number = lexer.nextInLine();
  if (!expectToken(context_, number, IntLiteral, "a version number")) return;
  const Token profile = lexer.nextInLine();
  if (!expectEnd(profile.is(Identifier) ? lexer.nextInLine() : profile)) return;
  const char* const problem = makeLanguageVersion(number.integer(), wordOf(profile), result_.version);
  if (problem != nullptr) {
    context_.diagnostics.error({number.loc, (profile.is(Identifier) ? profile : number).end()}, "{}", problem);
  }
}

void Preprocessor::extension(Lexer& lexer) {
  const Token name = lexer.nextInLine();
  if (!expectToken(context_, name, Identifier, "the name of an extension")) return;
  if (!expectToken(context_, lexer.nextInLine(), Colon, "':' after the name of the extension")) return;
  const Token word = lexer.nextInLine();
  const ExtensionBehavior* behavior = kBehaviors.find(wordOf(word));
  if (behavior == nullptr) return reportUnexpected(context_, word, "'require', 'enable', 'warn' or 'disable'");
  if (!expectEnd(lexer.nextInLine())) return;
  if (wordOf(name) == "all" && *behavior >= ExtensionBehavior::Enable) {
    return context_.diagnostics.error(word.range(), "'all' can only be given 'warn' or 'disable'");
  }
  if (wordOf(name) == "GL_EXT_spirv_intrinsics") macros_.allowsReservedNames = *behavior != ExtensionBehavior::Disable;
  directives_.push({Directive::Kind::Extension, *behavior, name.name(), tokens_.size(), name.range()});
}

// A pragma that is not recognized is ignored, whatever follows it.
void Preprocessor::pragma(File& file, const Token& keyword) {
  Lexer& lexer = file.lexer;
  const Lexer afterKeyword = lexer;
  Token name = lexer.nextInLine();
  if (wordOf(name) == "once") {
    isIncludedOnce_[context_.names.intern(context_.sources.file(file.id).name)] = true;
    return;
  }
  passOn(afterKeyword, keyword);
  if (wordOf(name) == "shader_stage") return shaderStage(readPragmaOperand(lexer));
  const bool isStandard = wordOf(name) == "STDGL";
  if (isStandard) name = lexer.nextInLine();
  if (!name.is(Identifier)) return;

  const std::span<const PragmaForm> forms = kPragmas.findAll(context_.names.hashed(name.name()));
  if (forms.empty()) return;
  const Token operand = readPragmaOperand(lexer);
  for (const PragmaForm& form : forms) {
    const bool needsStandard = form.kind == Directive::Kind::InvariantAll;
    if (!operand.is(EndOfFile) && wordOf(operand) == form.operand && isStandard == needsStandard) {
      directives_.push({form.kind, ExtensionBehavior::Enable, name.name(), tokens_.size(), name.range()});
    }
  }
}

void Preprocessor::shaderStage(const Token& operand) {
  const StageNames* found =
      std::ranges::find_if(kStageNames, [&](const StageNames& row) { return row.word == wordOf(operand); });
  const auto stage = static_cast<Stage>(found - kStageNames);
  if (found == std::end(kStageNames)) {
    reportUnexpected(context_, operand,
                     "a stage in parentheses: vertex, tesscontrol, tesseval, geometry, fragment, compute, task, mesh, "
                     "raygen, intersect, anyhit, closest, miss or callable");
  } else if (result_.stage && *result_.stage != stage) {
    context_.diagnostics.error(operand.range(), "an earlier '#pragma shader_stage' names another stage");
  } else {
    result_.stage = stage;
    if (!options_.isStageForced) macros_.setStage(stage);
  }
}

void Preprocessor::line(Lexer& lexer) {
  const Token* cursor = expandRestOfLine(lexer, false);
  const auto readNumber = [&]() -> std::optional<uint32_t> {
    const SourceRange where = cursor->range();
    const std::optional<int64_t> value = evaluateExpression(context_, result_.version, cursor);
    if (!value) return std::nullopt;
    if (*value >= 0 && *value <= INT32_MAX) return static_cast<uint32_t>(*value);
    context_.diagnostics.error(where, "the numbers of #line must be from 0 to {}", INT32_MAX);
    return std::nullopt;
  };

  const std::optional<uint32_t> number = readNumber();
  if (!number) return;
  std::optional<uint32_t> sourceNumber;
  std::optional<std::string_view> fileName;
  if (isQuotedPath(*cursor)) {
    fileName = withoutDelimiters(spell(context_, *cursor++));
  } else if (!cursor->is(EndOfLine)) {
    sourceNumber = readNumber();
    if (!sourceNumber) return;
  }
  if (!expectEnd(*cursor)) return;
  context_.sources.renumberLines(lexer.nextLineLoc(), *number + lineDirectiveBias(result_.version), sourceNumber,
                                 fileName);
  noteJump();
}

// Gives the name with its delimiters, or nothing after an error. As in C++, a macro may supply a string.
std::string_view Preprocessor::readIncludeName(Lexer& lexer, SourceRange& where) {
  if (const std::string_view name = lexer.headerName(); !name.empty()) {
    where = {lexer.locOf(name.data()), lexer.loc()};
    return expectEnd(lexer.nextInLine()) ? withoutSplices(context_.arena, name) : "";
  }
  const Token* tokens = expandRestOfLine(lexer, false);
  where = context_.sources.useLoc(tokens[0].loc);
  if (isQuotedPath(tokens[0])) return expectEnd(tokens[1]) ? spell(context_, tokens[0]) : "";
  reportUnexpected(context_, tokens[0], "\"FILE\" or <FILE> after #include");
  return "";
}

void Preprocessor::include(File& file) {
  SourceRange where;
  const std::string_view written = readIncludeName(file.lexer, where);
  if (written.empty()) return;
  Diagnostics& diagnostics = context_.diagnostics;
  if (file.depth == limits::kIncludeDepth) {
    diagnostics.fatal(where, "#include is nested more than {} deep; does a file include itself?",
                      limits::kIncludeDepth);
  }
  if (++includeCount_ > limits::kIncludes) diagnostics.fatal(where, "more than {} uses of #include", limits::kIncludes);

  TextBuffer path(context_.arena);
  TextBuffer writtenPath(context_.arena);
  for (const char c : withoutDelimiters(written)) path << (c == '\\' ? '/' : c);
  writtenPath << withoutDelimiters(written);
  const IncludeRequest request{path.text(), context_.sources.file(file.id).name, written[0] == '<', file.depth + 1,
                               writtenPath.text()};
  const IncludeResult result = options_.includes != nullptr ? options_.includes->open(request)
                                                            : IncludeResult{.text = "no include handler is set"};
  if (!result.found) {
    diagnostics.fatal(where, "cannot include '{}': {}", request.name,
                      result.text.empty() ? "file not found" : result.text);
  }
  const NameId known = context_.names.find(result.name);
  if (isIncludedOnce_.get(known)) return;

  File included = open(result.name, result.text, where.begin, request.depth);
  noteJump();
  process(included);
  noteJump();
}

}  // namespace burnish::glsl
