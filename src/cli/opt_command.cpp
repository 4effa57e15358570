// `burnish opt`: SPIR-V to SPIR-V, with spirv-opt's flags.

#include <algorithm>

#include "cli/commands.h"
#include "cli/outputs.h"
#include "cli/paths.h"
#include "cli/refusals.h"
#include "cli/stand_in_texts.h"
#include "cli/terminal.h"
#include "cli/text.h"

namespace burnish::cli {
namespace {

// Burnish has one pipeline, which does the work of all of these. Naming any runs all of it.
constexpr std::string_view kOptimizingPasses = R"(
  --ccp --cfg-cleanup --combine-access-chains --convert-local-access-chains --copy-propagate-arrays
  --eliminate-dead-branches --eliminate-dead-code-aggressive --eliminate-dead-const
  --eliminate-dead-functions --eliminate-dead-inserts --eliminate-dead-variables
  --eliminate-insert-extract --eliminate-local-multi-store --eliminate-local-single-block
  --eliminate-local-single-store --fold-spec-const-op-composite --if-conversion
  --inline-entry-points-exhaustive --local-redundancy-elimination --loop-invariant-code-motion
  --loop-unroll --merge-blocks --merge-return --private-to-local --reduce-load-size
  --redundancy-elimination --remove-unused-interface-variables --scalar-replacement
  --simplify-instructions --ssa-rewrite --vector-dce --wrap-opkill
)";

// What an application can see of a module stays, unless one of these flags is given.
constexpr Named<burnish_option> kRemovedOnlyBy[] = {
    {"-O -Os", BURNISH_OPTION_PRESERVE_BINDINGS},
    {"-O -Os --eliminate-dead-code-aggressive --remove-unused-interface-variables", BURNISH_OPTION_PRESERVE_INTERFACE},
    {"-O -Os --eliminate-dead-code-aggressive --eliminate-dead-const", BURNISH_OPTION_PRESERVE_CONSTANTS},
};

// What reading and writing do anyway, and the settings of a validator, which Burnish does not run.
constexpr std::string_view kFlagsWithoutEffect = R"(
  --compact-ids --flatten-decorations --remove-duplicates --unify-const --skip-validation
  --before-hlsl-legalization --relax-block-layout --relax-logical-pointer --relax-struct-store
  --scalar-block-layout --skip-block-layout --uniform-buffer-standard-layout
  --workgroup-scalar-block-layout
)";

constexpr Named<burnish_option> kOptSwitches[] = {
    {"--eliminate-dead-input-components", BURNISH_OPTION_ELIMINATE_DEAD_IO},
    {"--freeze-spec-const", BURNISH_OPTION_FREEZE_CONSTANTS},
    {"--preserve-bindings", BURNISH_OPTION_PRESERVE_BINDINGS},
    {"--preserve-interface", BURNISH_OPTION_PRESERVE_INTERFACE},
    {"--preserve-spec-constants", BURNISH_OPTION_PRESERVE_CONSTANTS},
    {"--strip-debug", BURNISH_OPTION_STRIP_NAMES},
    {"--strip-nonsemantic", BURNISH_OPTION_STRIP_NON_SEMANTIC},
    {"--strip-reflect", BURNISH_OPTION_STRIP_NON_SEMANTIC},
};

// The flags of the plain command that mean the same here.
constexpr std::string_view kSharedFlags[] = {"-S",
                                             "-w",
                                             "-Werror",
                                             "-Rpass",
                                             "-fstrict-float",
                                             "-fcolor-diagnostics",
                                             "-fno-color-diagnostics",
                                             "-h",
                                             "--help",
                                             "--version",
                                             "--stats",
                                             "--time-report",
                                             "--print-after",
                                             "-flower-dynamic-indexing",
                                             "--reflect",
                                             "--canonicalize-ids"};

Arguments readConfiguration(const std::string& path, InputFiles& files) {
  const FileContents& file = files.read(path);
  if (file.error != 0) refuse(cannotRead(path, file.error));
  if (!isText(file.text)) refuse(quoted(path) + " is not text in UTF-8");
  Arguments flags;
  std::string_view rest = withoutByteOrderMark(file.text);
  for (std::string_view word; !(word = takeWord(rest)).empty();) {
    if (word.starts_with('#')) {
      rest.remove_prefix(std::min(rest.find('\n'), rest.size()));
    } else if (word.starts_with("-Oconfig")) {
      wrongUsage(path + ": -Oconfig cannot be used inside such a file");
    } else {
      flags.emplace_back(word);
    }
  }
  return flags;
}

// Sorts the arguments into those that parseArguments knows, and the options that only this command sets.
class OptParser {
 public:
  OptParser(const Arguments& arguments, InputFiles& files) : reader_{arguments}, files_(files) {}

  Invocation parse() && {
    while (!reader_.isDone()) parseArgument(reader_.take());
    if (inputs_ > 1) wrongUsage("burnish opt takes one input");
    if (inputs_ == 0) plain_.emplace_back(kStandardStream);
    plain_.push_back(level_);
    if (std::ranges::count(switches_, BURNISH_OPTION_STRIP_NAMES) == 0) plain_.emplace_back("-g");
    Invocation invocation = parseArguments(plain_, files_);
    if (invocation.request != Request::Compile) return invocation;
    if (!invocation.outputPath) wrongUsage("burnish opt needs -o FILE");
    for (const Named<burnish_option>& row : kRemovedOnlyBy) {
      const auto removes = [&row](const std::string& pass) { return listsWord(row.name, pass); };
      if (level_ != "-O0" && std::ranges::none_of(passes_, removes)) switches_.push_back(row.value);
    }
    for (const burnish_option option : switches_) burnish_options_set(invocation.options.get(), option, 1);
    setDefaults(invocation.options.get());
    return invocation;
  }

