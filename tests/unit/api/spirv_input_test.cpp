#include <gtest/gtest.h>

#include <bit>
#include <random>
#include <thread>

#include "api/client/handles.h"
#include "support/compute_device.h"
#include "support/expect_spirv.h"

namespace burnish::test {
namespace {

constexpr std::string_view kWeightedSum = R"(#version 450
layout(local_size_x_id = 3) in;
layout(constant_id = 0) const int kCount = 2;
layout(constant_id = 1) const float kWeight = 1.0;
layout(constant_id = 2) const bool kNegates = false;
layout(std430, binding = 0) buffer Result { float total; };
layout(std430, binding = 1) buffer Input { int values[]; };
struct Term { float value; ivec2 from; };
float weighted(Term term) {
  switch (term.from.x) {
    case 0: return term.value;
    case 1: term.value += 1.0;
    default: return term.value * kWeight;
  }
}
void main() {
  Term terms[kCount];
  for (int i = 0; i < kCount; ++i) terms[i] = Term(float(values[i]), ivec2(i));
  float sum = 0.0;
  for (int i = 0; i < kCount; ++i) {
    if (terms[i].value < 0.0) continue;
    sum += weighted(terms[i]);
  }
  total = kNegates ? -sum : sum;
})";

std::string_view bytesIn(const ResultHandle& result) {
  return {static_cast<const char*>(burnish_result_data(result.get())), burnish_result_size(result.get())};
}

class SpirvInput : public testing::Test {
 protected:
  ResultHandle compile(std::string_view text, burnish_optimization level) {
    burnish_options_set(options.get(), BURNISH_OPTION_OPTIMIZATION, level);
    const burnish_source source = {"shader", text.data(), text.size(), BURNISH_STAGE_COMPUTE};
    return ResultHandle(burnish_compile(compiler.get(), options.get(), &source, BURNISH_OUTPUT_SPIRV));
  }

  ResultHandle specialize(const ResultHandle& module, const std::vector<burnish_constant>& constants) const {
    const CompilerHandle own(burnish_compiler_create());
    return ResultHandle(burnish_specialize(own.get(), options.get(), module.get(), constants.data(), constants.size()));
  }

  CompilerHandle compiler{burnish_compiler_create()};
  OptionsHandle options{burnish_options_create()};
};

TEST_F(SpirvInput, IsReadOnceAndSpecializedFromManyThreads) {
  const ResultHandle module = compile(bytesIn(compile(kWeightedSum, BURNISH_OPTIMIZE_NONE)), BURNISH_OPTIMIZE_SPEED);
  const std::vector<burnish_constant> constants = {{0, 3}, {1, std::bit_cast<uint32_t>(0.5F)}, {2, 2}, {99, 1}};
  ResultHandle results[4];
  {
    std::vector<std::jthread> threads;
    for (ResultHandle& result : results) threads.emplace_back([&] { result = specialize(module, constants); });
  }
  ASSERT_STREQ(burnish_result_messages(results[0].get()), "");
  for (const ResultHandle& result : results) EXPECT_EQ(bytesIn(result), bytesIn(results[0]));
  // A copy of the kept IR must give what reading the words gives, and leave nothing behind for the next.
  burnish_options_set(options.get(), BURNISH_OPTION_FREEZE_CONSTANTS, 1);
  EXPECT_EQ(bytesIn(specialize(module, {})), bytesIn(compile(bytesIn(module), BURNISH_OPTIMIZE_SPEED)));
  EXPECT_EQ(burnish_result_status(specialize(module, {{0, 0}}).get()), BURNISH_ERROR_SOURCE);
  EXPECT_EQ(burnish_result_status(specialize(ResultHandle(), {}).get()), BURNISH_ERROR_ARGUMENT);

  const Words frozen = toWords(bytesIn(results[0]));
  EXPECT_VALID_SPIRV(frozen);
  // Whatever the pipeline asks for, the constants are frozen.
  const ComputeInput input = {{10, 19, 8}, {{0, 1}, {2, 0}}};
  try {
    ComputeDevice device;
    EXPECT_EQ(std::bit_cast<float>(device.run(frozen, input)[0]), -24.0F);
    EXPECT_EQ(std::bit_cast<float>(device.run(toWords(bytesIn(specialize(module, {}))), input)[0]), 30.0F);
  } catch (const MissingTool& missing) {
    if (!maySkip()) throw;
    GTEST_SKIP() << missing.what();
  }
}

// In a checked build, the verifier also sees every module that the reader lets through.
TEST_F(SpirvInput, DamageIsRefusedOrHarmless) {
  std::mt19937 random(1);
  for (const burnish_optimization level : {BURNISH_OPTIMIZE_NONE, BURNISH_OPTIMIZE_SPEED}) {
    const Words intact = toWords(bytesIn(compile(kWeightedSum, level)));
    size_t accepted = 0;
    for (size_t at = 1; at < intact.size(); ++at) {
      Words damaged = intact;
      damaged[at] = at % 3 == 0 ? intact[at] ^ 1U << random() % 32 : random() % intact[3];
      const ResultHandle result = compile(toBytes(damaged), BURNISH_OPTIMIZE_SPEED);
      const std::string messages = burnish_result_messages(result.get());
      if (burnish_result_status(result.get()) == BURNISH_OK) {
        ++accepted;
      } else {
        EXPECT_NE(messages.find("invalid SPIR-V: at word"), std::string::npos) << at << ": " << messages;
      }
      damaged.assign(intact.begin(), intact.begin() + static_cast<ptrdiff_t>(at));
      EXPECT_EQ(burnish_result_status(compile(toBytes(damaged), level).get()), BURNISH_ERROR_SOURCE) << at;
    }
    EXPECT_GT(accepted, 0U);
  }
}

}  // namespace
}  // namespace burnish::test
