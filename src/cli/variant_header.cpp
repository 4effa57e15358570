#include "cli/variant_header.h"

#include <map>
#include <set>

#include "cli/outputs.h"
#include "cli/paths.h"

namespace burnish::cli {
namespace {

// In these two, @ stands for the header's name.
constexpr std::string_view kHeaderStart = R"(/* Written by burnish batch. Call @_find. */
#ifndef @_included
#define @_included

#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct @_module {
  const uint32_t* words; /* SPIR-V, or null. */
  const char* text;      /* Any other output, followed by a zero, or null. */
  size_t size;           /* In bytes. */
} @_module;

typedef struct @_macro {
  const char* name;
  const char* const* values; /* A null one leaves the macro undefined. */
  size_t value_count;
} @_macro;

typedef struct @_shader {
  const char* name;
  const @_macro* macros;
  size_t macro_count;
  const @_module* const* variants; /* One for each combination of values. The last macro changes fastest. */
} @_shader;

)";

constexpr std::string_view kHeaderEnd = R"(
static inline const @_module* @_variant(const @_shader* shader, const char* const* settings) {
  size_t count = 0, used = 0, variant = 0, m, i;
  while (settings && settings[count]) ++count;
  for (m = 0; m < shader->macro_count; ++m) {
    const @_macro* macro = &shader->macros[m];
    const size_t length = strlen(macro->name);
    const char* value = NULL;
    for (i = 0; i < count && !value; ++i) {
      if (strncmp(settings[i], macro->name, length) == 0 && settings[i][length] == '=') value = settings[i] + length + 1;
    }
    if (value) ++used;
    for (i = 0; i < macro->value_count; ++i) {
      if (value && macro->values[i] ? strcmp(value, macro->values[i]) == 0 : value == macro->values[i]) break;
    }
    if (i == macro->value_count) return NULL;
    variant = variant * macro->value_count + i;
  }
  return used == count ? shader->variants[variant] : NULL;
}

/* `name` is an output as the manifest writes it. `settings` is null, or holds "MACRO=VALUE" for each macro that the
 * variant defines, in any order, and then a null pointer. Returns null if there is no such variant. */
static inline const @_module* @_find(const char* name, const char* const* settings) {
  const @_shader* shader;
  for (shader = @_shaders; shader->name; ++shader) {
    const @_module* found = strcmp(shader->name, name) == 0 ? @_variant(shader, settings) : NULL;
    if (found) return found;
  }
  return NULL;
}

#endif
)";

// The longest string literal that every C compiler must take.
constexpr size_t kLongestLiteral = 4095;

std::string identifierAfter(std::string_view path) {
  const std::string_view file = fileNameOf(path);
  std::string name(file.substr(0, file.rfind('.')));
  for (char& c : name) c = isLetter(c) || (c >= '0' && c <= '9') ? c : '_';
  return !name.empty() && isLetter(name[0]) ? name : "shaders_" + name;
}

// Two question marks could begin a trigraph.
std::string escapedForC(char c) {
  if (c == '\n') return "\\n";
  if (c == '"' || c == '\'' || c == '\\' || c == '?') return {'\\', c};
  if (c >= ' ' && c <= '~') return {c};
  const auto digit = [c](int shift) { return static_cast<char>('0' + (static_cast<uint8_t>(c) >> shift & 7)); };
  return {'\\', digit(6), digit(3), digit(0)};
}

std::string stringLiteral(std::string_view text) {
  std::string literal = "\"";
  for (const char c : text) literal += escapedForC(c) + (c == '\n' ? "\"\n\"" : "");
  return literal + "\"";
}

std::string charArray(std::string_view text) {
  if (text.size() <= kLongestLiteral) return "\n" + stringLiteral(text);
  std::string list = " {\n";
  for (const char c : text) list += "'" + escapedForC(c) + (c == '\n' ? "',\n" : "',");
  return list + "0}";
}

bool isDefined(const MacroSetting& macro) {
  return !std::holds_alternative<std::monostate>(macro.value);
}

