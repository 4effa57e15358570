#include "cli/glslang_flags.h"

#include <algorithm>
#include <new>

#include "api/client/glsl_version.h"
#include "api/client/limit_names.h"
#include "cli/paths.h"
#include "cli/refusals.h"
#include "cli/stages.h"
#include "cli/stand_in_texts.h"

namespace burnish::cli {
namespace {

// In these tables, a row's name holds all the spellings of a flag.
constexpr Named<burnish_option> kGlslangOptions[] = {
    {"-w --suppress-warnings", BURNISH_OPTION_NO_WARNINGS},
    {"--amb --auto-map-binding --auto-map-bindings", BURNISH_OPTION_AUTO_BINDINGS},
    {"--aml --auto-map-locations", BURNISH_OPTION_AUTO_LOCATIONS},
    {"--bindings-per-resource-type", BURNISH_OPTION_BINDINGS_PER_KIND},
    {"--iy --invert-y", BURNISH_OPTION_INVERT_Y},
    {"--nan-clamp", BURNISH_OPTION_NAN_CLAMP},
    {"--discard-is-terminate", BURNISH_OPTION_DISCARD_IS_TERMINATE},
};

constexpr Named<bool GlslangRequest::*> kGlslangSwitches[] = {
    {"-h --help", &GlslangRequest::asksForHelp},
    {"-l", &GlslangRequest::links},
    {"--lto", &GlslangRequest::optimizesAcrossStages},
    {"-E", &GlslangRequest::onlyPreprocesses},
    {"--spirv-dis", &GlslangRequest::printsAssembly},
    {"--quiet", &GlslangRequest::hidesNames},
    {"-s", &GlslangRequest::hidesMessages},
    {"--error-column", &GlslangRequest::showsColumns},
    {"--absolute-path", &GlslangRequest::showsAbsolutePaths},
};

constexpr Named<burnish_resource> kShifts[] = {
    {"--sib --shift-image-binding --shift-image-bindings", BURNISH_RESOURCE_IMAGE},
    {"--ssb --shift-sampler-binding --shift-sampler-bindings", BURNISH_RESOURCE_SAMPLER},
    {"--stb --shift-texture-binding --shift-texture-bindings", BURNISH_RESOURCE_TEXTURE},
    {"--sub --shift-ubo-binding --shift-ubo-bindings --scb --shift-cbuffer-binding --shift-cbuffer-bindings",
     BURNISH_RESOURCE_UNIFORM_BUFFER},
    {"--sbb --shift-ssbo-binding --shift-ssbo-bindings", BURNISH_RESOURCE_STORAGE_BUFFER},
    {"--scsb --shift-combined-sampler-binding --shift-combined-sampler-bindings", BURNISH_RESOURCE_COMBINED_SAMPLER},
    {"--sab --shift-as-binding --shift-as-bindings", BURNISH_RESOURCE_ACCELERATION_STRUCTURE},
};

// These ask for what Burnish does anyway, or change nothing that a build could see.
constexpr std::string_view kAlwaysMet = "-C -t --enhanced-msgs --relax-set-binding-limits --spirv-val";

template <typename T, size_t Size>
const T* findSpelling(const Named<T> (&table)[Size], std::string_view flag) {
  const Named<T>* row =
      std::ranges::find_if(table, [flag](const Named<T>& each) { return listsWord(each.name, flag); });
  return row != std::end(table) ? &row->value : nullptr;
}

// Also of a name such as a.frag.glsl.
burnish_stage stageByEnding(std::string_view file) {
  const std::string extension = extensionOf(file);
  if (extension == "hlsl") wrongUsage(quoted(file) + " is HLSL, and Burnish compiles only GLSL");
  const burnish_stage stage = stageOfPath(extension == "glsl" ? file.substr(0, file.rfind('.')) : file);
  if (stage == BURNISH_STAGE_NONE) wrongUsage("cannot tell the stage of " + quoted(file) + ": give it with -S");
  return stage;
}

class GlslangParser {
 public:
  GlslangParser(const Arguments& arguments, InputFiles& files) : reader_{arguments}, files_(files) {
    invocation_.options.reset(burnish_options_create());
    if (!invocation_.options) throw std::bad_alloc();
    invocation_.searchesOuterFolders = true;
    invocation_.standardInputName = "stdin";
    set(BURNISH_OPTION_DEFAULT_GLSL_VERSION, 100);
    set(BURNISH_OPTION_SEPARABLE, 1);
    set(BURNISH_OPTION_NO_VARYING_PACKING, 1);
  }

