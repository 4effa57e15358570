#include "cli/invocation.h"

#include <new>

#include "api/client/glsl_version.h"
#include "cli/paths.h"
#include "cli/refusals.h"
#include "cli/stages.h"
#include "cli/text.h"

namespace burnish::cli {
namespace {

struct Setting {
  burnish_option option;
  uint32_t value = 1;
};

// The flags that only set one of the library's options.
constexpr Named<Setting> kSettings[] = {
    {"-O", {BURNISH_OPTION_OPTIMIZATION, BURNISH_OPTIMIZE_SPEED}},
    {"-O0", {BURNISH_OPTION_OPTIMIZATION, BURNISH_OPTIMIZE_NONE}},
    {"-Os", {BURNISH_OPTION_OPTIMIZATION, BURNISH_OPTIMIZE_SIZE}},
    {"-g", {BURNISH_OPTION_DEBUG_INFO}},
    {"-gV", {BURNISH_OPTION_SOURCE_DEBUGGING, BURNISH_DEBUGGING_WITHOUT_TEXT}},
    {"-gVS", {BURNISH_OPTION_SOURCE_DEBUGGING, BURNISH_DEBUGGING_WITH_TEXT}},
    {"-w", {BURNISH_OPTION_NO_WARNINGS}},
    {"-Werror", {BURNISH_OPTION_WARNINGS_AS_ERRORS}},
    {"-fauto-bind-uniforms", {BURNISH_OPTION_AUTO_BINDINGS}},
    {"-fauto-map-locations", {BURNISH_OPTION_AUTO_LOCATIONS}},
    {"-feliminate-dead-io", {BURNISH_OPTION_ELIMINATE_DEAD_IO}},
    {"-finvert-y", {BURNISH_OPTION_INVERT_Y}},
    {"-fkeep-names", {BURNISH_OPTION_KEEP_NAMES}},
    {"-fnan-clamp", {BURNISH_OPTION_NAN_CLAMP}},
    {"-fpreserve-bindings", {BURNISH_OPTION_PRESERVE_BINDINGS}},
    {"-fstrict-float", {BURNISH_OPTION_STRICT_FLOAT}},
    {"-flower-dynamic-indexing",
     {BURNISH_OPTION_LOWER_INDEXING, BURNISH_INDEXING_VECTORS | BURNISH_INDEXING_MATRICES | BURNISH_INDEXING_ARRAYS}},
    {"-Rpass", {BURNISH_OPTION_REMARKS}},
    {"--canonicalize-ids", {BURNISH_OPTION_CANONICAL_IDS}},
    {"--discard-is-terminate", {BURNISH_OPTION_DISCARD_IS_TERMINATE}},
    {"--stats", {BURNISH_OPTION_STATS}},
    {"--time-report", {BURNISH_OPTION_TIME_REPORT}},
};

// Those that only a link takes.
constexpr Named<Setting> kLinkSettings[] = {
    {"--separable", {BURNISH_OPTION_SEPARABLE}},
    {"-fno-pack-varyings", {BURNISH_OPTION_NO_VARYING_PACKING}},
    {"-fprivate-varyings", {BURNISH_OPTION_PRIVATE_VARYINGS}},
};

constexpr Named<burnish_resource> kBindingBases[] = {
    {"-fimage-binding-base", BURNISH_RESOURCE_IMAGE},
    {"-fsampler-binding-base", BURNISH_RESOURCE_SAMPLER},
    {"-ftexture-binding-base", BURNISH_RESOURCE_TEXTURE},
    {"-fubo-binding-base", BURNISH_RESOURCE_UNIFORM_BUFFER},
    {"-fcbuffer-binding-base", BURNISH_RESOURCE_UNIFORM_BUFFER},
    {"-fssbo-binding-base", BURNISH_RESOURCE_STORAGE_BUFFER},
};

constexpr Named<WordFormat> kWordFormats[] = {
    {"bin", WordFormat::Binary}, {"c", WordFormat::CInitializer}, {"num", WordFormat::Numbers}};

constexpr Named<burnish_indexing> kIndexed[] = {{"vectors", BURNISH_INDEXING_VECTORS},
                                                {"matrices", BURNISH_INDEXING_MATRICES},
                                                {"arrays", BURNISH_INDEXING_ARRAYS}};

// Splits NAME=VALUE. The value is empty when there is no '='.
std::pair<std::string, std::string> splitAssignment(std::string_view text) {
  const std::string_view name = text.substr(0, text.find('='));
  return {std::string(name), std::string(text.substr(std::min(name.size() + 1, text.size())))};
}

class Parser {
 public:
  Parser(InputFiles& files, Grouping grouping) : files_(files) {
    result_.grouping = grouping;
    result_.options.reset(burnish_options_create());
    if (!result_.options) throw std::bad_alloc();
  }

