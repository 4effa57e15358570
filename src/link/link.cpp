#include "link/link.h"

namespace burnish::link {

Linked linkStages(Arena&, std::span<ir::Module* const> stages, const Options& options, Diagnostics&) {
  for (ir::Module* module : stages) opt::optimize(*module, options.optimizer);
  return {.succeeded = true};
}

std::string_view formatReport(Arena&, const Linked&) {
  return {};
}

void eliminateDeadIo(ir::Module&) {}

}  // namespace burnish::link
