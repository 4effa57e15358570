#include "cli/manifest.h"

#include <algorithm>
#include <set>

// Streams would be set up at the start of every run of the command.
#define JSON_NO_IO
#include <nlohmann/json.hpp>

#include "cli/failure.h"
#include "cli/paths.h"
#include "cli/text.h"

namespace burnish::cli {
namespace {

using Json = nlohmann::json;

constexpr size_t kMostVariants = 1'000'000;

// Refuses what the library's tree would lose in silence: a repeated key, and a number that it cannot hold.
struct LossFinder {
  // NOLINTBEGIN(readability-identifier-naming): the library chose the names.
  static bool null() { return true; }
  static bool boolean(bool) { return true; }
  static bool number_integer(int64_t) { return true; }
  static bool number_unsigned(uint64_t) { return true; }
  static bool binary(Json::binary_t&) { return true; }
  static bool start_array(size_t) { return true; }
  static bool end_array() { return true; }

  bool number_float(double value, const std::string& text) const {
    const bool isInteger = text.find_first_of(".eE") == std::string::npos;
    const bool vanished = value == 0 && text.find_first_of("123456789") < text.find_first_of("eE");
    return !(isInteger || vanished) || fail("the number " + text + " is out of range");
  }
  bool string(const std::string& text) const { return isText(text) || fail("a text holds the character U+0000"); }
  bool start_object(size_t) {
    keys.emplace_back();
    return true;
  }
  bool key(const std::string& name) {
    return string(name) && (keys.back().insert(name).second || fail("the key " + cli::quoted(name) + " is repeated"));
  }
  bool end_object() {
    keys.pop_back();
    return true;
  }
  // The library's message starts with its own code, in brackets.
  bool parse_error(size_t, const std::string&, const Json::exception& error) const {
    const std::string_view what = error.what();
    return fail(std::string(what.substr(what.find("] ") + 2)));
  }
  // NOLINTEND(readability-identifier-naming)

  bool fail(const std::string& message) const { refuse(path + ": " + message); }

  const std::string& path;
  std::vector<std::set<std::string>> keys;  // Of each object that is open.
};

class ManifestReader {
 public:
  explicit ManifestReader(const std::string& path) : path_(path) {}

  Manifest read(const Json& manifest) {
    expectKeys(manifest, {"flags", "include", "defines", "shaders"});
    ManifestSettings common = settingsOf(manifest);
    if (!manifest.contains("shaders") || !manifest["shaders"].is_array()) fail("\"shaders\" must be a list");
    std::vector<ManifestEntry> entries;
    size_t total = 0;
    for (const Json& shader : manifest["shaders"]) {
      place_ = "shaders[" + std::to_string(entries.size()) + "]: ";
      readEntry(shader, entries.emplace_back());
      total += entries.back().variantCount();
      checkCount(total);
    }
    return {std::move(common), std::move(entries)};
  }

 private:
  [[noreturn]] void fail(const std::string& message) const { refuse(path_ + ": " + place_ + message); }

  void readEntry(const Json& shader, ManifestEntry& entry) const {
    expectKeys(shader, {"source", "link", "output", "flags", "include", "defines", "variants"});
    if (shader.contains("source") == shader.contains("link")) fail("give either \"source\" or \"link\"");
    entry.settings = settingsOf(shader);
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
      std::vector<MacroSetting>& axis = entry.axes.emplace_back();
      for (const Json& value : values) axis.push_back(macroOf(macro, value));
      checkCount(entry.variantCount());
    }
    if (entry.outputOf(0).find('{') != std::string::npos) fail("a {NAME} in \"output\" is not one of \"variants\"");
  }

  ManifestSettings settingsOf(const Json& object) const {
    ManifestSettings settings = {texts(object, "flags")};
    for (const std::string& folder : texts(object, "include")) settings.includeFlags.push_back("-I" + located(folder));
    for (const auto& [macro, value] : members(object, "defines")) settings.macros.push_back(macroOf(macro, value));
    return settings;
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

  MacroSetting macroOf(const std::string& name, const Json& value) const {
    const auto isOneLine = [](const std::string& line) { return line.find_first_of("\r\n") == std::string::npos; };
    const size_t parameters = name.find('(');
    if (!isIdentifier(name.substr(0, parameters)) || (parameters != std::string::npos && !name.ends_with(')')) ||
        !isOneLine(name)) {
      fail(cli::quoted(name) + " cannot be the name of a macro");
    }
    if (value.is_structured()) fail("a macro's value must be text, a number, true, false or null");
    if (value.is_null()) return {name};
    if (value.is_boolean()) return {name, value.get<bool>()};
    std::string body = value.is_string() ? value.get<std::string>() : value.dump();
    if (!isOneLine(body)) fail("the value of " + cli::quoted(name) + " must be on one line");
    return {name, std::move(body)};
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

}  // namespace

std::string spellingOf(const MacroSetting& macro) {
  if (const auto* truth = std::get_if<bool>(&macro.value)) return *truth ? "true" : "false";
  const auto* text = std::get_if<std::string>(&macro.value);
  return text != nullptr ? *text : "";
}

size_t ManifestEntry::variantCount() const {
  size_t count = 1;
  for (const std::vector<MacroSetting>& axis : axes) count *= axis.size();
  return count;
}

// Variants are numbered with the last axis changing fastest.
std::vector<MacroSetting> ManifestEntry::macrosOf(size_t variant) const {
  std::vector<MacroSetting> macros;
  size_t stride = variantCount();
  for (const std::vector<MacroSetting>& axis : axes) {
    stride /= axis.size();
    macros.push_back(axis[variant / stride % axis.size()]);
  }
  return macros;
}

std::string ManifestEntry::outputOf(size_t variant) const {
  std::string path = output;
  for (const MacroSetting& macro : macrosOf(variant)) {
    const std::string field = "{" + macro.name + "}";
    const std::string filling = spellingOf(macro);
    for (size_t at = 0; (at = path.find(field, at)) != std::string::npos; at += filling.size()) {
      path.replace(at, field.size(), filling);
    }
  }
  return path;
}

Manifest readManifest(const std::string& path, InputFiles& files) {
  const FileContents file = files.readUnkept(path);
  if (file.error != 0) refuse(cannotRead(path, file.error));
  if (!isText(file.text)) refuse(path + ": not text in UTF-8");
  LossFinder finder = {path};
  Json::sax_parse(file.text, &finder, Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
  return ManifestReader(path).read(
      Json::parse(file.text, nullptr, /*allow_exceptions=*/true, /*ignore_comments=*/true));
}

}  // namespace burnish::cli
