#include "link/varyings/ledger.h"

#include <algorithm>

#include "support/format.h"
#include "support/text_buffer.h"

namespace burnish::link::varyings {

Ledger::Ledger(Side& outputs, std::string_view reader)
    : module_(outputs.module), reader_(reader), locationsBefore_(outputs.countLocations()), entries_(module_.arena) {
  for (uint32_t i = 0; i < outputs.leaves.size(); ++i) {
    const Leaf& leaf = outputs.leaves[i];
    const Varying& varying = outputs.varyings[leaf.varying];
    const std::string_view name = outputs.nameOf(i);
    for (uint32_t lane = 0; lane < leaf.lanes(); ++lane) {
      const uint32_t component = leaf.component + lane * leaf.laneWidth();
      const uint32_t location = varying.hasLocation ? leaf.location + component / kComponents : kNoLocation;
      entries_.push({outputs.nameOf(varying), name, leaf.varying, i, location, component % kComponents,
                     varying.variable, i - varying.firstLeaf, lane, location, component % kComponents});
    }
  }
}

void Ledger::keepAll(const char* why) {
  for (Entry& entry : entries_) {
    if (entry.fate == Fate::Kept) entry.why = why;
  }
}

std::string_view Ledger::whyKept(const LeafTraffic& traffic, uint32_t lane) const {
  if ((traffic.read >> lane & 1) != 0) return format(module_.arena, "the {} shader reads it", reader_);
  if ((traffic.readBack >> lane & 1) != 0) return "its own stage reads it back";
  return traffic.indexedDimensions != 0 ? "its array is indexed at run time" : "the rest of its variable is needed";
}

void Ledger::record(const Boundary& boundary, const Plan& plan) {
  for (Entry& entry : entries_) {
    if (entry.variable == ValueId::None) continue;
    const uint32_t index = boundary.outputs.varyingOf(entry.variable);
    if (index == kNone) {
      entry.variable = ValueId::None;
      entry.fate = Fate::Removed;
      entry.why = "it is never written";
      continue;
    }
    const Varying& varying = boundary.outputs.varyings[index];
    const VariablePlan& variable = plan.outputs[index];
    const uint32_t leaf = varying.firstLeaf + entry.leaf;
    if (variable.treatment == Treatment::Rebuilt) {
      recordRebuilt(entry, boundary, plan, leaf);
      continue;
    }
    entry.location += variable.shift;
    const LeafTraffic& traffic = boundary.traffic.leaves[leaf];
    const bool isUnneeded = (traffic.needed() >> entry.lane & 1) == 0;
    entry.why = varying.required != nullptr ? varying.required
                : isUnneeded && variable.why != nullptr
                    ? format(module_.arena, "its variable stays whole: {}", variable.why)
                    : whyKept(traffic, entry.lane);
  }
}

void Ledger::recordRebuilt(Entry& entry, const Boundary& boundary, const Plan& plan, uint32_t leaf) const {
  const Piece& piece = plan.pieces[plan.pieceOfLeaf[leaf]];
  const Leaf& element = boundary.outputs.leaves[leaf];
  const LeafTraffic& traffic = boundary.traffic.leaves[leaf];
  const LanePlan& lane = piece.lanes[entry.lane];
  entry.variable = ValueId::None;
  if (lane.fate == Fate::Folded && (traffic.read >> entry.lane & 1) != 0) {
    entry.fate = Fate::Folded;
    entry.why = lane.isWritten ? "it is constant" : "it is never written, and reads as zero";
  } else if (lane.fate == Fate::Removed || lane.fate == Fate::Folded || !piece.holds(element)) {
    entry.fate = Fate::Removed;
    entry.why = reader_.empty() ? "no stage follows" : format(module_.arena, "the {} shader does not read it", reader_);
  } else if (lane.fate == Fate::Merged) {
    const auto holdsOriginal = [&](const Piece& other) {
      return std::any_of(other.lanes, other.lanes + ir::kMaxLanes, [&](auto& each) { return &each == lane.original; });
    };
    entry.fate = Fate::Merged;
    entry.why = format(module_.arena, "'{}' holds the same value",
                       boundary.outputs.nameOf(std::ranges::find_if(plan.pieces, holdsOriginal)->leaf));
  } else {
    const NewVarying& target = plan.targets[lane.target];
    entry.why = whyKept(traffic, entry.lane);
    entry.variable = target.output;
    entry.leaf = 0;
    for (uint32_t i = 0; i < kMostDimensions; ++i) {
      if ((piece.indexedDimensions >> i & 1) != 0) entry.leaf = entry.leaf * piece.lengths[i] + element.index[i];
    }
    entry.lane = lane.lane;
    entry.location = target.location + entry.leaf;
    entry.component = target.component + lane.lane * element.laneWidth();
  }
}

VaryingReport Ledger::rowOf(const Entry& entry) const {
  VaryingReport row = {module_.entry.stage, entry.leafName, entry.firstLocation, entry.fate, entry.why};
  if (entry.fate == Fate::Kept && entry.location != entry.firstLocation) {
    row.fate = Fate::Moved;
    row.why = format(module_.arena, "packed into location {}", entry.location);
  } else if (entry.fate == Fate::Kept && entry.component != entry.firstComponent) {
    row.fate = Fate::Moved;
    row.why = "packed into other components";
  }
  return row;
}

// One row for the variable where that tells all; else one for each leaf, or for each group of its lanes.
void Ledger::reportVariable(std::span<const Entry> entries, List<VaryingReport>& rows) const {
  const std::span<VaryingReport> each = module_.arena.filled<VaryingReport>(entries.size());
  for (size_t i = 0; i < entries.size(); ++i) each[i] = rowOf(entries[i]);
  const auto agree = [](const VaryingReport& a, const VaryingReport& b) { return a.fate == b.fate && a.why == b.why; };
  if (std::ranges::all_of(each, [&](const VaryingReport& row) { return agree(row, each[0]); })) {
    each[0].name = entries[0].variableName;
    rows.push(each[0]);
    return;
  }
  for (size_t first = 0, end = 0; first < entries.size(); first = end) {
    while (end < entries.size() && entries[end].firstLeaf == entries[first].firstLeaf) ++end;
    uint32_t done = 0;
    for (size_t i = first; i < end; ++i) {
      if ((done >> (i - first) & 1) != 0) continue;
      TextBuffer swizzle(module_.arena);
      for (size_t j = i; j < end; ++j) {
        if (!agree(each[i], each[j])) continue;
        swizzle << "xyzw"[j - first];
        done |= 1U << (j - first);
      }
      VaryingReport row = each[i];
      if (swizzle.size() < end - first) row.name = format(module_.arena, "{}.{}", row.name, swizzle.text());
      rows.push(row);
    }
  }
}

void Ledger::report(List<VaryingReport>& rows, List<LocationCount>& counts) const {
  for (uint32_t first = 0, end = 0; first < entries_.size(); first = end) {
    while (end < entries_.size() && entries_[end].firstVarying == entries_[first].firstVarying) ++end;
    reportVariable(entries_.span(first).first(end - first), rows);
  }
  counts.push({module_.entry.stage, locationsBefore_, Side(module_, StorageClass::Output).countLocations()});
}

}  // namespace burnish::link::varyings
