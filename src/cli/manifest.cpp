#include "cli/manifest.h"

#include <algorithm>

// Streams would be set up at the start of every run of the command.
#define JSON_NO_IO
#include <nlohmann/json.hpp>

#include "cli/failure.h"
#include "cli/files.h"

namespace burnish::cli {
namespace {

using Json = nlohmann::json;

constexpr size_t kMostVariants = 1'000'000;

class ManifestReader {
 public:
  explicit ManifestReader(const std::string& path) : path_(path) {}

  std::vector<ManifestEntry> read(const Json& manifest) {
    expectKeys(manifest, {"flags", "include", "defines", "shaders"});
    ManifestEntry common;
    readSettings(manifest, common);
    if (!manifest.contains("shaders") || !manifest["shaders"].is_array()) fail("\"shaders\" must be a list");
    std::vector<ManifestEntry> entries;
    size_t total = 0;
    for (const Json& shader : manifest["shaders"]) {
      place_ = "shaders[" + std::to_string(entries.size()) + "]: ";
      readEntry(shader, entries.emplace_back(common));
      total += entries.back().variantCount();
      checkCount(total);
    }
    return entries;
  }

  [[noreturn]] void fail(const std::string& message) const { refuse(path_ + ": " + place_ + message); }

 private:
  void readEntry(const Json& shader, ManifestEntry& entry) const {
    expectKeys(shader, {"source", "link", "output", "flags", "include", "defines", "variants"});
    if (shader.contains("source") == shader.contains("link")) fail("give either \"source\" or \"link\"");
    readSettings(shader, entry);
    if (shader.contains("link")) {
      entry.grouping = Grouping::Linked;
      for (const std::string& source : texts(shader, "link")) entry.sources.push_back(located(source));
      if (entry.sources.empty() || !shader.contains("output")) fail("a link needs sources and an \"output\" folder");
    } else {
      entry.sources.push_back(located(text(shader["source"], "source")));
      entry.output = std::string(fileNameOf(entry.sources[0])) + ".spv";
    }
    if (shader.contains("output")) entry.output = text(shader["output"], "output");
    for (const auto& [macro, values] : members(shader, "variants")) {
      if (!values.is_array() || values.empty()) fail("the variants of " + cli::quoted(macro) + " must be a list");
      VariantAxis& axis = entry.axes.emplace_back(VariantAxis{macro});
      for (const Json& value : values) axis.values.push_back(macroValue(value));
      checkCount(entry.variantCount());
    }
    if (entry.outputOf(0).find('{') != std::string::npos) fail("a {NAME} in \"output\" is not one of \"variants\"");
  }

  void readSettings(const Json& object, ManifestEntry& entry) const {
    for (const std::string& flag : texts(object, "flags")) entry.flags.push_back(flag);
    for (const std::string& folder : texts(object, "include")) entry.flags.push_back("-I" + located(folder));
    for (const auto& [macro, value] : members(object, "defines")) {
      if (const std::optional<std::string> body = macroValue(value)) entry.flags.push_back("-D" + macro + "=" + *body);
    }
  }

  void expectKeys(const Json& object, std::initializer_list<std::string_view> keys) const {
    if (!object.is_object()) fail("expected an object");
    for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
      if (std::ranges::count(keys, key) == 0) fail("unknown key " + cli::quoted(key));
    }
  }

  void checkCount(size_t variants) const {
    if (variants > kMostVariants) fail("more than " + std::to_string(kMostVariants) + " variants");
  }

  const Json::object_t& members(const Json& object, const char* key) const {
    if (!object.contains(key)) return noMembers_;
    if (!object[key].is_object()) fail(cli::quoted(key) + " must be an object");
    return object[key].get_ref<const Json::object_t&>();
  }

  std::vector<std::string> texts(const Json& object, const char* key) const {
    if (!object.contains(key)) return {};
    if (!object[key].is_array()) fail(cli::quoted(key) + " must be a list");
    std::vector<std::string> items;
    for (const Json& item : object[key]) items.push_back(text(item, key));
    return items;
  }

  std::string text(const Json& value, const char* key) const {
    if (!value.is_string() || value.get_ref<const std::string&>().empty()) fail(cli::quoted(key) + " takes text");
    return value.get<std::string>();
  }

  std::optional<std::string> macroValue(const Json& value) const {
    if (value.is_structured()) fail("a macro's value must be text, a number, true, false or null");
    if (value.is_null()) return std::nullopt;
    return value.is_string() ? value.get<std::string>() : value.dump();
  }

  // The result cannot be taken for a flag.
  std::string located(const std::string& path) const {
    const std::string joined = joinPath(folderOf(path_), path);
    return joined.starts_with('-') ? "./" + joined : joined;
  }

  const std::string& path_;
  std::string place_;
  const Json::object_t noMembers_;
};

// Variants are numbered with the last axis changing fastest.
template <typename Visit>
void forEachChoice(const ManifestEntry& entry, size_t variant, const Visit& visit) {
  size_t stride = entry.variantCount();
  for (const VariantAxis& axis : entry.axes) {
    stride /= axis.values.size();
    visit(axis.macro, axis.values[variant / stride % axis.values.size()]);
  }
}

}  // namespace

size_t ManifestEntry::variantCount() const {
  size_t count = 1;
  for (const VariantAxis& axis : axes) count *= axis.values.size();
  return count;
}

std::string ManifestEntry::outputOf(size_t variant) const {
  std::string path = output;
  forEachChoice(*this, variant, [&path](const std::string& macro, const std::optional<std::string>& value) {
    const std::string field = "{" + macro + "}";
    const std::string filling = value.value_or("");
    for (size_t at = 0; (at = path.find(field, at)) != std::string::npos; at += filling.size()) {
      path.replace(at, field.size(), filling);
    }
  });
  return path;
}

std::vector<std::string> ManifestEntry::definesOf(size_t variant) const {
  std::vector<std::string> defines;
  forEachChoice(*this, variant, [&defines](const std::string& macro, const std::optional<std::string>& value) {
    if (value) defines.push_back("-D" + macro + "=" + *value);
  });
  return defines;
}

std::vector<ManifestEntry> readManifest(const std::string& path) {
  const FileContents file = readFile(path);
  if (file.error != 0) refuse(cannotRead(path, file.error));
  ManifestReader reader(path);
  try {
    return reader.read(Json::parse(file.text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true));
  } catch (const Json::exception& error) {
    // The library's message starts with its own code, in brackets.
    const std::string_view what = error.what();
    reader.fail(std::string(what.substr(what.find("] ") + 2)));
  }
}

}  // namespace burnish::cli
