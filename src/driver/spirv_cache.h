#pragma once

#include <atomic>
#include <span>
#include <string_view>

#include "spirv/read/reader.h"

namespace burnish::driver {

// Keeps the IR of one SPIR-V module, so that it is read once and then only copied. The first options that it is read
// with count. Any number of threads may call `read`.
class SpirvCache {
 public:
  ~SpirvCache();

  // As spirv::readModule. The modules point into the cache, which must outlive them.
  std::span<ir::Module* const> read(Arena& arena, std::string_view bytes, const spirv::ReadOptions& options);

 private:
  struct Entry;

  std::atomic<const Entry*> entry_ = nullptr;
};

}  // namespace burnish::driver
