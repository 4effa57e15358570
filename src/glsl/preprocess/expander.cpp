#include "glsl/preprocess/expander.h"

#include <algorithm>
#include <cstddef>

#include "glsl/preprocess/invalid_token.h"
#include "support/limits.h"
#include "support/scan.h"

namespace burnish::glsl {
namespace {

using enum TokenKind;

// Making a token from text takes about as much memory as this many tokens, besides the text.
constexpr size_t kScratchCost = 16;

void copySpacing(Token& to, const Token& from) {
  if (((to.flags ^ from.flags) & Token::kSpaceBefore) != 0) to.flags ^= Token::kSpaceBefore;
}

// Changes the token as one vector. Writing a field and then copying the whole would stall the processor.
inline Token shifted(const Token& token, uint32_t locShift) {
  using Lanes [[gnu::vector_size(sizeof(Token))]] = uint32_t;
  static_assert(offsetof(Token, loc) == sizeof(uint32_t));
  return std::bit_cast<Token>(std::bit_cast<Lanes>(token) + Lanes{0, locShift, 0, 0});
}

// Appends tokens for as long as `isOrdinary` holds, and returns the first that is left.
inline const Token* appendWhile(const Token* next, const Token* end, uint32_t locShift, List<Token>& out,
                                auto isOrdinary) {
  Token* to = out.extend(static_cast<size_t>(end - next));
  for (; next != end && isOrdinary(*next); ++next) *to++ = shifted(*next, locShift);
  out.truncate(static_cast<uint32_t>(to - out.data()));
  return next;
}

}  // namespace

void Expander::expandInText(const Token& name, Lexer& file, List<Token>& out) {
  outermostUse_ = endOfUse_ = name.loc;
  const Input input{0, &file};
  replace(name, *macros_.find(name.name()), input, out);
  drain(input, out);
}

void Expander::expandOperands(std::span<const Token> tokens, bool isCondition, List<Token>& out) {
  if (tokens.empty()) return;
  outermostUse_ = endOfUse_ = tokens.front().loc;
  if (isCondition) definedName_ = context_.names.intern("defined");
  expandAlone(tokens, out);
  definedName_ = NameId::None;
}

void Expander::expandAlone(std::span<const Token> tokens, Buffer& out) {
  const uint32_t floor = frames_.push({tokens.data(), tokens.data() + tokens.size()});
  drain({floor, nullptr}, out);
}

// Drops the frames that are used up. That happens only when a token beyond them is wanted, so that a macro stays
// disabled while a call that ends its body is expanded.
inline bool Expander::hasFrames(Input input) {
  while (frames_.size() > input.floor) {
    if (frames_.back().next != frames_.back().end) return true;
    const Frame frame = frames_.pop();
    if (frame.macro != nullptr) frame.macro->isExpanding = false;
    if (frame.buffer != nullptr) spareBuffers_.push(frame.buffer);
  }
  return false;
}

inline Token Expander::take() {
  Frame& frame = frames_.back();
  Token token = shifted(*frame.next++, frame.locShift);
  token.flags ^= std::exchange(frame.flagsToFlip, 0);
  return token;
}

inline Token Expander::read(Input input) {
  if (hasFrames(input)) return take();
  return input.file != nullptr ? input.file->next() : Token{};
}

inline Macro* Expander::expandableMacro(Token& token) {
  if (!token.is(Identifier) || (token.flags & Token::kNeverExpand) != 0) return nullptr;
  Macro* const macro = macros_.find(token.name());
  if (macro == nullptr || !macro->isExpanding) return macro;
  token.flags |= Token::kNeverExpand;
  return nullptr;
}

inline bool Expander::isOrdinary(const Token& token) {
  if (!token.is(Identifier)) return token.kind < Hash;
  return macros_.find(token.name()) == nullptr && token.name() != definedName_;
}

void Expander::drain(Input input, Buffer& out) {
  while (hasFrames(input)) {
    Frame& frame = frames_.back();
    const uint32_t first = out.size();
    frame.next =
        appendWhile(frame.next, frame.end, frame.locShift, out, [&](const Token& next) { return isOrdinary(next); });
    if (frame.flagsToFlip != 0 && out.size() > first) out[first].flags ^= std::exchange(frame.flagsToFlip, 0);
    if (frame.next == frame.end) continue;

    Token token = take();
    if (Macro* const macro = expandableMacro(token)) {
      replace(token, *macro, input, out);
    } else if (token.is(Identifier) && token.name() == definedName_) {
      out.push(evaluateDefined(token, input));
    } else if (token.kind >= Hash && input.file != nullptr) {
      reportInvalid(context_, token);
    } else {
      out.push(token);
    }
  }
}

Token Expander::evaluateDefined(const Token& keyword, Input input) {
  Token name = read(input);
  const bool hasParentheses = name.is(LeftParen);
  if (hasParentheses) name = read(input);
  Token result{IntLiteral, keyword.flags, keyword.length, keyword.loc, 0};
  if (!name.is(Identifier) || (hasParentheses && !read(input).is(RightParen))) {
    context_.diagnostics.error(keyword.range(), "expected 'defined NAME' or 'defined(NAME)'");
  } else if (macros_.find(name.name()) != nullptr) {
    result.value = 1;
  }
  return result;
}

// Pushes the replacement as a frame, or appends a token that is final.
void Expander::replace(const Token& name, Macro& macro, Input input, Buffer& out) {
  if (macro.isPredefined()) {
    out.push(predefinedValue(name, macro));
  } else if (macro.kind == Macro::Kind::Object) {
    macros_.tokenize(macro);
    if (macro.hasPaste) {
      substitute(name, macro, {});
    } else {
      charge(macro.body.size() + 1);
      pushFrame(name, macro, macro.body, nullptr, locShiftFor(name, macro));
    }
  } else if (isLeftParenNext(input)) {
    replaceCall(name, macro, input);
  } else {
    out.push(name);
  }
}

bool Expander::isLeftParenNext(Input input) {
  if (hasFrames(input)) return frames_.back().next->is(LeftParen);
  return input.file != nullptr && input.file->isLeftParenNext();
}

void Expander::replaceCall(const Token& name, Macro& macro, Input input) {
  macros_.tokenize(macro);
  const Call call{acquireBuffer(), acquireBuffer(), arguments_.size()};
  if (readArguments(name, macro, input, call)) substitute(name, macro, call);
  arguments_.truncate(call.firstArgument);
  spareBuffers_.push(call.expanded);
  spareBuffers_.push(call.written);
}

bool Expander::readArguments(const Token& name, const Macro& macro, Input input, const Call& call) {
  Buffer& tokens = *call.written;
  read(input);
  uint32_t begin = 0;
  bool isAllOrdinary = true;
  for (uint32_t depth = 1; depth > 0;) {
    const Token token = read(input);
    if (token.is(EndOfFile)) {
      context_.diagnostics.error(name.range(), "missing ')' after the arguments of macro '{}'", spell(context_, name));
      return false;
    }
    if (token.is(Hash) && (token.flags & Token::kStartsLine) != 0) {
      context_.diagnostics.fatal(token.range(), "a directive cannot stand among the arguments of macro '{}'",
                                 spell(context_, name));
    }
    depth += token.is(LeftParen) ? 1 : 0;
    depth -= token.is(RightParen) ? 1 : 0;
    if (depth > limits::kMacroArgumentParentheses) {
      context_.diagnostics.fatal(token.loc, "parentheses in a macro call are nested more than {} deep",
                                 limits::kMacroArgumentParentheses);
    }
    if (depth == 0 && !SourceManager::isInMacro(token.loc)) endOfUse_ = std::max(endOfUse_, token.loc);
    if (depth == 0 || (depth == 1 && token.is(Comma))) {
      arguments_.push({{std::exchange(begin, tokens.size()), tokens.size()}, std::exchange(isAllOrdinary, true)});
      continue;
    }
    Token& kept = *tokens.extend(1) = token;
    if (!isOrdinary(kept)) {
      isAllOrdinary = false;
      expandableMacro(kept);  // Marks it now, since its frame may be gone by the end of the call.
    }
  }

  size_t count = arguments_.size() - call.firstArgument;
  charge(tokens.size() + count);
  if (count == 1 && tokens.empty() && macro.parameters.empty()) count = 0;
  if (count == macro.parameters.size()) return true;
  context_.diagnostics.error(name.range(), "macro '{}' takes {} argument{}, not {}", spell(context_, name),
                             macro.parameters.size(), macro.parameters.size() == 1 ? "" : "s", count);
  context_.diagnostics.note(macro.nameLoc, "the macro is defined here");
  return false;
}

std::span<const Token> Expander::argument(const Call& call, const Token& parameter, bool wantsExpanded) {
  const uint32_t index = call.firstArgument + static_cast<uint32_t>(parameter.value);
  const auto slice = [](const Buffer& buffer, Range range) {
    return buffer.span(range.begin).first(range.end - range.begin);
  };
  const std::span<const Token> written = slice(*call.written, arguments_[index].written);
  if (!wantsExpanded || arguments_[index].isOrdinary) return written;

  if (!arguments_[index].isExpanded) {
    if (++argumentDepth_ > limits::kMacroArgumentDepth) {
      context_.diagnostics.fatal(outermostUse_, "macro calls are nested more than {} deep",
                                 limits::kMacroArgumentDepth);
    }
    const uint32_t begin = call.expanded->size();
    expandAlone(written, *call.expanded);
    --argumentDepth_;
    arguments_[index].expanded = {begin, call.expanded->size()};
    arguments_[index].isExpanded = true;
  }
  return slice(*call.expanded, arguments_[index].expanded);
}

void Expander::substitute(const Token& name, Macro& macro, const Call& call) {
  const uint32_t locShift = locShiftFor(name, macro);
  Buffer& out = *acquireBuffer();
  charge(macro.body.size() + 1);

  const Token* next = macro.body.data();
  const Token* const end = next + macro.body.size();
  uint32_t leftOperand = 0;  // Where in `out` the left side of a ## starts. An empty argument leaves nothing there.
  while (next != end) {
    if (next->kind < Hash) {
      next = appendWhile(next, end, locShift, out, [](const Token& token) { return token.kind < Hash; });
      leftOperand = out.size() - 1;
      continue;
    }
    const bool followsPaste = next->is(HashHash);
    if (followsPaste) {
      ++next;
    } else {
      leftOperand = out.size();
    }

    Token token = shifted(*next++, locShift);
    if (token.is(Hash) && macro.kind == Macro::Kind::Function) token = stringify(argument(call, *next++, false), token);
    std::span<const Token> operand(&token, 1);
    if (token.is(Parameter)) {
      operand = argument(call, token, !followsPaste && (next == end || !next->is(HashHash)));
      charge(operand.size());
    }
    if (operand.empty()) continue;

    const uint32_t first = out.size();
    if (first > leftOperand && paste(out.back(), operand.front())) {
      out.append(operand.subspan(1));
    } else {
      appendWhile(operand.data(), operand.data() + operand.size(), 0, out, [](const Token&) { return true; });
      copySpacing(out[first], token);
    }
  }
  pushFrame(name, macro, out.span(), &out, 0);
}

inline void Expander::pushFrame(const Token& name, Macro& macro, std::span<const Token> tokens, Buffer* buffer,
                                uint32_t locShift) {
  const auto flip =
      static_cast<uint8_t>(tokens.empty() ? 0 : (tokens.front().flags ^ name.flags) & Token::kSpaceBefore);
  macro.isExpanding = true;
  frames_.push({tokens.data(), tokens.data() + tokens.size(), &macro, buffer, locShift, flip});
}

inline uint32_t Expander::locShiftFor(const Token& name, const Macro& macro) {
  const auto size = static_cast<uint32_t>(macro.bodyText.size());
  const SourceLoc start = context_.sources.addExpansion(macro.bodyLoc, size, name.loc, macro.nameLoc);
  if (start == SourceLoc::None) reportTooMuchWork();
  return start - macro.bodyLoc;
}

Token Expander::predefinedValue(const Token& name, const Macro& macro) {
  uint32_t number = macro.number;
  if (macro.kind != Macro::Kind::Number) {
    const SourcePosition position =
        context_.sources.position(SourceManager::isInMacro(name.loc) ? endOfUse_ : name.loc);
    number = macro.kind == Macro::Kind::Line ? position.line : position.sourceNumber;
  }
  scratch_.clear();
  scratch_ << number;
  return lexScratch(name);
}

Token Expander::stringify(std::span<const Token> tokens, const Token& hash) {
  scratch_.clear();
  scratch_ << '"';
  for (const Token& token : tokens) {
    if (&token != tokens.data() && (token.flags & Token::kSpaceBefore) != 0) scratch_ << ' ';
    const std::string_view spelling = spell(context_, token);
    charge(spelling.size() / sizeof(Token) + 1);
    for (const char c : spelling) {
      if (c == '"' || c == '\\') scratch_ << '\\';
      scratch_ << c;
    }
  }
  scratch_ << '"';
  return lexScratch(hash);
}

bool Expander::paste(Token& left, const Token& right) {
  const std::string_view leftText = spell(context_, left);
  const std::string_view rightText = spell(context_, right);
  scratch_.clear();
  const std::string_view text = (scratch_ << leftText << rightText).text();
  if (left.is(Identifier) && text.size() <= limits::kTokenLength &&
      std::all_of(rightText.begin(), rightText.end(), isNameCharacter)) {
    charge(text.size() / sizeof(Token));
    left.value = indexOf(context_.names.intern(text));
    left.flags &= Token::kSpaceBefore;
    return true;
  }
  if (!text.starts_with("/*")) {
    const Token joined = lexScratch(left);
    if (joined.length == text.size()) {
      left = joined;
      return true;
    }
  }
  context_.diagnostics.error(left.range(), "pasting '{}' and '{}' does not give one token", leftText, rightText);
  return false;
}

// The first token of `scratch_`, as one that stands in for `origin`.
Token Expander::lexScratch(const Token& origin) {
  charge(kScratchCost + scratch_.size() / sizeof(Token));
  const FileId id = context_.sources.addGeneratedFile("<generated>", scratch_.text());
  if (id == FileId::None) reportTooMuchWork();
  const SourceFile& file = context_.sources.file(id);
  const SourceLoc start = context_.sources.addExpansion(file.start, scratch_.size(), origin.loc, SourceLoc::None);
  if (start == SourceLoc::None) reportTooMuchWork();
  Token token = Lexer(context_, file.text, start).nextInLine();
  copySpacing(token, origin);
  return token;
}

Expander::Buffer* Expander::acquireBuffer() {
  if (spareBuffers_.empty()) return context_.arena.make<Buffer>(context_.arena);
  Buffer* const buffer = spareBuffers_.pop();
  buffer->clear();
  return buffer;
}

inline void Expander::charge(size_t tokens) {
  work_ += tokens;
  if (work_ > limits::kExpandedTokens) reportTooMuchWork();
}

void Expander::reportTooMuchWork() {
  context_.diagnostics.fatal(outermostUse_, "macro expansion is too large; the limit is {} tokens in all",
                             limits::kExpandedTokens);
}

}  // namespace burnish::glsl
