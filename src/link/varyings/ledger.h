#pragma once

#include "link/varyings/plan.h"

namespace burnish::link::varyings {

// Follows each component of one stage's outputs through all the rewrites, for the report.
class Ledger {
 public:
  // Before anything has changed. `reader` is the next stage's name, or empty.
  Ledger(Side& outputs, std::string_view reader);

  // After `rewrite`.
  void record(const Boundary& boundary, const Plan& plan);
  // Where nothing may change.
  void keepAll(const char* why);

  void report(List<VaryingReport>& rows, List<LocationCount>& counts) const;

 private:
  struct Entry {
    std::string_view variableName;
    std::string_view leafName;
    uint32_t firstVarying;  // The `first` fields say what it was at the start.
    uint32_t firstLeaf;
    uint32_t firstLocation;
    uint32_t firstComponent;
    ValueId variable;  // Where it is now; None once it is gone.
    uint32_t leaf;     // Within the variable.
    uint32_t lane;
    uint32_t location;
    uint32_t component;
    Fate fate = Fate::Kept;
    std::string_view why;
  };

  void recordRebuilt(Entry& entry, const Boundary& boundary, const Plan& plan, uint32_t leaf) const;
  std::string_view whyKept(const LeafTraffic& traffic, uint32_t lane) const;
  VaryingReport rowOf(const Entry& entry) const;
  void reportVariable(std::span<const Entry> entries, List<VaryingReport>& rows) const;

  Module& module_;
  std::string_view reader_;
  uint32_t locationsBefore_;
  List<Entry> entries_;
};

}  // namespace burnish::link::varyings