void checkEachCanBeFound(std::span<const EmbeddedModule> modules) {
  std::set<std::vector<std::string>> keys;
  for (const EmbeddedModule& module : modules) {
    std::vector<std::string> key = {module.name};
    for (const MacroSetting& macro : module.entry->macrosOf(module.variant)) {
      if (isDefined(macro)) key.push_back(macro.name + "=" + spellingOf(macro));
    }
    if (keys.insert(std::move(key)).second) continue;
    refuse("two outputs are named " + quoted(module.name) + " and have the same macros; give each an \"output\"");
  }
}

class HeaderWriter {
 public:
  explicit HeaderWriter(std::string_view path) : prefix_(identifierAfter(path)) {}

  std::string write(std::span<const EmbeddedModule> modules) && {
    addTemplate(kHeaderStart);
    while (!modules.empty()) {
      const auto isOfNextEntry = [&](const EmbeddedModule& module) { return module.entry != modules[0].entry; };
      const std::span<const EmbeddedModule> own = {modules.begin(), std::ranges::find_if(modules, isOfNextEntry)};
      addEntry(own);
      modules = modules.subspan(own.size());
    }
    text_ += "\nstatic const " + prefix_ + "_shader " + prefix_ + "_shaders[] = {\n" + shaders_ +
             "  {NULL, NULL, 0, NULL}};\n";
    addTemplate(kHeaderEnd);
    return std::move(text_);
  }

 private:
  void addTemplate(std::string_view text) {
    for (const char c : text) text_ += c == '@' ? prefix_ : std::string(1, c);
  }

  // Defines a constant with a new name, which it returns. `rest` is what follows the name.
  std::string define(const std::string& type, const std::string& rest) {
    std::string name = prefix_ + "_" + std::to_string(constants_++);
    text_.append("static const ").append(type).append(" ").append(name).append(rest).append(";\n");
    return name;
  }

  const std::string& addModule(const EmbeddedModule& module) {
    std::string& name = moduleNames_[module.bytes];
    if (!name.empty()) return name;
    const std::string& bytes = *module.bytes;
    const std::string pointers =
        module.isText ? "NULL, " + define("char", "[] =" + charArray(bytes))
                      : define("uint32_t", "[] = {\n" + wordsAsText(bytes, WordFormat::Numbers) + "}") + ", NULL";
    return name = define(prefix_ + "_module", " = {" + pointers + ", " + std::to_string(bytes.size()) + "}");
  }

  std::string addMacros(const ManifestEntry& entry) {
    std::string rows;
    for (const std::vector<MacroSetting>& axis : entry.axes) {
      std::string values;
      for (const MacroSetting& macro : axis)
        values += (isDefined(macro) ? stringLiteral(spellingOf(macro)) : "NULL") + ", ";
      rows += "{" + stringLiteral(axis[0].name) + ", " + define("char* const", "[] = {" + values + "}") + ", " +
              std::to_string(axis.size()) + "}, ";
    }
    return rows.empty() ? "NULL" : define(prefix_ + "_macro", "[] = {" + rows + "}");
  }

  // A link has a name for each stage, which some of its variants may lack.
  void addEntry(std::span<const EmbeddedModule> modules) {
    const ManifestEntry& entry = *modules[0].entry;
    std::map<std::string_view, std::vector<const std::string*>> variantsByName;
    for (const EmbeddedModule& module : modules) {
      variantsByName.try_emplace(module.name, entry.variantCount()).first->second[module.variant] = &addModule(module);
    }
    const std::string macros = addMacros(entry);
    for (const auto& [name, variants] : variantsByName) {
      std::string list;
      for (const std::string* variant : variants) list += variant != nullptr ? "  &" + *variant + ",\n" : "  NULL,\n";
      shaders_ += "  {" + stringLiteral(name) + ", " + macros + ", " + std::to_string(entry.axes.size()) + ", " +
                  define(prefix_ + "_module* const", "[] = {\n" + list + "}") + "},\n";
    }
  }

  const std::string prefix_;
  std::string text_;
  std::string shaders_;  // The rows of the last table.
  std::map<const std::string*, std::string> moduleNames_;
  size_t constants_ = 0;
};

}  // namespace

std::string variantHeader(std::string_view path, std::span<const EmbeddedModule> modules) {
  checkEachCanBeFound(modules);
  return HeaderWriter(path).write(modules);
}

}  // namespace burnish::cli
