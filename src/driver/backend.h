#pragma once

#include "driver/compile.h"

namespace burnish::driver {

struct Job;

// An output, as the steps of a compilation see it.
struct Backend {
  enum class Form : uint8_t {
    None,
    Spirv,  // As words or as assembly.
    Ir,
    Source,  // Text that another compiler reads. It keeps the names of values, `discard`, and each varying whole.
  };

  Form form = Form::None;
  // Fits `job.modules`, and the job's settings for the optimizer, to what the output can express. May be null.
  void (*prepare)(Job& job) = nullptr;
  std::span<const std::string_view> passes;  // The names of those that `write` runs.
  bool takesInterfaceApart = false;          // So reflection must come first.
  // Legalizes `job.modules`, and gives the product of each its data. May be null.
  void (*write)(Job& job, std::span<Product> products) = nullptr;
};

// In the order of Output.
std::span<const Backend> backends();

}  // namespace burnish::driver
