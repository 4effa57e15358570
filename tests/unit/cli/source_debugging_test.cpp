#include <cstring>
#include <map>
#include <set>
#include <vector>

#include "command_fixture.h"
#include "support/spirv_tools.h"

namespace burnish::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

constexpr const char* kSumOfSquares = R"(#version 450
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { mat2 turn; int values[]; } data;
int square(int side) {
  int area = side * side;
  return area + side;
}
void next(int index, out int result) {
  result = square(index) + 1;
}
void main() {
  int sum = 0;
  for (int i = 0; i < data.values[0]; ++i) {
    int term;
    next(i, term);
    sum += term;
  }
  { int sum = 7; data.values[2] = sum; }
  data.values[1] = sum;
})";

// What a debugger would read from a module.
class DebuggersView {
 public:
  explicit DebuggersView(const std::string& bytes) : words(bytes.size() / 4) {
    std::memcpy(words.data(), bytes.data(), bytes.size());
    for (size_t at = 5; at < words.size(); at += words[at] >> 16) read({&words[at], words[at] >> 16});
  }

  Words words;
  Words code;                       // The opcodes in functions, without those of debug information.
  std::string text;                 // Of all sources.
  std::set<std::string> variables;  // As "main/13/term:14", where 13 is the line of a block.
  std::vector<std::string> values;  // Each DebugValue, as "area = product".
  std::set<std::string> stacks;     // As "square:5 < main:15".

 private:
  enum : uint32_t {
    kOpUndef = 1,
    kOpString = 7,
    kOpLine = 8,
    kOpExtInst = 12,
    kOpConstant = 43,
    kOpFunction = 54,
    kOpIMul = 132,
    kOpPhi = 245
  };
  enum : uint32_t {
    kGlobalVariable = 18,
    kFunction = 20,
    kLexicalBlock = 21,
    kScope = 23,
    kInlinedAt = 25,
    kLocalVariable = 26,
    kDeclare = 28,
    kValue = 29,
    kSource = 35,
    kSourceContinued = 102,
    kLine = 103,
  };

  void read(std::span<const uint32_t> inst) {
    const uint32_t op = inst[0] & 0xFFFF;
    if (op == kOpString) names_[inst[1]] = reinterpret_cast<const char*>(&inst[2]);
    if (op == kOpConstant) names_[inst[2]] = std::to_string(inst[3]);
    if (op == kOpUndef) names_[inst[2]] = "gone";
    if (op == kOpIMul) names_[inst[2]] = "product";
    if (op == kOpPhi) names_[inst[2]] = "phi";
    if (op == kOpExtInst) return readDebug(inst[2], inst[4], inst.subspan(5));
    if (op == kOpFunction || (!code.empty() && op != kOpLine)) code.push_back(op);
  }

  void readDebug(uint32_t id, uint32_t op, std::span<const uint32_t> operands) {
    const auto name = [&](size_t index) { return index < operands.size() ? names_.at(operands[index]) : ""; };
    const auto calledFrom = [&](size_t index) { return index < operands.size() ? " < " + name(index) : ""; };
    const auto function = [&](size_t index) { return name(index).substr(0, name(index).find('/')); };
    switch (op) {
      case kSource: text += name(1); break;
      case kSourceContinued: text += name(0); break;
      case kFunction: names_[id] = name(0); break;
      case kLexicalBlock: names_[id] = name(3) + "/" + name(1); break;
      case kLocalVariable: names_[id] = name(5) + "/" + name(0) + ":" + name(3); break;
      case kInlinedAt: names_[id] = function(1) + ":" + name(0) + calledFrom(2); break;
      case kValue: {
        const size_t first = name(0).rfind('/') + 1;
        values.push_back(name(0).substr(first, name(0).find(':') - first) + " = " + names_[operands[1]]);
        [[fallthrough]];
      }
      case kGlobalVariable:
      case kDeclare: variables.insert(name(0)); break;
      case kScope:
        function_ = function(0);
        callers_ = calledFrom(1);
        break;
      case kLine: stacks.insert(function_ + ":" + name(1) + callers_); break;
      default: break;
    }
  }

  std::map<uint32_t, std::string> names_;
  std::string function_;
  std::string callers_;
};

class SourceDebugging : public Command {
 protected:
  void SetUp() override {
    Command::SetUp();
    write("s.comp", kSumOfSquares);
  }

  DebuggersView view(const std::string& command) const {
    output(command + " -o out.spv");
    DebuggersView result(read("out.spv"));
    EXPECT_EQ(validationError(result.words), "") << command;
    return result;
  }
};

