// Turns diagnostics into the text that a person reads.

#include <algorithm>

#include "support/diagnostics.h"
#include "support/scan.h"
#include "support/source_manager.h"
#include "support/text_buffer.h"
#include "support/utf8.h"

namespace burnish {
namespace {

constexpr uint32_t kTabWidth = 4;
constexpr uint32_t kGutterWidth = 5;
constexpr ptrdiff_t kBytesAroundCaret = 120;  // Longer lines are cut.
constexpr uint32_t kLongestTrail = 8;         // Longer trails lose their middle.

constexpr std::string_view kBold = "\x1b[1m";
constexpr std::string_view kCaretColour = "\x1b[1;32m";
constexpr std::string_view kPlain = "\x1b[0m";

// In the order of Severity.
constexpr struct {
  char label[10];
  char colour[8];
} kSeverityStyles[] = {{"note: ", "\x1b[1;36m"}, {"warning: ", "\x1b[1;35m"}, {"error: ", "\x1b[1;31m"}};

// East Asian scripts and emoji take two cells of a terminal.
uint32_t cellsOf(uint32_t c) {
  const bool isWide = (c >= 0x2E80 && c <= 0xD7A3) || (c >= 0xFF01 && c <= 0xFF60) || c >= 0x1F300;
  return isWide ? 2 : 1;
}

class Renderer {
 public:
  Renderer(Arena& arena, SourceManager& sources, bool colour) : arena_(arena), sources_(sources), colour_(colour) {}

  void add(const Diagnostic& diagnostic) {
    const SourceRange range = diagnostic.range;
    const SourceLoc use = sources_.useLoc(range.begin);
    addIncludeTrail(range.begin);
    addMessage(diagnostic.severity, {use, SourceManager::isInMacro(range.end) ? use : range.end}, diagnostic.message);
    addMacroTrail(range);
  }

  std::string_view text() { return out_.text(); }

 private:
  std::string_view style(std::string_view escape) const { return colour_ ? escape : ""; }

  // Calls `show` for the steps of `trail_`, last first, and `skip` once with the number left out.
  void forTrail(auto show, auto skip) {
    const uint32_t count = trail_.size();
    for (uint32_t i = 0; i < count; ++i) {
      if (count > kLongestTrail + 1 && i == kLongestTrail / 2) {
        skip(count - kLongestTrail);
        i += count - kLongestTrail;
      }
      show(trail_[count - 1 - i]);
    }
    trail_.clear();
  }

  SourceLoc includerOf(SourceLoc loc) const { return sources_.file(sources_.fileOf(loc)).includedFrom; }

  void addIncludeTrail(SourceLoc loc) {
    if (loc == SourceLoc::None) return;
    const SourceLoc includer = includerOf(loc);
    if (includer == std::exchange(lastIncluder_, includer)) return;
    for (SourceLoc at = includer; at != SourceLoc::None; at = includerOf(at)) trail_.push(at);
    forTrail(
        [&](SourceLoc at) {
          const SourcePosition position = sources_.position(at);
          out_ << "In file included from " << position.fileName << ':' << position.line << ":\n";
        },
        [&](uint32_t skipped) { out_ << "(skipping " << skipped << " includes)\n"; });
  }

  void addMacroTrail(SourceRange range) {
    for (SourceLoc at = range.begin; SourceManager::isInMacro(at); at = sources_.expansionOf(at).use) {
      if (sources_.expansionOf(at).macroName != SourceLoc::None) trail_.push(at);
    }
    forTrail(
        [&](SourceLoc at) {
          const MacroExpansion& expansion = sources_.expansionOf(at);
          const bool hasEnd = at == range.begin && SourceManager::isInMacro(range.end) &&
                              &sources_.expansionOf(range.end) == &expansion;
          const char* name = sources_.spelling(expansion.macroName);
          addMessage(Severity::Note, {sources_.spellingLoc(at), sources_.spellingLoc(hasEnd ? range.end : at)},
                     format(arena_, "expanded from macro '{}'", std::string_view(name, skipName(name))));
        },
        [&](uint32_t skipped) { out_ << "(skipping " << skipped << " macro expansions)\n"; });
  }

