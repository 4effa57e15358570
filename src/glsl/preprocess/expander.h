#pragma once

#include <cstdint>
#include <span>

#include "glsl/preprocess/lexer.h"
#include "glsl/preprocess/macro_table.h"
#include "support/list.h"
#include "support/text_buffer.h"

namespace burnish::glsl {

// Replaces macros as C++ does. Replacement text waits on a stack of frames while it is scanned again; a macro is not
// expanded while its frame is there, and a name that was met in that state is marked for good.
class Expander {
 public:
  Expander(const TextContext& context, MacroTable& macros) : context_(context), macros_(macros) {}

  // Appends what becomes of a macro's name that was read from `file`, where its arguments may follow.
  void expandInText(const Token& name, Lexer& file, List<Token>& out);

  // Appends the expansion of a directive's operands. In a condition, `defined X` becomes 0 or 1.
  void expandOperands(std::span<const Token> tokens, bool isCondition, List<Token>& out);

 private:
  using Buffer = List<Token>;

  struct Frame {
    const Token* next;
    const Token* end;
    Macro* macro;
    Buffer* buffer;       // Holds the tokens, unless they are a macro's own.
    uint32_t locShift;    // Takes a macro's own tokens to the locations of this expansion.
    uint8_t flagsToFlip;  // Gives the first token the spacing of the macro's name.
  };

  // The frames from `floor` up, and then the file if there is one.
  struct Input {
    uint32_t floor;
    Lexer* file;
  };

  struct Range {
    uint32_t begin = 0;
    uint32_t end = 0;
  };

  struct Argument {
    Range written;
    bool isOrdinary;  // Expansion would change nothing.
    Range expanded = {};
    bool isExpanded = false;
  };

  struct Call {
    Buffer* written;
    Buffer* expanded;
    uint32_t firstArgument;  // In `arguments_`.
  };

  void expandAlone(std::span<const Token> tokens, Buffer& out);
  void drain(Input input, Buffer& out);
  bool hasFrames(Input input);
  Token take();
  Token read(Input input);
  bool isOrdinary(const Token& token);
  Macro* expandableMacro(Token& token);
  Token evaluateDefined(const Token& keyword, Input input);

  void replace(const Token& name, Macro& macro, Input input, Buffer& out);
  bool isLeftParenNext(Input input);
  void replaceCall(const Token& name, Macro& macro, Input input);
  bool readArguments(const Token& name, const Macro& macro, Input input, const Call& call);
  void substitute(const Token& name, Macro& macro, const Call& call);
  std::span<const Token> argument(const Call& call, const Token& parameter, bool wantsExpanded);
  void pushFrame(const Token& name, Macro& macro, std::span<const Token> tokens, Buffer* buffer, uint32_t locShift);
  uint32_t locShiftFor(const Token& name, const Macro& macro);

  Token predefinedValue(const Token& name, const Macro& macro);
  Token stringify(std::span<const Token> tokens, const Token& hash);
  bool paste(Token& left, const Token& right);
  Token lexScratch(const Token& origin);

  Buffer* acquireBuffer();
  void charge(size_t tokens);
  [[noreturn]] void reportTooMuchWork();

  const TextContext& context_;
  MacroTable& macros_;
  List<Frame> frames_{context_.arena};
  List<Argument> arguments_{context_.arena};
  List<Buffer*> spareBuffers_{context_.arena};
  TextBuffer scratch_{context_.arena};
  NameId definedName_ = NameId::None;  // None outside a condition.
  SourceLoc outermostUse_ = SourceLoc::None;
  SourceLoc endOfUse_ = SourceLoc::None;  // As far as the text is read, which a __LINE__ in a macro's body gives.
  uint32_t argumentDepth_ = 0;
  size_t work_ = 0;
};

}  // namespace burnish::glsl