  // Returns the positions of the inputs.
  std::vector<size_t> read(const ArgumentGroup& group) {
    std::vector<size_t> inputs;
    takesLinkFlags_ = result_.grouping == Grouping::Linked || group.alsoServesLinks;
    for (reader_ = {group.arguments}; !reader_.isDone();) {
      argument_ = reader_.take();
      if (argument_ == kStandardStream || !argument_.starts_with('-')) {
        result_.inputs.push_back({std::string(argument_), stage_, declaredGlsl_});
        inputs.push_back(group.arguments.size() - reader_.rest.size() - 1);
      } else {
        parseFlag();
      }
    }
    for (const MacroSetting& macro : group.macros) setMacro(macro);
    return inputs;
  }

  Invocation finish() && {
    const bool emitsText = result_.output != BURNISH_OUTPUT_SPIRV;
    set(BURNISH_OPTION_ENVIRONMENT, environment_ == BURNISH_OPENGL_SPIRV && emitsText ? BURNISH_OPENGL : environment_);
    if (result_.request == Request::Compile) {
      chooseOutput();
      checkOutputs();
      checkDependencies();
    }
    return std::move(result_);
  }

 private:
  void parseFlag() {
    const bool known = parseOptionFlag() || parseOptimizerFlag() || parseInputFlag() || parseOutputFlag() ||
                       parseDependencyFlag() || parseLinkFlag() || parseOtherFlag();
    if (known) return;
    checkNotRefused(kGlslcRefusals, argument_);
    wrongUsage("unknown argument " + quoted(argument_) + "; see burnish --help");
  }

  bool parseOptionFlag() {
    if (const Setting* setting = find(kSettings, argument_)) {
      set(setting->option, setting->value);
    } else if (const burnish_resource* resource = find(kBindingBases, argument_)) {
      setBindingBase(*resource);
    } else if (hasValue("-D")) {
      // As in glslc, and unlike in C, the value is empty by default.
      auto [name, text] = splitAssignment(value_);
      setMacro({std::move(name), std::move(text)});
    } else if (hasValue("-U")) {
      undefine();
    } else if (hasValue("-std=")) {
      const std::optional<VersionAndProfile> glsl = parseVersionAndProfile(value_);
      if (!glsl) invalidValue("a GLSL version and profile, such as 450, 450core or 310es");
      set(BURNISH_OPTION_GLSL_VERSION, glsl->version);
      set(BURNISH_OPTION_GLSL_PROFILE, glsl->profile);
    } else if (hasValue("--target-env=")) {
      environment_ = choose(kEnvironments);
    } else if (hasValue("-flimit=")) {
      setLimits(options(), value_);
    } else if (hasValue("-flimit-file")) {
      setLimitsFromFile(options(), std::string(value_), files_);
    } else if (hasValue("-ffile-prefix-map=")) {
      const auto [from, to] = splitAssignment(value_);
      if (from.size() == value_.size()) invalidValue("OLD=NEW");
      check(burnish_options_map_path(options(), from.c_str(), to.c_str()), "OLD=NEW");
    } else if (hasValue("-fmax-id-bound=")) {
      const uint32_t bound = parseNumber(value_).value_or(0);
      if (bound == 0) invalidValue("a number above 0");
      set(BURNISH_OPTION_MAX_ID_BOUND, bound);
    } else if (hasValue("--target-spv=")) {
      set(BURNISH_OPTION_SPIRV_VERSION, choose(kSpirvVersions));
    } else {
      return false;
    }
    return true;
  }

