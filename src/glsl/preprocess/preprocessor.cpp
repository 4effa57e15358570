// The main loop, and the directives that choose text: macros and conditionals.

#include "glsl/preprocess/preprocessor.h"

#include <algorithm>

#include "glsl/preprocess/expression.h"
#include "glsl/preprocess/invalid_token.h"
#include "support/closest_name.h"
#include "support/limits.h"
#include "support/static_map.h"

namespace burnish::glsl {

enum class Preprocessor::Keyword : uint8_t {
  Unknown,
  If,
  Ifdef,
  Ifndef,
  Elif,
  Else,
  Endif,
  Define,
  Undef,
  Include,
  Line,
  Error,
  Pragma,
  Extension,
  Version,
};

namespace {

using Keyword = Preprocessor::Keyword;

constexpr Named<Keyword> kKeywordRows[] = {
    {"if", Keyword::If},
    {"ifdef", Keyword::Ifdef},
    {"ifndef", Keyword::Ifndef},
    {"elif", Keyword::Elif},
    {"else", Keyword::Else},
    {"endif", Keyword::Endif},
    {"define", Keyword::Define},
    {"undef", Keyword::Undef},
    {"include", Keyword::Include},
    {"line", Keyword::Line},
    {"error", Keyword::Error},
    {"pragma", Keyword::Pragma},
    {"extension", Keyword::Extension},
    {"version", Keyword::Version},
};
constexpr auto kKeywords = makeStaticMap<kKeywordRows>();

// Room for this much text's tokens is made at once; few shaders are denser.
constexpr size_t kBytesPerToken = 4;
constexpr size_t kFewestTokensReserved = 128;
constexpr size_t kMostTokensReserved = size_t{1} << 18;

// Knows the byte order marks, and the NULs that ASCII has in these encodings.
const char* wideEncodingOf(std::string_view text) {
  using namespace std::string_view_literals;
  if (text.starts_with("\xFF\xFE\0\0"sv) || text.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32";
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) return "UTF-16";
  if (text.size() < 4) return nullptr;
  const auto isNul = [&](size_t i) { return text[i] == '\0'; };
  return isNul(0) != isNul(1) && isNul(0) == isNul(2) && isNul(1) == isNul(3) ? "UTF-16" : nullptr;
}

}  // namespace

Preprocessed preprocess(const TextContext& context, std::string_view fileName, std::string_view text,
                        const PreprocessOptions& options) {
  return Preprocessor(context, options, nullptr).run(fileName, text);
}

Preprocessed Preprocessor::run(std::string_view fileName, std::string_view text) {
  File file = open(fileName, text, SourceLoc::None, 0);
  tokens_.reserve(std::min(text.size() / kBytesPerToken + kFewestTokensReserved, kMostTokensReserved));
  readVersion(file.lexer);
  macros_.isBeforeSource = true;
  defineUserMacros();
  if (!options_.preamble.empty()) readPreamble();
  macros_.isBeforeSource = false;
  process(file);
  tokens_.resize(tokens_.size() + Preprocessed::kEndTokens, {.loc = file.lexer.loc()});
  result_.tokens = tokens_.span();
  result_.directives = directives_.span();
  return result_;
}

Preprocessor::File Preprocessor::open(std::string_view name, std::string_view text, SourceLoc includedFrom,
                                      uint32_t depth) {
  const char* const encoding = wideEncodingOf(text);
  const FileId id = context_.sources.addFile(name, encoding == nullptr ? text : "", includedFrom);
  if (id == FileId::None) {
    context_.diagnostics.fatal(includedFrom, "'{}' takes the source past its limit of {} bytes", name,
                               limits::kSourceBytes);
  }
  if (encoding != nullptr) {
    context_.diagnostics.fatal(includedFrom, "'{}' is encoded as {}; save it as UTF-8", name, encoding);
  }
  const SourceFile& source = context_.sources.file(id);
  return {Lexer(context_, source.text, source.start), id, depth, conditionals_.size()};
}

Preprocessor::File Preprocessor::openGenerated(std::string_view name, std::string_view text) {
  const FileId id = context_.sources.addGeneratedFile(name, text);
  if (id == FileId::None) context_.diagnostics.fatal({}, "the macro definitions are too large");
  const SourceFile& source = context_.sources.file(id);
  return {Lexer(context_, source.text, source.start), id, 0, 0};
}

void Preprocessor::defineUserMacros() {
  TextBuffer text(context_.arena);
  for (const MacroDefinition& definition : options_.macros) {
    text.clear();
    text << definition.name << ' ' << definition.value;
    File file = openGenerated("<command line>", text.text());
    if (definition.isBoolean) booleanMacros_.push(file.id);
    if (Token name; readMacroName(file.lexer, name)) macros_.define(name, file.lexer);
  }
}

void Preprocessor::readPreamble() {
  File file = openGenerated("<preamble>", options_.preamble);
  noteJump();
  process(file);
  // Macros alone leave no trace in preprocessed text.
  if (events_ != nullptr && events_->size() == 1 && tokens_.empty()) return events_->clear();
  noteJump();
}

void Preprocessor::process(File& file) {
  for (;;) {
    const Token token = file.lexer.appendOrdinary(tokens_, macros_);
    if (tokens_.size() > limits::kTokens) {
      context_.diagnostics.fatal(token.loc, "the shader has more than {} tokens", limits::kTokens);
    }
    if (token.is(TokenKind::EndOfFile)) break;
    if (token.is(TokenKind::Identifier)) {
      expander_.expandInText(token, file.lexer, tokens_);
    } else if (token.is(TokenKind::Hash) && (token.flags & Token::kStartsLine) != 0) {
      directive(file);
    } else {
      reportInvalid(context_, token);
    }
  }
  while (conditionals_.size() > file.firstConditional) {
    context_.diagnostics.error(conditionals_.pop().opening, "missing #endif for this conditional");
  }
}

Preprocessor::Keyword Preprocessor::keywordOf(const Token& token) const {
  const Keyword* keyword =
      token.is(TokenKind::Identifier) ? kKeywords.find(context_.names.hashed(token.name())) : nullptr;
  return keyword != nullptr ? *keyword : Keyword::Unknown;
}

void Preprocessor::directive(File& file) {
  Lexer& lexer = file.lexer;
  const Token keyword = lexer.nextInLine();
  Token name;
  switch (const Keyword which = keywordOf(keyword)) {
    case Keyword::If:
    case Keyword::Ifdef:
    case Keyword::Ifndef:
      conditionals_.push({keyword.range(), evaluateCondition(lexer, which)});
      if (!conditionals_.back().isDecided) skipGroups(file);
      break;
    case Keyword::Elif:
    case Keyword::Else:
    case Keyword::Endif:
      if (continueConditional(file, keyword, which, true) && which != Keyword::Endif) skipGroups(file);
      break;
    case Keyword::Define:
      if (readMacroName(lexer, name)) macros_.define(name, lexer);
      break;
    case Keyword::Undef:
      if (readMacroName(lexer, name) && expectEnd(lexer.nextInLine())) macros_.undefine(name);
      break;
    case Keyword::Include: include(file); break;
    case Keyword::Line: line(lexer); break;
    case Keyword::Error:
      context_.diagnostics.error(keyword.range(), "#error {}", withoutSplices(context_.arena, lexer.skipLine()));
      break;
    case Keyword::Pragma: pragma(file, keyword); break;
    case Keyword::Extension:
      passOn(lexer, keyword);
      extension(lexer);
      break;
    case Keyword::Version:
      context_.diagnostics.error(keyword.range(), "#version must come first; only comments may precede it");
      break;
    case Keyword::Unknown:
      if (!keyword.is(TokenKind::EndOfLine)) reportUnknownDirective(keyword);
      break;
  }
  lexer.skipLine();
}

void Preprocessor::reportUnknownDirective(const Token& token) {
  if (!token.is(TokenKind::Identifier)) return reportUnexpected(context_, token, "the name of a directive");
  const std::string_view written = spell(context_, token);
  ClosestName closest(written);
  closest.considerAll(kKeywords);
  context_.diagnostics.error(token.range(), "unknown directive '#{}'{}", written, closest.hint(context_.arena, "#"));
}

bool Preprocessor::expectEnd(const Token& token) {
  return expectToken(context_, token, TokenKind::EndOfLine, "the directive to end here");
}

bool Preprocessor::readMacroName(Lexer& lexer, Token& name) {
  name = lexer.nextInLine();
  return expectToken(context_, name, TokenKind::Identifier, "the name of a macro");
}

// The result ends in EndOfLine.
const Token* Preprocessor::expandRestOfLine(Lexer& lexer, bool isCondition) {
  line_.clear();
  expandedLine_.clear();
  Token token = lexer.nextInLine();
  for (; !token.is(TokenKind::EndOfLine); token = lexer.nextInLine()) line_.push(token);
  expander_.expandOperands(line_.span(), isCondition, expandedLine_);
  expandedLine_.push(token);
  return expandedLine_.data();
}

// In #if, `true` is an unknown name and so 0, as in glslc. A condition that uses a boolean macro gives both words their
// meaning, so that `FOG` and `FOG == true` agree.
void Preprocessor::numberBooleans() {
  const auto isFromBooleanMacro = [this](const Token& token) {
    return token.is(TokenKind::Identifier) &&
           std::ranges::binary_search(booleanMacros_, context_.sources.fileOf(context_.sources.spellingLoc(token.loc)));
  };
  if (std::ranges::none_of(expandedLine_, isFromBooleanMacro)) return;
  for (Token& token : expandedLine_) {
    const std::string_view word = wordOf(token);
    if (word != "true" && word != "false") continue;
    token.kind = TokenKind::IntLiteral;
    token.value = word == "true" ? 1 : 0;
  }
}

bool Preprocessor::evaluateCondition(Lexer& lexer, Keyword which) {
  if (which == Keyword::Ifdef || which == Keyword::Ifndef) {
    Token name;
    if (!readMacroName(lexer, name)) return false;
    expectEnd(lexer.nextInLine());
    return (macros_.find(name.name()) != nullptr) == (which == Keyword::Ifdef);
  }
  const uint32_t errorsBefore = context_.diagnostics.errorCount();
  const Token* cursor = expandRestOfLine(lexer, true);
  if (context_.diagnostics.errorCount() != errorsBefore) return false;
  if (!booleanMacros_.empty()) numberBooleans();
  const std::optional<int64_t> value = evaluateExpression(context_, result_.version, cursor);
  return value && expectToken(context_, *cursor, TokenKind::EndOfLine, "an operator or the end of the condition") &&
         *value != 0;
}

// Keeps the books for #elif, #else and #endif. False if no conditional is open.
bool Preprocessor::continueConditional(File& file, const Token& keyword, Keyword which, bool checksLine) {
  if (conditionals_.size() == file.firstConditional) {
    context_.diagnostics.error(keyword.range(), "#{} without #if", spell(context_, keyword));
    return false;
  }
  if (checksLine && which != Keyword::Elif) expectEnd(file.lexer.nextInLine());
  if (which == Keyword::Endif) {
    conditionals_.pop();
  } else if (conditionals_.back().hasElse) {
    context_.diagnostics.error(keyword.range(), "#{} after #else", spell(context_, keyword));
  } else {
    conditionals_.back().hasElse = which == Keyword::Else;
  }
  return true;
}

// Passes over groups of the innermost conditional, up to one that is taken or to its #endif.
void Preprocessor::skipGroups(File& file) {
  const uint32_t depth = conditionals_.size();
  while (file.lexer.skipToDirective()) {
    const Token keyword = file.lexer.nextInLine();
    const Keyword which = keywordOf(keyword);
    if (which == Keyword::If || which == Keyword::Ifdef || which == Keyword::Ifndef)
      conditionals_.push({keyword.range(), true});
    if (which != Keyword::Elif && which != Keyword::Else && which != Keyword::Endif) continue;

    continueConditional(file, keyword, which, conditionals_.size() == depth);
    if (conditionals_.size() < depth) return;
    if (which == Keyword::Endif || conditionals_.back().isDecided) continue;
    if (which == Keyword::Else || evaluateCondition(file.lexer, which)) {
      conditionals_.back().isDecided = true;
      return;
    }
  }
}

}  // namespace burnish::glsl
