// Shapes whose Phis would number the product of their branches and their variables.
#include <gtest/gtest.h>

#include "../ir/test_module.h"
#include "opt/optimizer.h"
#include "spirv/write/passes.h"

namespace burnish::opt {
namespace {

// `piece` once for each number, which replaces every '#'.
std::string each(uint32_t count, std::string_view piece) {
  std::string text;
  for (uint32_t i = 0; i < count; ++i) {
    for (const char c : piece) text += c == '#' ? std::to_string(i) : std::string(1, c);
  }
  return text;
}

// Counts all that the optimizer makes, whether it stays or not.
uint64_t wordsMade(const std::string& functions) {
  ir::TestModule test(
      "%in: ptr<Input i32> = Variable [Flat, Location 0]\n%out: ptr<Output i32> = Variable [Location 0]\n"
      "entry Fragment @main \"main\"\n" +
      functions);
  optimize(test.module, {.level = Level::Speed});
  const Options options = {.level = Level::Speed};
  Pipeline pipeline(test.module, options);
  for (const Pass<>& pass : spirv::kPasses) run(pass, pipeline);
  uint64_t words = 0;
  for (uint32_t i = 0; i < test.module.bound(); ++i) words += 8 + test.module[static_cast<ir::ValueId>(i)].valueCount;
  return words;
}

std::string aroundVariables(uint32_t count, const std::string& code) {
  return "function @main \"main\" () {\n%k: i32 = Load %in\n" + each(count, "%v#: ptr<Function i32> = Variable\n") +
         code + each(count, "%l#: i32 = Load %v#; %a#: i32 = AtomicIAdd %out, 1u, 0u, %l#\n") + "Return\n}\n";
}

void expectLinear(uint32_t count, std::string (*shape)(uint32_t)) {
  EXPECT_LT(wordsMade(shape(4 * count)), 5 * wordsMade(shape(count)));
}

TEST(Growth, CasesWithVariablesOfTheirOwn) {
  expectLinear(400, [](uint32_t count) {
    return aroundVariables(
        count, "^s = Switch %k" + each(count, " case # { Store %v#, %k; Exit ^s }") + " case +Default { Exit ^s }\n");
  });
}

TEST(Growth, CasesThatFallThrough) {
  expectLinear(400, [](uint32_t count) {
    return aroundVariables(
        count, "^s = Switch %k" + each(count, " case # { Store %v#, %k; Next }") + " case +Default { Exit ^s }\n");
  });
}

TEST(Growth, BreaksAfterDifferentStores) {
  expectLinear(400, [](uint32_t count) {
    const std::string tests =
        each(count, "Store %v#, %k; %c#: bool = IEqual %k, #; ^i# = If %c# { Exit ^b } else { Exit ^i# }\n");
    return aroundVariables(count, "^b = Block {\n" + tests + "Exit ^b\n}\n");
  });
}

TEST(Growth, ReturnsInsideLoops) {
  expectLinear(100, [](uint32_t count) {
    const std::string loops = each(count, R"(^l# = Loop {
        %x#: i32 = Load %v; %y#: i32 = IMul %x#, %p; Store %v, %y#
        %c#: bool = IEqual %y#, #; ^i# = If %c# { ReturnValue %x# } else { Exit ^i# }
        %d#: bool = SLessThan %y#, #; ^j# = If %d# { Exit ^l# } else { Exit ^j# }
        Next
      }
    )");
    return "function @f (%p: i32): i32 {\n%v: ptr<Function i32> = Variable 1\n" + loops + "ReturnValue 0\n}\n" +
           "function @main \"main\" () { %k: i32 = Load %in; %r: i32 = FunctionCall @f %k; Store %out, %r; Return }\n";
  });
}

}  // namespace
}  // namespace burnish::opt