  bool parseOptimizerFlag() {
    if (hasValue("--specialize=") || hasValue("--specialize")) {
      const auto [constant, value] = splitAssignment(value_);
      check(burnish_options_specialize(options(), constant.c_str(), value.c_str()), "ID=VALUE or NAME=VALUE");
    } else if (hasValue("-flower-dynamic-indexing=")) {
      set(BURNISH_OPTION_LOWER_INDEXING, chooseSeveral(kIndexed));
    } else if (hasValue("--print-after=")) {
      check(burnish_options_print_after(options(), std::string(value_).c_str()), "a pass");
    } else {
      return false;
    }
    return true;
  }

  bool parseInputFlag() {
    if (hasValue("-I")) {
      result_.includeFolders.emplace_back(value_);
    } else if (hasValue("-fshader-stage=")) {
      stage_ = stageNamed(value_);
      if (stage_ == BURNISH_STAGE_NONE) invalidValue("a stage, such as vert, frag or comp");
    } else if (hasValue("-x")) {
      if (value_ == "hlsl") wrongUsage("'-x hlsl' is not supported: Burnish compiles only GLSL");
      if (value_ != "glsl") invalidValue("glsl");
      declaredGlsl_ = true;
    } else {
      // glslc heeds this flag only for HLSL: the entry point of a GLSL shader is always main.
      return hasValue("-fentry-point=");
    }
    return true;
  }

  bool parseOutputFlag() {
    if (argument_ == "-c") {
      result_.outputPerInput = true;
    } else if (argument_ == "-S") {
      assembly_ = true;
    } else if (argument_ == "-E") {
      preprocessOnly_ = true;
    } else if (argument_ == "-fsyntax-only") {
      checkOnly_ = true;
    } else if (hasValue("-o")) {
      result_.outputPath = value_;
    } else if (hasValue("--reflect=")) {
      if (value_.empty()) invalidValue("a file");
      result_.reflectionPath = value_;
      set(BURNISH_OPTION_REFLECT, 1);
    } else if (hasValue("-mfmt=")) {
      result_.wordFormat = choose(kWordFormats);
    } else if (hasValue("--glsl-version=")) {
      setOutputVersion();
      glslFlag_ = "--glsl-version";
    } else if (argument_ == "--minify") {
      set(BURNISH_OPTION_MINIFY, 1);
      glslFlag_ = "--minify";
    } else if (hasValue("--emit=")) {
      result_.output = choose(kOutputs).output;
    } else {
      return false;
    }
    return true;
  }

  bool parseDependencyFlag() {
    if (argument_ == "-M" || argument_ == "-MM" || argument_ == "-MD") {
      const Dependencies wanted = argument_ == "-MD" ? Dependencies::Also : Dependencies::Only;
      if (result_.dependencies != Dependencies::None && result_.dependencies != wanted) {
        wrongUsage("-M and -MD cannot be used together");
      }
      result_.dependencies = wanted;
    } else if (hasValue("-MF")) {
      result_.dependencyPath = value_;
    } else if (hasValue("-MT")) {
      result_.dependencyTarget = value_;
    } else {
      return false;
    }
    return true;
  }

  bool parseLinkFlag() {
    if (const Setting* setting = find(kLinkSettings, argument_)) {
      set(setting->option, setting->value);
      result_.separable |= setting->option == BURNISH_OPTION_SEPARABLE;
    } else if (hasValue("--keep-varying=")) {
      check(burnish_options_keep_varying(options(), std::string(value_).c_str()), "a name");
    } else {
      return false;
    }
    if (!takesLinkFlags_) wrongUsage(quoted(argument_) + " is for burnish link");
    return true;
  }

  bool parseOtherFlag() {
    if (argument_ == "-h" || argument_ == "--help") {
      result_.request = Request::Help;
    } else if (argument_ == "--version") {
      result_.request = Request::Version;
    } else if (argument_ == "--show-limits") {
      result_.request = Request::Limits;
    } else if (argument_ == "-fcolor-diagnostics" || argument_ == "-fno-color-diagnostics") {
      result_.color = !argument_.starts_with("-fno-");
    } else {
      return false;
    }
    return true;
  }

