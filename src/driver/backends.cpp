// One row for each output.

#include "driver/steps.h"
#include "glsl/write/passes.h"
#include "ir/text.h"
#include "spirv/write/passes.h"

namespace burnish::driver {
namespace {

void writeIr(Job& job, std::span<Product> products) {
  if (hasSeveralEntryPoints(job)) {
    job.diagnostics.fatal({}, "this output holds one entry point, and the module has {}; a link writes each apart",
                          job.modules.size());
  }
  for (uint32_t i = 0; i < products.size(); ++i) products[i].data = ir::print(*job.modules[i]);
}

constexpr auto kSpirvPasses = namesOf(spirv::kPasses);
constexpr auto kGlslPasses = namesOf(glsl::write::kPasses);

constexpr Backend kBackends[] = {
    {.form = Backend::Form::Spirv, .passes = kSpirvPasses, .write = writeSpirv},
    {.form = Backend::Form::Spirv, .passes = kSpirvPasses, .write = writeSpirv},  // As assembly.
    {},                                                                           // Preprocessed text never becomes IR.
    {.form = Backend::Form::Ir, .write = writeIr},
    {},  // Nothing.
    {.form = Backend::Form::Source,
     .prepare = prepareGlsl,
     .passes = kGlslPasses,
     .takesInterfaceApart = true,
     .write = writeGlsl},
};

static_assert(std::size(kBackends) == static_cast<size_t>(Output::Count));

}  // namespace

std::span<const Backend> backends() {
  return kBackends;
}

}  // namespace burnish::driver
