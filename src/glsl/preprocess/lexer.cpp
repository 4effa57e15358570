#include "glsl/preprocess/lexer.h"

#include <algorithm>
#include <charconv>

#include "glsl/preprocess/invalid_token.h"
#include "glsl/preprocess/macro_table.h"
#include "support/limits.h"
#include "support/scan.h"
#include "support/text_buffer.h"
#include "support/utf8.h"

namespace burnish::glsl {
namespace {

using enum TokenKind;

constexpr uint32_t kWindow = 64;  // What classifyBytes covers.
constexpr TokenKind kNoKind = EndOfFile;
constexpr std::string_view kLaterCharacters = " =+-<>&|^:#/*\\0";  // Column 0 is every other character.

// A state machine whose states are the punctuators themselves.
struct Transitions {
  constexpr Transitions() {
    for (int c = 0; c < 128; ++c) {
      if (isNameCharacter(static_cast<char>(c))) first[c] = isDigit(static_cast<char>(c)) ? IntLiteral : Identifier;
    }
    first[byte('\n')] = first[byte('\r')] = EndOfLine;
    for (size_t i = 0; i < kLaterCharacters.size(); ++i) column[byte(kLaterCharacters[i])] = static_cast<uint8_t>(i);
    for (int c = '1'; c <= '9'; ++c) column[c] = column[byte('0')];

    for (size_t length = 1; length <= 3; ++length) {
      for (uint32_t kind = indexOf(LeftParen); const std::string_view spelling : kPunctuatorSpellings) {
        if (spelling.size() == length) add(static_cast<TokenKind>(kind), spelling);
        ++kind;
      }
    }
    edge(Dot, '0') = FloatLiteral;
    edge(Slash, '/') = edge(Slash, '*') = Invalid;
  }

  static constexpr uint8_t byte(char c) { return static_cast<uint8_t>(c); }
  constexpr TokenKind start(char c) const { return first[byte(c)]; }

  // A longer punctuator; kNoKind if the token ends here; anything else if that takes a closer look.
  constexpr TokenKind extend(TokenKind kind, char c) const { return longer[indexOf(kind)][column[byte(c)]]; }
  constexpr TokenKind& edge(TokenKind kind, char c) { return longer[indexOf(kind)][column[byte(c)]]; }

  constexpr void add(TokenKind kind, std::string_view spelling) {
    TokenKind* slot = &first[byte(spelling[0])];
    for (const char c : spelling.substr(1)) slot = &edge(*slot, c);
    *slot = kind;
    edge(kind, '\\') = Invalid;
  }