  GlslangRequest parse() && {
    while (!reader_.isDone()) {
      flag_ = reader_.take();
      if (flag_.starts_with("--")) flag_ = lowerCase(flag_);
      if (flag_.starts_with('-')) {
        parseFlag();
      } else if (flag_.ends_with(".conf")) {
        limitsFile_ = flag_;
      } else {
        invocation_.inputs.push_back({flag_});
      }
    }
    if (!request_.asksForHelp) finish();
    return std::move(request_);
  }

 private:
  void parseFlag() {
    checkNotRefused(kGlslangRefusals, flag_);
    if (const burnish_option* option = findSpelling(kGlslangOptions, flag_)) {
      set(*option, 1);
    } else if (const auto* member = findSpelling(kGlslangSwitches, flag_)) {
      request_.*(*member) = true;
    } else if (!is(kAlwaysMet) && !parseQuestion() && !parseTarget() && !parsePreamble() && !parseInput() &&
               !parseNumbering() && !parseOutput()) {
      wrongUsage("glslang has no flag " + quoted(flag_) + "; see -h");
    }
  }

  bool parseQuestion() {
    if (is("-v --version")) {
      request_.answer += glslangVersionText();
    } else if (is("-dumpversion -dumpfullversion")) {
      request_.answer += glslangBareVersion() + "\n";
    } else if (is("-c")) {
      request_.answer += limitsText(&LimitDefault::glslang);
      for (const std::string_view name : kLimitSwitches) request_.answer.append(name).append(" 1\n");
    } else {
      return false;
    }
    return true;
  }

  bool parseTarget() {
    const bool namesTarget = is("--target-env --client");
    const std::string target = namesTarget ? take() : "";
    const burnish_environment* environment = target.starts_with("vulkan1.") ? find(kEnvironments, target) : nullptr;
    const uint32_t* version = target.starts_with("spirv") ? find(kSpirvVersions, "spv" + target.substr(5)) : nullptr;
    if (is("-G -G100") || target == "opengl" || target == "opengl100") {
      environment_ = BURNISH_OPENGL_SPIRV;
    } else if (is("-V -V100") || target == "vulkan100") {
      if (environment_ == BURNISH_OPENGL_SPIRV) environment_ = BURNISH_VULKAN_1_0;
    } else if (environment != nullptr) {
      environment_ = *environment;
    } else if (version != nullptr) {
      set(BURNISH_OPTION_SPIRV_VERSION, *version);
    } else if (is("-H")) {
      request_.printsAssembly = true;
    } else {
      if (namesTarget) wrongUsage("unknown target " + quoted(target));
      return false;
    }
    request_.writesSpirv = true;
    return true;
  }

  // The three kinds of flag take effect in their order, and each gives one line.
  bool parsePreamble() {
    if (hasValue("-D", "--d --define-macro")) {
      if (const size_t equals = value_.find('='); equals != std::string::npos) value_[equals] = ' ';
      preamble_ += "#define ";
    } else if (hasValue("-U", "--u --undef-macro")) {
      preamble_ += "#undef ";
    } else if (!hasValue("-P", "--p --preamble-text")) {
      return false;
    }
    preamble_.append(value_, 0, value_.find('\n')).append("\n");
    return true;
  }

