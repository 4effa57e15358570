#include "random_programs/differences.h"

#include <bit>

#include "random_programs/environment.h"
#include "support/text.h"

namespace burnish::test {
namespace {

using interpreter::Cell;
using interpreter::Doubt;
using interpreter::kLanes;
using interpreter::kRegionWords;

// glslang loses `nonuniformEXT` in some expressions, and then these.
bool servesNonUniform(uint32_t capability) {
  return capability == spv::CapabilityShaderNonUniform ||
         capability == spv::CapabilitySampledImageArrayNonUniformIndexing ||
         capability == spv::CapabilityStorageBufferArrayNonUniformIndexing;
}

template <typename Name>
void compareCells(Cell actual, Cell expected, const Name& name) {
  if (expected.doubt != Doubt::None) return;
  if (actual.doubt != Doubt::None) throw Failure{concat("a result is ", describe(actual.doubt)), name()};
  if (actual.bits != expected.bits)
    throw Failure{"differs", concat(name(), " is ", actual.bits, ", not ", expected.bits)};
}

}  // namespace

bool isCertain(const interpreter::Outcome& outcome, std::string& why) {
  Doubt doubt = Doubt::None;
  for (const Cell cell : outcome.memory) doubt = std::max(doubt, cell.doubt);
  for (const auto& [key, cells] : outcome.outputs) {
    for (const Cell cell : cells) doubt = std::max(doubt, cell.doubt);
  }
  why = concat("a result is ", describe(doubt));
  return doubt == Doubt::None;
}

void compareDemands(const interpreter::Module& actual, const interpreter::Module& expected) {
  for (const uint32_t capability : actual.capabilities) {
    if (expected.capabilities.contains(capability) || servesNonUniform(capability)) continue;
    throw Failure{"needs another capability", concat(capability)};
  }
  for (const std::string& extension : actual.extensions) {
    if (expected.extensions.contains(extension) || extension == "SPV_EXT_descriptor_indexing") continue;
    throw Failure{"needs another extension", extension};
  }
  if (actual.relaxesPrecision && !expected.relaxesPrecision) throw Failure{"invents RelaxedPrecision"};
}

void compareTraces(const interpreter::Outcome& actual, const interpreter::Outcome& expected) {
  if (!actual.unmarkedDivergence.empty()) throw Failure{"descriptors diverge unmarked", actual.unmarkedDivergence};
  if (actual.discarded != expected.discarded) {
    throw Failure{"discards other invocations", concat("mask ", actual.discarded, ", not ", expected.discarded)};
  }
  for (uint32_t lane = 0; lane < kLanes; ++lane) {
    const interpreter::Trace& got = actual.traces[lane];
    const interpreter::Trace& wanted = expected.traces[lane];
    const auto forbid = [lane](uint32_t regions, const char* kind) {
      if (regions != 0) throw Failure{kind, concat("region ", std::countr_zero(regions), " in lane ", lane)};
    };
    forbid(got.regions & ~wanted.regions & kRareRegions, "touches another descriptor");
    forbid(got.incoherentRegions & ~wanted.incoherentRegions & kRareRegions, "loses coherence");
    if (got.events != wanted.events) {
      throw Failure{"has other barriers or volatile accesses",
                    concat(got.events.size(), " against ", wanted.events.size(), " in lane ", lane)};
    }
  }
}

void compareResults(const interpreter::Outcome& actual, const interpreter::Outcome& expected, bool feedsStage) {
  for (size_t i = 0; i < expected.memory.size(); ++i) {
    if (i / kRegionWords == kDataRegion) continue;
    compareCells(actual.memory[i], expected.memory[i],
                 [i] { return concat("word ", i % kRegionWords, " of region ", i / kRegionWords); });
  }
  for (const auto& output : expected.outputs) {
    const uint32_t key = output.first;
    if (feedsStage && key / 4 != interpreter::kPositionLocation) continue;
    const auto found = actual.outputs.find(key);
    for (uint32_t lane = 0; lane < kLanes; ++lane) {
      // An output that no invocation lives to write need not be declared.
      const bool isDiscarded = (expected.discarded >> lane & 1) != 0;
      const Cell missing{0, isDiscarded ? Doubt::None : Doubt::Undefined};
      compareCells(found != actual.outputs.end() ? found->second[lane] : missing, output.second[lane],
                   [=] { return concat("component ", key % 4, " of location ", key / 4, " in lane ", lane); });
    }
  }
}

}  // namespace burnish::test