TEST_F(SourceDebugging, EachVariableIsInItsScope) {
  EXPECT_THAT(view("burnish -gV s.comp").variables,
              testing::UnorderedElementsAre("data", "square/side:4", "square/area:5", "next/index:8", "next/result:8",
                                            "main/sum:12", "main/13/i:13", "main/13/term:14", "main/18/sum:18"));
}

TEST_F(SourceDebugging, InlinedCallsKeepTheirStack) {
  const DebuggersView optimized = view("burnish -O -gV s.comp");
  EXPECT_THAT(optimized.stacks, IsSupersetOf({"square:5 < next:9 < main:15", "next:9 < main:15", "main:16"}));
}

TEST_F(SourceDebugging, OptimizedVariablesHaveTheirValueOrAreGone) {
  // On each trip, the square of the trip before must be withdrawn until the new one is computed.
  EXPECT_THAT(view("burnish -O -gV s.comp").values,
              testing::ElementsAre("index = phi", "side = phi", "area = gone", "area = product", "sum = 7"));
}

TEST_F(SourceDebugging, EachInlinedCopyHasItsOwnValues) {
  write("c.comp", R"(#version 450
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { int values[]; };
void put(int slot) { values[slot] = 1; }
void main() {
  put(3);
  put(5);
})");
  EXPECT_THAT(view("burnish -O -gV c.comp").values, testing::ElementsAre("slot = 3", "slot = 5"));
}

TEST_F(SourceDebugging, AVariableThatNoSingleValueStandsForIsAbsent) {
  write("c.comp", R"(#version 450
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { ivec2 pair; int values[]; };
void put(int slot) { values[slot] = 1; }
void main() {
  int kept = values[9] * values[8];
  int unused = kept * 3;
  ivec2 halfUsed = ivec2(kept, values[7]) * pair;
  pair = halfUsed.xx;
  for (int i = 0; i < 2; ++i) {
    int unrolled = kept + i;
    values[i + 4] = unrolled;
    put(i);
  }
})");
  EXPECT_THAT(view("burnish -O -gV c.comp").variables, testing::ElementsAre("main/kept:6"));
}

TEST_F(SourceDebugging, AnInlinedDiscardKeepsItsStack) {
  write("d.frag", R"(#version 450
layout(location = 0) in float alpha;
void drop() { discard; }
void reject() { drop(); }
void main() { if (alpha < 0.5) reject(); })");
  const DebuggersView optimized = view("burnish -O -gV d.frag");
  EXPECT_THAT(optimized.stacks, Contains("drop:3 < reject:4 < main:5"));
  EXPECT_THAT(optimized.variables, testing::ElementsAre("alpha"));
}

TEST_F(SourceDebugging, TheCodeStaysTheSame) {
  for (const std::string level : {"-O0", "-O", "-Os"}) {
    EXPECT_EQ(view("burnish -gVS s.comp " + level).code, view("burnish s.comp " + level).code) << level;
  }
}

TEST_F(SourceDebugging, TheTextIsWholeAndHasItsIncludes) {
  const std::string header = "// " + std::string(300'000, 'x') + "\nvoid helper() {}\n";
  const std::string source = "#version 450\n#include \"long.h\"\nvoid main() { helper(); }\n";
  write("long.h", header);
  write("l.vert", source);
  EXPECT_TRUE(view("burnish -gVS l.vert").text == source + header);
  EXPECT_EQ(view("burnish -gV l.vert").text, "");
}

TEST_F(SourceDebugging, LinesAreThoseOfTheTextThatTheDebuggerShows) {
  write("l.vert", "#version 450\n#line 70\nvoid main() {}\n");
  EXPECT_THAT(view("burnish -gV l.vert").stacks, testing::ElementsAre("main:70"));
  EXPECT_THAT(view("burnish -gVS l.vert").stacks, testing::ElementsAre("main:3"));
}

TEST_F(SourceDebugging, TheStandInsTakeTheFlags) {
  EXPECT_EQ(view("\"$compat/glslang\" --quiet --target-env vulkan1.3 -gVS s.comp").text, kSumOfSquares);
  EXPECT_THAT(view("\"$compat/glslc\" -gV s.comp").variables, Contains("main/sum:12"));
  view("\"$compat/glslang\" --quiet -V -gVS -g0 s.comp");
  EXPECT_THAT(read("out.spv"), Not(HasSubstr("NonSemantic")));
}

TEST_F(SourceDebugging, WarnsWhereItCannotBeWritten) {
  expectFailure("burnish -Werror -gV --emit=glsl s.comp -o s.glsl", 1, "only when the output is SPIR-V");
  expectFailure("burnish s.comp -o s.spv && burnish -Werror -gV s.spv -o t.spv", 1, "only in GLSL");
}

}  // namespace
}  // namespace burnish::test