  bool parseInput() {
    if (hasValue("-I", "")) {
      invocation_.includeFolders.push_back(value_);
    } else if (is("-S")) {
      stage_ = takeStage();
    } else if (is("--stdin")) {
      readsStandardInput_ = true;
    } else if (is("-d")) {
      set(BURNISH_OPTION_DEFAULT_GLSL_VERSION, 110);
    } else if (is("--glsl-version")) {
      const std::optional<VersionAndProfile> glsl = parseVersionAndProfile(take());
      if (!glsl) wrongUsage("--glsl-version needs a version, such as 450 or 310es");
      set(BURNISH_OPTION_GLSL_VERSION, glsl->version);
      set(BURNISH_OPTION_GLSL_PROFILE, glsl->profile);
    } else if (is("--sep --source-entrypoint")) {
      if (take() != "main") wrongUsage("a GLSL shader starts at main; -e names the entry point in the module");
    } else {
      return false;
    }
    return true;
  }

  bool parseNumbering() {
    if (const burnish_resource* resource = findSpelling(kShifts, flag_)) {
      shift(*resource);
    } else if (is("--rsb --resource-set-binding --resource-set-bindings")) {
      const burnish_stage stage = hasNumberAt(0) ? BURNISH_STAGE_NONE : takeStage();
      if (!hasNumberAt(0)) wrongUsage(quoted(flag_) + " needs a set; its form with names is for HLSL");
      check(burnish_options_set_default_set(options(), stage, takeNumber()), "a set");
    } else if (is("--uniform-base")) {
      set(BURNISH_OPTION_FIRST_UNIFORM_LOCATION, takeNumber());
    } else if (hasValue("-u", "")) {
      const size_t colon = value_.find(':');
      const auto location = colon == std::string::npos ? std::nullopt : parseNumber(value_.substr(colon + 1));
      const std::string name = value_.substr(0, colon);
      check(burnish_options_set_uniform_location(options(), name.c_str(), location.value_or(BURNISH_ABSENT)),
            "NAME:LOCATION");
    } else {
      return false;
    }
    return true;
  }

  // FLAG [STAGE] BASE, or FLAG [STAGE] BASE SET [BASE SET]...
  void shift(burnish_resource resource) {
    const burnish_stage stage = hasNumberAt(0) ? BURNISH_STAGE_NONE : takeStage();
    if (!hasNumberAt(1))
      return check(burnish_options_set_binding_base(options(), stage, resource, takeNumber()), "a base");
    while (hasNumberAt(0) && hasNumberAt(1)) {
      const uint32_t base = takeNumber();
      check(burnish_options_set_binding_base_in_set(options(), stage, resource, takeNumber(), base), "a base");
    }
  }

  bool parseOutput() {
    if (is("-o")) {
      invocation_.outputPath = take();
    } else if (is("--depfile")) {
      invocation_.dependencyPath = take();
    } else if (is("-e --entry-point")) {
      check(burnish_options_set_entry_name(options(), take().c_str()), "a name");
    } else if (is("-x")) {
      invocation_.wordFormat = WordFormat::Numbers;
    } else if (is("--vn --variable-name")) {
      invocation_.wordFormat = WordFormat::Numbers;
      invocation_.arrayName = take();
      if (!isIdentifier(invocation_.arrayName)) wrongUsage("--vn needs a C identifier");
    } else if (is("-g -g0")) {
      set(BURNISH_OPTION_DEBUG_INFO, is("-g"));
      stripsNames_ = is("-g0");
      if (stripsNames_) set(BURNISH_OPTION_SOURCE_DEBUGGING, BURNISH_DEBUGGING_NONE);
    } else if (is("-gV -gVS")) {
      set(BURNISH_OPTION_SOURCE_DEBUGGING, is("-gV") ? BURNISH_DEBUGGING_WITHOUT_TEXT : BURNISH_DEBUGGING_WITH_TEXT);
      stripsNames_ = false;
    } else if (is("-O -Os")) {
      level_ = std::max(level_, is("-O") ? BURNISH_OPTIMIZE_SPEED : BURNISH_OPTIMIZE_SIZE);
    } else if (is("-Od")) {
      mayOptimize_ = false;
    } else {
      return false;
    }
    return true;
  }

