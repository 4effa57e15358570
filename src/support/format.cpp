#include "support/format.h"

#define FMT_HEADER_ONLY
#include <fmt/args.h>
#include <fmt/format.h>

#include "support/check.h"
#include "support/text_buffer.h"

namespace burnish {

std::string_view formatList(Arena& arena, const char* pattern, FormatArguments arguments) {
  fmt::dynamic_format_arg_store<fmt::format_context> store;
  for (const FormatArgument& argument : arguments) {
    switch (argument.kind) {
      case FormatArgument::Kind::Text:
        store.push_back(argument.text.empty() ? "" : fmt::string_view(argument.text));
        break;
      case FormatArgument::Kind::Signed: store.push_back(argument.signedValue); break;
      case FormatArgument::Kind::Unsigned: store.push_back(argument.unsignedValue); break;
      case FormatArgument::Kind::Real: store.push_back(argument.real); break;
    }
  }
  fmt::memory_buffer text;
  try {
    fmt::vformat_to(fmt::appender(text), fmt::string_view(pattern), fmt::format_args(store));
  } catch (const fmt::format_error&) {
    throw InternalError{"a message does not match its arguments"};
  }
  return copyTerminated(arena, {text.data(), text.size()});
}

}  // namespace burnish
