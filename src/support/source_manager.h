#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "support/arena.h"
#include "support/list.h"
#include "support/source_location.h"

namespace burnish {

enum class FileId : uint32_t { None = ~0U };

struct SourceFile {
  std::string_view name;  // Followed by a NUL.
  std::string_view text;  // Without a byte order mark, and followed by SourceManager::kPadding NULs.
  SourceLoc start;
  SourceLoc includedFrom;
  bool isGenerated;  // Text of the compiler's own making, such as the macros of the command line.
};

// A place as the user should be told of it: after #line, and outside every macro. Lines and columns count from 1.
struct SourcePosition {
  FileId file = FileId::None;  // The file that really holds the text.
  std::string_view fileName;   // Followed by a NUL.
  uint32_t line = 0;
  uint32_t column = 0;        // In bytes.
  uint32_t sourceNumber = 0;  // What `#line LINE NUMBER` last set.
};

// One use of a macro. The tokens of its body get the locations from `start` on, laid out as they are from `body` on.
struct MacroExpansion {
  SourceLoc start;
  SourceLoc body;
  SourceLoc use;
  SourceLoc macroName;  // In the #define; None for text that the preprocessor made.
};

// Owns all source text, and gives meaning to SourceLocs. Files fill the lower half of the address space and macro
// expansions the upper. Lines are counted when a position is first asked for.
class SourceManager {
 public:
  // Lets scanners read whole vectors at the end of a file.
  static constexpr uint32_t kPadding = 64;

  explicit SourceManager(Arena& arena) : arena_(arena) {}

  // Copies the name and the text. Gives FileId::None past limits::kSourceBytes.
  FileId addFile(std::string_view name, std::string_view text, SourceLoc includedFrom = SourceLoc::None);
  FileId addGeneratedFile(std::string_view name, std::string_view text);

  // In order of opening; a file that is included twice is listed twice.
  std::span<const SourceFile> files() const { return files_.span(); }
  const SourceFile& file(FileId id) const { return files_[id]; }

  // The line that starts at `from` has number `line`; what is not given stays as it was.
  // Calls for one file come in the order of its text.
  void renumberLines(SourceLoc from, uint32_t line, std::optional<uint32_t> sourceNumber,
                     std::optional<std::string_view> fileName);

  // Gives the start of `size` new locations, or None when the address space is full.
  SourceLoc addExpansion(SourceLoc body, uint32_t size, SourceLoc use, SourceLoc macroName) {
    if (size >= UINT32_MAX - indexOf(nextExpansion_)) return SourceLoc::None;
    expansions_.push({nextExpansion_, body, use, macroName});
    return std::exchange(nextExpansion_, nextExpansion_ + (size + 1));
  }

  static bool isInMacro(SourceLoc loc) { return loc >= kFirstExpansion; }
  const MacroExpansion& expansionOf(SourceLoc inMacro) const;

  // The use of the outermost macro that `loc` came from, or `loc` itself.
  SourceLoc useLoc(SourceLoc loc) const;

  // Where the characters of the token at `loc` are written.
  SourceLoc spellingLoc(SourceLoc loc) const;
  const char* spelling(SourceLoc loc) const;

  FileId fileOf(SourceLoc loc) const;

  // Logarithmic in the number of lines. SourceLoc::None gives line 0 of the first file.
  SourcePosition position(SourceLoc loc);

 private:
  static constexpr SourceLoc kFirstExpansion{1U << 31};

  struct Renumbering {
    SourceLoc from;
    uint32_t line;
    uint32_t sourceNumber;
    std::string_view fileName;
  };

  struct Lines {
    List<uint32_t> starts;
    List<Renumbering> renumberings;
  };

  Lines& linesOf(FileId id);
  uint32_t expansionIndex(SourceLoc inMacro) const;

  Arena& arena_;
  List<SourceFile, FileId> files_{arena_};
  List<Lines*, FileId> lines_{arena_};
  List<MacroExpansion> expansions_{arena_};
  mutable List<SourceLoc> outermostUses_{arena_};  // Of the first so many expansions; filled on demand.
  SourceLoc nextFile_{1};
  SourceLoc nextExpansion_ = kFirstExpansion;
};

}  // namespace burnish