  void finish() {
    if (readsStandardInput_) invocation_.inputs = {{std::string(kStandardStream)}};
    for (Input& input : invocation_.inputs)
      input.stage = stage_ != BURNISH_STAGE_NONE ? stage_ : stageByEnding(input.path);
    const bool namesOutputs =
        invocation_.outputPath || invocation_.dependencyPath || invocation_.wordFormat != WordFormat::Binary;
    if (namesOutputs && (!request_.writesSpirv || request_.onlyPreprocesses)) {
      wrongUsage("-o, -x, --vn and --depfile need -V or -G, and cannot be used with -E");
    }
    if ((request_.printsAssembly || request_.optimizesAcrossStages) && !request_.writesSpirv) {
      wrongUsage("--spirv-dis and --lto need -V or -G");
    }
    if (request_.optimizesAcrossStages) level_ = std::max(level_, BURNISH_OPTIMIZE_SPEED);
    set(BURNISH_OPTION_OPTIMIZATION, mayOptimize_ ? level_ : BURNISH_OPTIMIZE_NONE);
    set(stripsNames_ ? BURNISH_OPTION_STRIP_NAMES : BURNISH_OPTION_KEEP_NAMES, 1);
    set(BURNISH_OPTION_ENVIRONMENT, request_.writesSpirv ? environment_ : BURNISH_OPENGL);
    check(burnish_options_set_preamble(options(), preamble_.c_str()), "text");
    for (const LimitDefault& limit : kLimitDefaults) {
      // OpenGL's built-in arrays have fixed lengths, which its own defaults agree with.
      if (limit.glslang == limit.glslc || !request_.writesSpirv) continue;
      check(burnish_options_set_limit(options(), limit.name.data(), limit.glslang), "a limit");
    }
    if (limitsFile_ && !setLimitsFromFile(options(), *limitsFile_, files_)) {
      wrongUsage(*limitsFile_ +
                 ": Burnish always allows what GLSL ES 1.00 leaves optional, so whileLoops and its like must be 1");
    }
  }

  bool is(std::string_view spellings) const { return listsWord(spellings, flag_); }
  const std::string& take() { return reader_.takeValueOf(flag_); }
  bool hasNumberAt(size_t ahead) const { return ahead < reader_.rest.size() && parseNumber(reader_.rest[ahead]); }

  // Whether this is the short flag, whose value may follow at once, or a long one. The value is then value_.
  bool hasValue(std::string_view shortFlag, std::string_view longFlags) {
    if (!flag_.starts_with(shortFlag) && !is(longFlags)) return false;
    value_ = flag_ == shortFlag || is(longFlags) ? take() : flag_.substr(shortFlag.size());
    return true;
  }

  uint32_t takeNumber() {
    const std::optional<uint32_t> number = parseNumber(take());
    if (!number) wrongUsage(quoted(flag_) + " needs a number");
    return *number;
  }

  burnish_stage takeStage() {
    const burnish_stage stage = stageNamed(take());
    if (stage == BURNISH_STAGE_NONE) wrongUsage(quoted(flag_) + " needs a stage, such as vert, frag or comp");
    return stage;
  }

  void check(burnish_status status, const char* expected) const {
    if (status == BURNISH_ERROR_MEMORY) throw std::bad_alloc();
    if (status != BURNISH_OK) wrongUsage(quoted(flag_) + " needs " + expected);
  }

  burnish_options* options() const { return invocation_.options.get(); }
  void set(burnish_option option, uint32_t value) const { burnish_options_set(options(), option, value); }

  ArgumentReader reader_;
  InputFiles& files_;
  GlslangRequest request_;
  Invocation& invocation_ = request_.invocation;
  std::string flag_;
  std::string value_;
  std::string preamble_;
  std::optional<std::string> limitsFile_;
  burnish_environment environment_ = BURNISH_VULKAN_1_0;
  burnish_stage stage_ = BURNISH_STAGE_NONE;
  burnish_optimization level_ = BURNISH_OPTIMIZE_NONE;
  bool mayOptimize_ = true;
  bool stripsNames_ = false;
  bool readsStandardInput_ = false;
};

}  // namespace

GlslangRequest parseGlslangArguments(const Arguments& arguments, InputFiles& files) {
  return GlslangParser(arguments, files).parse();
}

}  // namespace burnish::cli