  TokenKind first[256] = {};
  uint8_t column[256] = {};
  TokenKind longer[indexOf(Count)][16] = {};
};

constexpr Transitions kTransitions;

constexpr bool isPunctuator(TokenKind kind) {
  return Token{kind}.isPunctuator();
}

bool isSplice(const char* p) {
  return p[0] == '\\' && isLineEnd(p[1]);
}

const char* skipSplices(const char* p) {
  while (isSplice(p)) p = skipLineEnd(p + 1);
  return p;
}

const char* scanPunctuator(const char* p, Token& token) {
  token = {kTransitions.start(*p++)};
  for (;;) {
    const char* const next = skipSplices(p);
    const TokenKind longer = kTransitions.extend(token.kind, *next);
    if (!isPunctuator(longer)) return p;
    token.kind = longer;
    p = next + 1;
  }
}

// `p` follows a backslash.
std::optional<char> readEscape(const char*& p, const char* end) {
  constexpr std::string_view kLetters = "abfnrtv'\"?\\";
  constexpr std::string_view kMeanings = "\a\b\f\n\r\t\v'\"?\\";
  if (const size_t letter = kLetters.find(*p); letter != std::string_view::npos) {
    ++p;
    return kMeanings[letter];
  }
  const bool isHex = *p == 'x';
  const char* const digits = p + (isHex ? 1 : 0);
  uint32_t value = 0;
  const char* const rest = std::from_chars(digits, isHex ? end : std::min(p + 3, end), value, isHex ? 16 : 8).ptr;
  // SPIR-V's strings end at the first zero.
  if (value == 0 || value > UINT8_MAX) return std::nullopt;
  p = rest;
  return static_cast<char>(value);
}

std::optional<std::string_view> resolveEscapes(Arena& arena, std::string_view text) {
  if (text.find('\\') == std::string_view::npos) return text;
  TextBuffer resolved(arena);
  const char* const end = text.data() + text.size();
  for (const char* p = text.data(); p < end;) {
    std::optional<char> c = *p++;
    if (c == '\\') c = readEscape(p, end);
    if (!c) return std::nullopt;
    resolved << *c;
  }
  return resolved.text();
}

}  // namespace

std::string_view withoutSplices(Arena& arena, std::string_view text) {
  if (text.find('\\') == std::string_view::npos) return text;
  TextBuffer joined(arena);
  const char* const end = text.data() + text.size();
  for (const char* p = skipSplices(text.data()); p < end; p = skipSplices(p + 1)) joined << *p;
  return joined.text();
}

// The common tokens are made here without a call; the rest, and whatever touches a splice, go to scanUnusual.
template <bool StopsAtLineEnd>
[[gnu::always_inline]] inline Token Lexer::scan(const char*& p, uint8_t flags) const {
  for (;;) {
    static_assert(Token::kSpaceBefore == 1);
    const uint8_t spaces = *p == ' ' ? 1 : 0;
    flags |= spaces;
    const char* const start = p + spaces;
    const auto finish = [&](const char* end, TokenKind kind, uint64_t value) {
      p = end;
      return Token{kind, flags, static_cast<uint16_t>(end - start), locOf(start), value};
    };

    const TokenKind kind = kTransitions.start(*start);
    if (isPunctuator(kind)) {
      const TokenKind longer = kTransitions.extend(kind, start[1]);
      if (longer == kNoKind) return finish(start + 1, kind, 0);
      if (isPunctuator(longer) && kTransitions.extend(longer, start[2]) == kNoKind) return finish(start + 2, longer, 0);
    } else if (kind == Identifier) {
      const char* const end = skipName(start);
      const auto size = static_cast<uint32_t>(end - start);
      if (*end != '\\' && size <= limits::kTokenLength) [[likely]] {
        return finish(end, Identifier, indexOf(context_->names.internPadded(start, size)));
      }
    } else if (kind == EndOfLine) {
      if (StopsAtLineEnd) return finish(start, EndOfLine, 0);
      p = skipAllOf<' ', '\t', '\n', '\r'>(start);
      flags |= Token::kStartsLine | Token::kSpaceBefore;
      continue;
    } else if (kind == IntLiteral) {
      Token number;
      const char* const end = scanNumber(start, number);
      if (*end != '\\' && end - start <= limits::kTokenLength) [[likely]] {
        flags |= number.flags;
        return finish(end, number.kind, number.value);
      }
    }

    p = skipSpace(start);
    if (p == start) {
      Token token;
      const char* const end = scanUnusual(start, token);
      flags |= token.flags;
      return finish(end, StopsAtLineEnd && token.is(EndOfFile) ? EndOfLine : token.kind, token.value);
    }
    if (p != skipSplices(start)) flags |= Token::kSpaceBefore;
  }
}

// Finds where tokens start for a window of text at once, so that a token need not wait for the end of the one before,
// and white space costs no branch. Only `scan` sets kStartsLine, which matters for # alone.
inline bool Lexer::appendWindow(Token*& end, MacroTable& macros) {
  Token* out = end;
  Interner& names = context_->names;
  const char* const window = cursor_;
  const SourceLoc windowLoc = locOf(window);
  const ByteClasses classes = classifyBytes(window);
  constexpr uint64_t kLastBit = uint64_t{1} << (kWindow - 1);
  uint64_t starts = ~classes.blanks & ~(classes.names & classes.names << 1);
  const char* p = window;
  bool isOrdinary = true;
  do {
    const auto at = static_cast<uint32_t>(std::countr_zero(starts | kLastBit));
    starts &= starts - 1;
    const char* const start = window + at;
    const TokenKind kind = kTransitions.start(*start);
    const uint8_t flags = start != p ? Token::kSpaceBefore : 0;
    // The mask is at hand sooner than the kind, which makes a wrong prediction cheaper.
    if (const uint64_t fromHere = classes.names >> at; (fromHere & 1) != 0) {
      const auto size = static_cast<uint16_t>(std::countr_zero(~fromHere | kLastBit));
      if (kind == Identifier && at + size < kWindow - 1 && start[size] != '\\') {
        const NameId name = names.internPadded(start, size);
        *out++ = {Identifier, flags, size, windowLoc + at, indexOf(name)};
        p = start + size;
        isOrdinary = macros.find(name) == nullptr;
        continue;
      }
      // The next window holds it whole.
      if (at + size >= kWindow - 1 && at >= kWindow / 2 && p != window) break;
    } else if (kind >= LeftParen && kind < Hash && kTransitions.extend(kind, start[1]) == kNoKind) {
      *out++ = {kind, flags, 1, windowLoc + at, 0};
      p = start + 1;
      continue;
    }

    if (kind == IntLiteral) p = start;
    const Token token = scan<false>(p, kind == IntLiteral ? flags : firstFlags(p));
    starts = p - window < kWindow ? starts & ~uint64_t{0} << (p - window) : 0;
    *out++ = token;
    isOrdinary =
        token.is(Identifier) ? macros.find(token.name()) == nullptr : token.kind < Hash && !token.is(EndOfFile);
  } while (starts != 0 && isOrdinary);
  cursor_ = p;
  end = out;
  return isOrdinary;
}

Token Lexer::appendOrdinary(List<Token>& tokens, MacroTable& macros) {
  for (bool isOrdinary = true; isOrdinary;) {
    Token* out = tokens.extend(kWindow);
    isOrdinary = appendWindow(out, macros);
    tokens.truncate(static_cast<uint32_t>(out - tokens.data()));
  }
  return tokens.pop();
}

Token Lexer::next() {
  return scan<false>(cursor_, firstFlags(cursor_));
}

Token Lexer::nextInLine() {
  return scan<true>(cursor_, 0);
}

const char* Lexer::scanUnusual(const char* start, Token& token) const {
  const TokenKind kind = kTransitions.start(*start);
  const char* end = start;
  if (start >= end_) {
    token = {EndOfFile};
  } else if (kind == Identifier || kind == IntLiteral || (kind == Dot && isDigit(*skipSplices(start + 1)))) {
    end = scanSplicedWord(start, token);
  } else if (isPunctuator(kind)) {
    end = scanPunctuator(start, token);
  } else if (*start == '"') {
    end = scanString(start, token);
  } else {
    token = invalidToken(LexError::StrayCharacter);
    end += std::max(decodeUtf8(start).bytes, 1U);
  }
  if (end - start > UINT16_MAX) token = invalidToken(LexError::TooLong);
  return end;
}

// Reads a name or a number from a copy that has no splices.
const char* Lexer::scanSplicedWord(const char* start, Token& token) const {
  char word[limits::kTokenLength + 1 + SourceManager::kPadding];
  uint32_t size = 0;
  for (const char* p = start; size <= limits::kTokenLength; p = skipSplices(p + 1)) {
    const bool isExponentSign = (*p == '+' || *p == '-') && (word[size - 1] | 0x20) == 'e';
    if (!isNameCharacter(*p) && *p != '.' && !isExponentSign) break;
    word[size++] = *p;
  }
  std::memset(word + size, 0, SourceManager::kPadding);

  const bool isName = kTransitions.start(*start) == Identifier;
  const std::string_view text(word, isName ? skipName(word) : scanNumber(word, token));
  if (isName) token = {.kind = Identifier, .value = indexOf(context_->names.intern(text))};

  const char* end = start;
  for (size_t i = 0; i < text.size(); ++i) end = skipSplices(end) + 1;
  if (text.size() <= limits::kTokenLength) return end;
  token = invalidToken(LexError::TooLong);
  return skipName(end);
}

const char* Lexer::scanString(const char* start, Token& token) const {
  const char* const end = findStringEnd(start + 1);
  if (*end != '"') {
    token = invalidToken(LexError::UnterminatedString);
    return end;
  }
  const auto text = resolveEscapes(context_->arena, withoutSplices(context_->arena, {start + 1, end}));
  token = text ? Token{.kind = StringLiteral, .value = indexOf(context_->names.intern(*text))}
               : invalidToken(LexError::BadEscape);
  return end + 1;
}

// Stops at the closing quote, or else at the end of the line.
const char* Lexer::findStringEnd(const char* p) const {
  for (;;) {
    p = findAnyOf<'"', '\\', '\n', '\r'>(p);
    if (isSplice(p)) {
      p = skipSplices(p);
    } else if (*p == '\\') {
      p = skipSplices(p + 1);
      if (*p == '"' || *p == '\\') ++p;
    } else if (*p == '\0' && p < end_) {
      ++p;
    } else {
      return p;
    }
  }
}

// Passes blanks, splices and comments, but no line end outside a comment.
const char* Lexer::skipSpace(const char* p) const {
  for (;;) {
    if (*p == '/') {
      const char* const second = skipSplices(p + 1);
      if (*second == '/') return skipLineComment(second);
      if (*second != '*') return p;
      p = skipBlockComment(p, second + 1);
    } else if (*p == ' ' || *p == '\t' || *p == '\f' || *p == '\v') {
      p = skipAllOf<' ', '\t'>(p + 1);
    } else if (isSplice(p)) {
      p = skipSplices(p);
    } else {
      return p;
    }
  }
}

const char* Lexer::skipSpaceAndLineEnds(const char* p) const {
  do {
    p = skipSpace(skipAllOf<' ', '\t', '\n', '\r'>(p));
  } while (isLineEnd(*p));
  return p;
}

const char* Lexer::skipLineComment(const char* p) const {
  for (;; p = skipLineEnd(p)) {
    p = findAnyOf<'\n', '\r'>(p);
    if (*p == '\0' ? p >= end_ : p[-1] != '\\') return p;
  }
}

const char* Lexer::skipBlockComment(const char* opening, const char* p) const {
  for (;;) {
    p = findAnyOf<'*'>(p);
    if (*p == '*') {
      p = skipSplices(p[1] == '*' ? skipAllOf<'*'>(p) : p + 1);
      if (*p == '/') return p + 1;
    } else if (p++ >= end_) {
      context_->diagnostics.fatal({locOf(opening), locOf(opening + 2)}, "missing '*/' at the end of this comment");
    }
  }
}

const char* Lexer::findLineEnd(const char* p) const {
  for (;;) {
    p = findAnyOf<'\n', '\r', '/', '"', '\\'>(p);
    if (isLineEnd(*p) || p >= end_) return p;
    if (*p == '"') {
      p = findStringEnd(p + 1);
      if (*p == '"') ++p;
    } else {
      p = std::max(skipSpace(p), p + 1);
    }
  }
}

std::string_view Lexer::skipLine() {
  const char* const start = skipSpace(cursor_);
  cursor_ = findLineEnd(start);
  return {start, cursor_};
}

bool Lexer::skipToDirective() {
  const char* p = cursor_;
  do {
    p = skipSpaceAndLineEnds(findLineEnd(p));
  } while (p < end_ && *p != '#');
  cursor_ = skipAllOf<'#'>(p);  // Real shaders rely on glslang's taking `##else` for `#else` here.
  return p < end_;
}

bool Lexer::isLeftParenNext() const {
  return *cursor_ == '(' || *skipSpaceAndLineEnds(cursor_) == '(';
}

bool Lexer::isLeftParenAdjacent() const {
  return *skipSplices(cursor_) == '(';
}

std::string_view Lexer::headerName() {
  const char* const start = skipSpace(cursor_);
  if (*start != '"' && *start != '<') return {};
  const char* p = skipSplices(start + 1);
  for (const char closing = *start == '<' ? '>' : '"'; *p != closing; p = skipSplices(p + 1)) {
    if (isLineEnd(*p) || *p == '\0') return {};
  }
  cursor_ = p + 1;
  return {start, cursor_};
}

SourceLoc Lexer::nextLineLoc() const {
  return locOf(std::min(skipLineEnd(cursor_), end_));
}

}  // namespace burnish::glsl
