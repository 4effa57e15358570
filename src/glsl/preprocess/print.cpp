// Preprocessed text (-E).

#include "glsl/preprocess/preprocessor.h"
#include "support/text_buffer.h"

namespace burnish::glsl {
namespace {

// Tokens that cannot merge with a neighbour.
bool standsAlone(TokenKind kind) {
  return (kind >= TokenKind::LeftParen && kind <= TokenKind::RightBrace) || kind == TokenKind::Comma ||
         kind == TokenKind::Semicolon;
}

class Printer {
 public:
  Printer(const TextContext& context, const Preprocessed& shader)
      : context_(context), shader_(shader), out_(context.arena), place_(context.sources.position(SourceLoc::None)) {
    place_.line = 1;
  }

  std::string_view print(std::span<const TextEvent> events) {
    if (shader_.versionLoc != SourceLoc::None) printVersion();
    auto event = events.begin();
    for (uint32_t i = 0;; ++i) {
      for (; event != events.end() && event->tokenIndex == i; ++event) printEvent(*event);
      if (shader_.tokens[i].is(TokenKind::EndOfFile)) break;
      printToken(shader_.tokens[i]);
    }
    endLine();
    return out_.text();
  }

 private:
  void printVersion() {
    moveTo(shader_.versionLoc);
    const auto [number, profile] = shader_.version;
    out_ << "#version " << uint32_t{number};
    if (profile != Profile::Core && number >= 150) out_ << ' ' << profileName(profile);
    newLine();
  }

  void printEvent(const TextEvent& event) {
    if (event.loc == SourceLoc::None) {
      hasJumped_ = true;
      return;
    }
    endLine();
    moveTo(event.loc);
    out_ << '#' << event.directive;
    if (event.directive.ends_with('\\')) out_ << ' ';
    newLine();
  }

  void printToken(const Token& token) {
    const uint32_t column = moveTo(token.loc);
    if (previous_ == nullptr) {
      out_.repeat(' ', column - 1);
    } else if ((token.flags & Token::kSpaceBefore) != 0 || mayMerge(*previous_, token)) {
      out_ << ' ';
    }
    out_ << spell(context_, token);
    previous_ = &token;
  }

  // A pasted name keeps the place of its left part, so two names can seem to have been adjacent.
  static bool mayMerge(const Token& left, const Token& right) {
    if (standsAlone(left.kind) || standsAlone(right.kind)) return false;
    return left.end() != right.loc || (!left.isPunctuator() && !right.isPunctuator());
  }

  // Never goes back, as the arguments of a macro call that spans lines would have it do. Returns the column.
  uint32_t moveTo(SourceLoc loc) {
    const SourcePosition position = context_.sources.position(loc);
    if (std::exchange(hasJumped_, false)) printLineDirective(position);
    while (place_.line < position.line) newLine();
    return position.column;
  }

  void printLineDirective(const SourcePosition& position) {
    endLine();
    const bool changesFile = position.fileName != place_.fileName;
    if (changesFile && !std::exchange(hasEnabledFileNames_, true)) {
      out_ << "#extension GL_GOOGLE_include_directive : enable\n";
    }
    const uint32_t line = position.line - lineDirectiveBias(shader_.version);
    const bool changesNumber = position.sourceNumber != place_.sourceNumber;
    if (changesNumber) out_ << "#line " << line << ' ' << position.sourceNumber << '\n';
    if (changesFile) out_ << "#line " << line << " \"" << position.fileName << "\"\n";
    if (!changesNumber && !changesFile) out_ << "#line " << line << '\n';
    place_ = position;
  }

  void endLine() {
    if (previous_ != nullptr) newLine();
  }

  void newLine() {
    out_ << '\n';
    ++place_.line;
    previous_ = nullptr;
  }

  const TextContext& context_;
  const Preprocessed& shader_;
  TextBuffer out_;
  SourcePosition place_;             // What a compiler that read the output so far would take the current line to be.
  const Token* previous_ = nullptr;  // On the current line.
  bool hasJumped_ = false;
  bool hasEnabledFileNames_ = false;
};

}  // namespace

std::string_view preprocessToText(const TextContext& context, std::string_view fileName, std::string_view text,
                                  const PreprocessOptions& options) {
  List<TextEvent> events(context.arena);
  const Preprocessed shader = Preprocessor(context, options, &events).run(fileName, text);
  return context.diagnostics.hasErrors() ? "" : Printer(context, shader).print(events.span());
}

}  // namespace burnish::glsl
