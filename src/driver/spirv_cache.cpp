#include "driver/spirv_cache.h"

#include <memory>

#include "support/format.h"

namespace burnish::driver {

struct SpirvCache::Entry {
  Arena arena;
  spirv::ReadOptions options;
  std::span<ir::Module* const> modules;
};

std::span<ir::Module* const> SpirvCache::read(Arena& arena, std::string_view bytes, const spirv::ReadOptions& options) {
  // Source locations belong to one compilation.
  if (options.debugSources != nullptr) return spirv::readModule(arena, bytes, options);
  const Entry* entry = entry_.load();
  if (entry == nullptr) {
    auto made = std::make_unique<Entry>();
    made->options = options;
    try {
      made->modules = spirv::readModule(made->arena, bytes, options);
    } catch (spirv::Refusal& refusal) {
      refusal.reason = arena.copy(refusal.reason);
      throw;
    } catch (InternalError& error) {
      error.what = format(arena, "{}", error.what).data();
      throw;
    }
    // Of two threads that get here together, the later drops its work.
    if (entry_.compare_exchange_strong(entry, made.get())) entry = made.release();
  }
  if (entry->options != options) return spirv::readModule(arena, bytes, options);
  List<ir::Module*> copies(arena);
  for (const ir::Module* module : entry->modules) {
    copies.push(new (arena.allocate<ir::Module>(1)) ir::Module(arena, *module));
  }
  return copies.span();
}

SpirvCache::~SpirvCache() {
  delete entry_.load();
}

}  // namespace burnish::driver