  void setMacro(const MacroSetting& macro) const {
    const char* name = macro.name.c_str();
    if (macro.name.starts_with("GL_")) {
      wrongUsage("cannot define " + quoted(name) + ": names that begin GL_ are reserved");
    }
    constexpr const char* kExpected = "NAME or NAME=VALUE, on one line";
    if (const auto* text = std::get_if<std::string>(&macro.value)) {
      check(burnish_options_define(options(), name, text->c_str()), kExpected);
    } else if (const auto* truth = std::get_if<bool>(&macro.value)) {
      check(burnish_options_define_boolean(options(), name, *truth ? 1 : 0), kExpected);
    } else {
      check(burnish_options_undefine(options(), name), kExpected);
    }
  }

  void undefine() const {
    if (!isIdentifier(value_)) invalidValue("the name of a macro");
    if (value_.starts_with("GL_") || value_ == "VULKAN" || value_ == "__VERSION__" || value_ == "__LINE__" ||
        value_ == "__FILE__") {
      wrongUsage("cannot undefine " + quoted(value_) + ": -U only undoes -D");
    }
    setMacro({std::string(value_)});
  }

  // The number alone decides the profile, so one that is spelt out must be that one.
  void setOutputVersion() {
    const std::optional<VersionAndProfile> glsl = parseVersionAndProfile(value_);
    const bool isEs = glsl && (glsl->version == 100 || (glsl->version >= 300 && glsl->version <= 320));
    const burnish_profile implied = isEs ? BURNISH_PROFILE_ES : BURNISH_PROFILE_CORE;
    if (!glsl || (glsl->profile != BURNISH_PROFILE_NONE && glsl->profile != implied)) {
      invalidValue("a GLSL version, such as 330, 450 or 300es");
    }
    set(BURNISH_OPTION_OUTPUT_VERSION, glsl->version);
  }

  // FLAG [STAGE] NUMBER
  void setBindingBase(burnish_resource resource) {
    takeValue();
    const burnish_stage stage = stageNamed(value_);
    if (stage != BURNISH_STAGE_NONE) takeValue();
    const std::optional<uint32_t> base = parseNumber(value_);
    if (!base) invalidValue("a binding number, after an optional stage");
    burnish_options_set_binding_base(options(), stage, resource, *base);
  }

  // The flag that stops earliest in the pipeline wins, wherever it stands.
  void chooseOutput() {
    if (!glslFlag_.empty() && result_.output != BURNISH_OUTPUT_GLSL) {
      wrongUsage(quoted(glslFlag_) + " needs --emit=glsl");
    }
    if (preprocessOnly_ || result_.dependencies == Dependencies::Only) {
      result_.output = BURNISH_OUTPUT_PREPROCESSED;
    } else if (checkOnly_) {
      result_.output = BURNISH_OUTPUT_NONE;
    } else if (assembly_ && result_.output == BURNISH_OUTPUT_SPIRV) {
      result_.output = BURNISH_OUTPUT_SPIRV_ASSEMBLY;
    }
    if (result_.output != BURNISH_OUTPUT_SPIRV) result_.outputPerInput = true;
    if (result_.dependencies == Dependencies::Only) set(BURNISH_OPTION_NO_WARNINGS, 1);
  }

