#include "random_programs/environment.h"

#include <bit>

namespace burnish::test {
namespace {

using interpreter::kRegionBytes;
using interpreter::kRegionWords;

constexpr uint32_t kUniformRegion = 2;
constexpr uint32_t kFirstRareRegion = 4;
constexpr uint32_t kFirstHeap = interpreter::kPushConstantRegion + 1;
constexpr uint32_t kHeaps = 5;
constexpr uint32_t kHeapWords = 4 + 4 * interpreter::kLanes;
constexpr uint32_t kInputIntegers = 8;  // which four floats follow
constexpr uint32_t kInputWords = kInputIntegers + 4;

uint32_t anyInteger(Random& random) {
  return random.percent(20) ? random.word() : random.between(-4, 11);
}

uint32_t anyFloat(Random& random) {
  return std::bit_cast<uint32_t>(static_cast<float>(random.between(-20, 20)) / 4);
}

}  // namespace

interpreter::Environment makeEnvironment(Random& random, uint32_t lanes) {
  interpreter::Environment environment{lanes, static_cast<uint32_t>(random.between(2, 9))};
  const auto word = [&](uint32_t region, uint32_t index) -> uint32_t& {
    return environment.memory[region * kRegionWords + index].bits;
  };
  for (uint32_t i = 0; i < kInputWords; ++i) {
    word(kDataRegion, i) = word(kUniformRegion, i) = i < kInputIntegers ? anyInteger(random) : anyFloat(random);
  }
  for (uint32_t region = kFirstRareRegion; region < kFirstHeap + kHeaps; ++region) {
    for (uint32_t i = 0; i < kHeapWords; ++i) word(region, i) = anyInteger(random);
  }

  // `push.second` and each `next` point to one of the first two heaps, so references may alias.
  const auto point = [&](uint32_t region, uint32_t reference, uint32_t heap) {
    word(region, 2 * reference) = (kFirstHeap + heap) * kRegionBytes;
    word(region, 2 * reference + 1) = 0;
  };
  for (uint32_t heap = 0; heap < kHeaps; ++heap) {
    point(interpreter::kPushConstantRegion, heap, heap == 1 ? random.below(2) : heap);
    point(kFirstHeap + heap, 0, random.below(2));
  }

  // Location 0 has integers, of which the first is the lane, and location 1 has floats.
  for (uint32_t key = 0; key < 8; ++key) {
    for (uint32_t lane = 0; lane < interpreter::kLanes; ++lane) {
      environment.inputs[key][lane].bits = key == 0 ? lane : key < 4 ? anyInteger(random) : anyFloat(random);
    }
  }
  return environment;
}

ComputeInput computeInputOf(const interpreter::Environment& environment) {
  ComputeInput input{.specializations = {{0, environment.specialization}}};
  for (uint32_t i = 0; i < kInputWords; ++i)
    input.words.push_back(environment.memory[kDataRegion * kRegionWords + i].bits);
  return input;
}

}  // namespace burnish::test