  void addMessage(Severity severity, SourceRange range, std::string_view message) {
    const SourcePosition position = sources_.position(range.begin);
    const bool hasPlace = position.column != 0;
    out_ << style(kBold) << position.fileName;
    if (hasPlace) out_ << ':' << position.line << ':' << position.column;
    if (hasPlace || !position.fileName.empty()) out_ << ": ";
    const auto& [label, colour] = kSeverityStyles[indexOf(severity)];
    out_ << style(colour) << label << style(kPlain) << style(severity == Severity::Note ? "" : kBold);
    for (const char* p = message.data(); p < message.data() + message.size();) addCharacter(p, 0);
    out_ << style(kPlain) << '\n';
    if (hasPlace) addSnippet(range, position);
  }

  // Copies one character and gives its width. Nothing that could steer a terminal gets through.
  uint32_t addCharacter(const char*& p, uint32_t column) {
    const CodePoint c = decodeUtf8(p);
    const char* const start = std::exchange(p, p + std::max(c.bytes, 1U));
    if (c.value == '\t') {
      out_.repeat(' ', kTabWidth - column % kTabWidth);
      return kTabWidth - column % kTabWidth;
    }
    const bool isControl = c.value < ' ' || (c.value >= 0x7F && c.value < 0xA0);
    out_ << (c.bytes == 0 || isControl ? "?" : std::string_view(start, p));
    return cellsOf(c.value);
  }

  void addGutter(std::string_view label) {
    out_.repeat(' ', kGutterWidth - std::min(kGutterWidth, static_cast<uint32_t>(label.size())));
    out_ << label << " | ";
  }

  void addSnippet(SourceRange range, const SourcePosition& position) {
    const SourceFile& file = sources_.file(position.file);
    const char* const fileEnd = file.text.data() + file.text.size();
    const char* const caret = sources_.spelling(range.begin);
    const bool hasEnd = range.end > range.begin && range.end - file.start <= file.text.size();
    const char* const underlineEnd = hasEnd ? caret + (range.end - range.begin) : caret;
    const char* const lineStart = caret - (position.column - 1);

    const std::string_view number = format(arena_, "{}", position.line);
    addGutter(number);
    const char* p = caret - std::min(caret - lineStart, kBytesAroundCaret);
    marks_.clear();
    if (p > lineStart) {
      out_ << "...";
      marks_.repeat(' ', 3);
    }
    for (uint32_t column = 0; p < fileEnd && !isLineEnd(*p);) {
      if (p - caret > kBytesAroundCaret) {
        out_ << "...";
        break;
      }
      const char* const at = p;
      const uint32_t cells = addCharacter(p, column);
      column += cells;
      if (at < caret) {
        marks_.repeat(' ', cells);
      } else if (at == caret) {
        marks_ << '^';
        if (p <= underlineEnd) marks_.repeat('~', cells - 1);
      } else if (at < underlineEnd) {
        marks_.repeat('~', cells);
      }
    }
    if (marks_.text().find('^') == std::string_view::npos) marks_ << '^';
    out_ << '\n';
    addGutter(std::string_view("          ").substr(0, number.size()));
    out_ << style(kCaretColour) << marks_.text() << style(kPlain) << '\n';
  }

  Arena& arena_;
  SourceManager& sources_;
  bool colour_;
  TextBuffer out_{arena_};
  TextBuffer marks_{arena_};
  List<SourceLoc> trail_{arena_};
  SourceLoc lastIncluder_ = SourceLoc::None;
};

}  // namespace

std::string_view Diagnostics::render(bool colour) const {
  if (all_.empty()) return "";
  Renderer renderer(arena_, sources_, colour);
  for (const Diagnostic& diagnostic : all_) renderer.add(diagnostic);
  return renderer.text();
}

}  // namespace burnish