 private:
  void parseArgument(const std::string& argument) {
    flag_ = std::string_view(argument).substr(0, argument.find('='));
    checkNotRefused(kOptRefusals, flag_);
    if (argument == kStandardStream || !argument.starts_with('-')) {
      plain_.push_back(argument);
      ++inputs_;
    } else if (const burnish_option* option = find(kOptSwitches, argument)) {
      switches_.push_back(*option);
    } else if (argument == "-O" || argument == "-Os") {
      level_ = passes_.emplace_back(argument);
    } else if (listsWord(kOptimizingPasses, flag_)) {
      passes_.emplace_back(flag_);
      if (level_ == "-O0") level_ = "-O";
    } else if (flag_ == "-Oconfig") {
      parseConfiguration(readConfiguration(valueOf(argument), files_));
    } else if (flag_ == "--max-id-bound") {
      plain_.push_back("-fmax-id-bound=" + valueOf(argument));
    } else if (flag_ == "-o" || flag_ == "--specialize") {
      plain_.insert(plain_.end(), {std::string(flag_), valueOf(argument)});
    } else if (flag_ == "--set-spec-const-default-value") {
      defaults_.append(valueOf(argument)).append(" ");
    } else if (flag_ == "--target-env") {
      checkEnvironment(valueOf(argument));
    } else if (std::ranges::count(kSharedFlags, flag_) > 0) {
      plain_.push_back(argument);
    } else if (!listsWord(kFlagsWithoutEffect, argument)) {
      wrongUsage("burnish opt has no pass or flag " + quoted(argument) + "; see burnish opt --help");
    }
  }

  void parseConfiguration(const Arguments& flags) {
    const ArgumentReader outer = std::exchange(reader_, {flags});
    while (!reader_.isDone()) parseArgument(reader_.take());
    reader_ = outer;
  }

  // After an equals sign, or as the next argument.
  std::string valueOf(const std::string& argument) {
    return argument.size() > flag_.size() ? argument.substr(flag_.size() + 1) : reader_.takeValueOf(flag_);
  }

  // The output has the version and the capabilities of the input, so it suits every environment that the input does.
  static void checkEnvironment(const std::string& name) {
    constexpr std::string_view kNames =
        " vulkan1.0 vulkan1.1 vulkan1.1spv1.4 vulkan1.2 vulkan1.3 vulkan1.4 opengl4.0 opengl4.1 opengl4.2 opengl4.3"
        " opengl4.5 spv1.0 spv1.1 spv1.2 spv1.3 spv1.4 spv1.5 spv1.6 ";
    if (listsWord(kNames, name)) return;
    wrongUsage("invalid value " + quoted(name) + " for '--target-env': expected one of" +
               std::string(kNames.substr(0, kNames.size() - 1)));
  }

  void setDefaults(burnish_options* options) const {
    std::string_view rest = defaults_;
    for (std::string pair; !(pair = takeWord(rest)).empty();) {
      const size_t colon = pair.find(':');
      const std::string id = pair.substr(0, colon);
      if (colon == std::string::npos ||
          burnish_options_set_constant_default(options, id.c_str(), &pair[colon + 1]) != BURNISH_OK) {
        wrongUsage("invalid value " + quoted(pair) + " for '--set-spec-const-default-value': expected ID:VALUE");
      }
    }
  }

  ArgumentReader reader_;
  InputFiles& files_;
  Arguments passes_;
  std::string_view flag_;
  Arguments plain_;
  std::vector<burnish_option> switches_;
  std::string level_ = "-O0";
  std::string defaults_;
  size_t inputs_ = 0;
};

ExitStatus describeOpt(Request request) {
  std::string help(kOptHelp);
  help.append("\nEach of these runs the whole optimizer, but removes no binding:").append(kOptimizingPasses);
  help.append("\nWithout effect:").append(kFlagsWithoutEffect);
  printToStandardOutput(request == Request::Help ? help : releaseLine("SPIRV-Tools", kSpirvToolsRelease));
  return ExitStatus::Success;
}

}  // namespace

// Unlike the other commands, this one may replace its input, with a module.
ExitStatus runOpt(const Arguments& arguments, InputFiles& files) {
  Invocation invocation = OptParser(arguments, files).parse();
  if (invocation.request != Request::Compile) return describeOpt(invocation.request);
  invocation.inputs[0].declaredSpirv = true;
  chooseColor(invocation);
  const ResultHandle result = compileInputs(makeCompiler().get(), invocation, invocation.inputs, files);
  const ExitStatus status = report(result.get());
  if (status != ExitStatus::Success) return status;
  OutputSet set = outputsOf(invocation, invocation.inputs, result.get());
  if (invocation.output == BURNISH_OUTPUT_SPIRV) set.files.back().mayReplaceModule = true;
  OutputWriter(files).write(set);
  return status;
}

}  // namespace burnish::cli