  void checkOutputs() const {
    if (result_.inputs.empty()) wrongUsage("no input files; see burnish --help");
    if (result_.grouping == Grouping::Linked) {
      if (result_.output == BURNISH_OUTPUT_PREPROCESSED) wrongUsage("-E and -M cannot be used with a link");
      if (result_.output == BURNISH_OUTPUT_NONE && result_.dependencies != Dependencies::None) {
        wrongUsage("a link with -fsyntax-only has no outputs for -MD to write a rule about");
      }
    } else if (result_.inputs.size() > 1) {
      if (!result_.outputPerInput) wrongUsage("several inputs need -c, which compiles each to a file of its own");
      if (result_.outputPath) wrongUsage("-o cannot be used with several inputs");
      if (result_.reflectionPath) wrongUsage("--reflect needs one input, or burnish link");
    }
    if (result_.reflectionPath && result_.output == BURNISH_OUTPUT_PREPROCESSED) {
      wrongUsage("--reflect cannot be used with -E or -M");
    }
    const bool writesText = result_.output != BURNISH_OUTPUT_SPIRV && result_.output != BURNISH_OUTPUT_NONE;
    if (result_.wordFormat != WordFormat::Binary && writesText) {
      wrongUsage("-mfmt is for SPIR-V words, so it cannot be used with -E, -M, -S or an --emit of text");
    }
  }

  void checkDependencies() const {
    if (!result_.dependencyPath && !result_.dependencyTarget) return;
    if (result_.dependencies == Dependencies::None) wrongUsage("-MF and -MT need -M or -MD");
    if (result_.grouping == Grouping::EachAlone && result_.inputs.size() > 1) {
      wrongUsage("-MF and -MT cannot be used with several inputs");
    }
  }

  // Whether the argument is `flag` with a value, which is then value_. The value follows at once or, unless the flag
  // ends in '=', may be the next argument.
  bool hasValue(std::string_view flag) {
    if (!argument_.starts_with(flag)) return false;
    value_ = argument_.substr(flag.size());
    argument_ = flag;
    if (value_.empty() && !flag.ends_with('=')) takeValue();
    return true;
  }

  void takeValue() { value_ = reader_.takeValueOf(argument_); }

  template <typename T, size_t Size>
  T choose(const Named<T> (&choices)[Size]) const {
    if (const T* chosen = find(choices, value_)) return *chosen;
    std::string expected = "one of";
    for (const Named<T>& choice : choices) expected.append(choice.name.empty() ? "" : " ").append(choice.name);
    invalidValue(expected);
  }

  // The union of the bits that a list with commas names.
  template <typename T, size_t Size>
  uint32_t chooseSeveral(const Named<T> (&choices)[Size]) {
    const std::string_view list = value_;
    uint32_t bits = 0;
    for (size_t start = 0; start <= list.size(); start += value_.size() + 1) {
      value_ = list.substr(start, list.find(',', start) - start);
      bits |= choose(choices);
    }
    return bits;
  }

  [[noreturn]] void invalidValue(const std::string& expected) const {
    wrongUsage("invalid value " + quoted(value_) + " for " + quoted(argument_) + ": expected " + expected);
  }

  void check(burnish_status status, const char* expected) const {
    if (status == BURNISH_ERROR_MEMORY) throw std::bad_alloc();
    if (status != BURNISH_OK) invalidValue(expected);
  }

  burnish_options* options() const { return result_.options.get(); }
  void set(burnish_option option, uint32_t value) const { burnish_options_set(options(), option, value); }

  InputFiles& files_;
  ArgumentReader reader_;
  bool takesLinkFlags_ = false;
  std::string_view argument_;
  std::string_view value_;
  Invocation result_;
  burnish_stage stage_ = BURNISH_STAGE_NONE;
  burnish_environment environment_ = BURNISH_VULKAN_1_0;
  std::string_view glslFlag_;  // The last of those that only GLSL output takes.
  bool declaredGlsl_ = false;
  bool assembly_ = false;
  bool preprocessOnly_ = false;
  bool checkOnly_ = false;
};

}  // namespace

Invocation parseArguments(const Arguments& arguments, InputFiles& files, Grouping grouping) {
  const ArgumentGroup group = {arguments};
  return parseArguments({&group, 1}, files, grouping);
}

Invocation parseArguments(std::span<const ArgumentGroup> groups, InputFiles& files, Grouping grouping) {
  Parser parser(files, grouping);
  for (const ArgumentGroup& group : groups) parser.read(group);
  return std::move(parser).finish();
}

std::vector<size_t> findInputs(const Arguments& arguments, InputFiles& files) {
  return Parser(files, Grouping::Linked).read({arguments});
}

}  // namespace burnish::cli
