#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "glsl/language/extensions.h"
#include "glsl/preprocess/token.h"
#include "support/arena.h"
#include "support/diagnostics.h"
#include "support/interner.h"
#include "support/source_manager.h"
#include "support/target.h"

namespace burnish::glsl {

struct IncludeRequest {
  std::string_view name;         // With forward slashes. Followed by a NUL, as are the other strings.
  std::string_view includer;     // The name of the file that holds the directive.
  bool isAngled;                 // <name> and not "name".
  uint32_t depth;                // 1 for a directive in the main file.
  std::string_view writtenName;  // With any backslashes as they stand.
};

// The strings are copied at once: they need only last until the next call of the handler, or the compilation's end.
struct IncludeResult {
  bool found = false;
  std::string_view name;  // Identifies the file, for diagnostics, nested includes and `#pragma once`.
  std::string_view text;  // When not found: the reason, or nothing.
};

class IncludeHandler {
 public:
  virtual IncludeResult open(const IncludeRequest& request) = 0;

 protected:
  ~IncludeHandler() = default;
};

// `#define name value`. The name may have a parameter list.
struct MacroDefinition {
  std::string_view name;
  std::string_view value;
  bool isBoolean = false;  // The value is `true` or `false`, and means that in #if too.
};

struct PreprocessOptions {
  std::span<const MacroDefinition> macros;
  std::string_view preamble;  // Read after those, as if it followed #version.
  IncludeHandler* includes = nullptr;
  std::optional<LanguageVersion> forcedVersion;  // -std=, which wins over #version.
  bool warnsOfForcedVersion = true;
  LanguageVersion defaultVersion;                    // For a shader without #version.
  std::optional<Stage> stage;                        // Defines GL_VERTEX_SHADER or its like.
  bool isStageForced = false;                        // Else `#pragma shader_stage` changes those macros.
  Environment environment = Environment::Vulkan1_0;  // Its dialect decides which macros are predefined.
};

// An #extension, or a #pragma that means something. Only its syntax has been checked.
struct Directive {
  enum class Kind : uint8_t {
    Extension,
    InvariantAll,
    OptimizeOn,
    OptimizeOff,
    DebugOn,
    DebugOff,
    UseStorageBuffer,
    UseVulkanMemoryModel,
    WideIndexing,
    PromoteIndices,
    Unroll,
    DontUnroll,
  };

  Kind kind;
  ExtensionBehavior behavior;  // Of an extension.
  NameId name;                 // Of an extension; may be `all`, and then the behavior is Disable or Warn.
  uint32_t tokenIndex;         // The directive stands just before this token.
  SourceRange range;           // The name of the extension or the pragma.
};

struct Preprocessed {
  std::span<const Token> tokens;  // Ends with kEndTokens of EndOfFile, so that looking ahead needs no bounds check.
  std::span<const Directive> directives;   // In order. They are kept apart so that the grammar need not allow for them.
  LanguageVersion version;                 // One that exists; whether the target accepts it is for the caller to say.
  SourceLoc versionLoc = SourceLoc::None;  // None without a #version line.
  std::optional<Stage> stage;              // From `#pragma shader_stage`.

  static constexpr uint32_t kEndTokens = 4;
};

// What all parts of one compilation share.
struct TextContext {
  Arena& arena;
  SourceManager& sources;
  Interner& names;
  Diagnostics& diagnostics;
};

// Preprocesses a whole shader, whose text is added to `context.sources` as its first file. Every name in the result
// is interned by then. After an error the tokens are well formed but not worth parsing. May throw FatalError.
Preprocessed preprocess(const TextContext& context, std::string_view fileName, std::string_view text,
                        const PreprocessOptions& options);

// The same, as text that compiles again with each token on its original line (-E).
std::string_view preprocessToText(const TextContext& context, std::string_view fileName, std::string_view text,
                                  const PreprocessOptions& options);

// A token as it was written.
std::string_view spell(const TextContext& context, const Token& token);

}  // namespace burnish::glsl
