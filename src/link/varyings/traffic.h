#pragma once

#include "link/varyings/side.h"
#include "opt/optimizer.h"

// What passes through each leaf of a stage's outputs, lane by lane.
namespace burnish::link::varyings {

// One store to one lane. Equal `value` and `part` mean equal bits; a constant is a scalar Constant.
struct Write {
  uint32_t run;
  ValueId vertex;
  ValueId value;
  uint32_t part;
  uint32_t earlier;  // The write to the same lane before this, or kNone.
};

struct LeafTraffic {
  uint8_t read = 0;               // The lanes that the next stage needs.
  uint8_t readBack = 0;           // Those that their own stage needs.
  uint8_t unwritten = 0;          // Those that some path may pass on without a value.
  uint8_t indexedDimensions = 0;  // Those that either stage indexes at run time.
  bool isWrittenAtRunTimeIndex = false;
  bool feedsInvariant = false;  // The next stage computes an invariant output from it.
  uint32_t lastWrite[ir::kMaxLanes] = {kNone, kNone, kNone, kNone};

  uint32_t needed() const { return read | readBack; }
};

struct Traffic {
  std::span<LeafTraffic> leaves;
  std::span<const Write> writes;
};

// The sides must be matched and their modules optimized. `inputs` is null after the last stage.
Traffic findTraffic(Side& outputs, Side* inputs, opt::Level level);

// unwritten.cpp. Sets LeafTraffic::unwritten.
void findUnwritten(const Side& outputs, std::span<LeafTraffic> traffic);

}  // namespace burnish::link::varyings
