// glslang's TShader and TProgram, served by Burnish. docs/reference/stand-in-libraries.md lists the differences.
#ifndef BURNISH_COMPAT_GLSLANG_PUBLIC_SHADERLANG_H
#define BURNISH_COMPAT_GLSLANG_PUBLIC_SHADERLANG_H

#include <cstring>
#include <list>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "../Include/ResourceLimits.h"
#include "../MachineIndependent/Versions.h"

// clang-format off
enum EShLanguage {
  EShLangVertex, EShLangTessControl, EShLangTessEvaluation, EShLangGeometry, EShLangFragment, EShLangCompute,
  EShLangRayGen, EShLangRayGenNV = EShLangRayGen, EShLangIntersect, EShLangIntersectNV = EShLangIntersect,
  EShLangAnyHit, EShLangAnyHitNV = EShLangAnyHit, EShLangClosestHit, EShLangClosestHitNV = EShLangClosestHit,
  EShLangMiss, EShLangMissNV = EShLangMiss, EShLangCallable, EShLangCallableNV = EShLangCallable, EShLangTask,
  EShLangTaskNV = EShLangTask, EShLangMesh, EShLangMeshNV = EShLangMesh, EShLangCount
};

enum EShLanguageMask : unsigned {
  EShLangVertexMask = 0x1, EShLangTessControlMask = 0x2, EShLangTessEvaluationMask = 0x4, EShLangGeometryMask = 0x8,
  EShLangFragmentMask = 0x10, EShLangComputeMask = 0x20, EShLangRayGenMask = 0x40,
  EShLangRayGenNVMask = EShLangRayGenMask, EShLangIntersectMask = 0x80, EShLangIntersectNVMask = EShLangIntersectMask,
  EShLangAnyHitMask = 0x100, EShLangAnyHitNVMask = EShLangAnyHitMask, EShLangClosestHitMask = 0x200,
  EShLangClosestHitNVMask = EShLangClosestHitMask, EShLangMissMask = 0x400, EShLangMissNVMask = EShLangMissMask,
  EShLangCallableMask = 0x800, EShLangCallableNVMask = EShLangCallableMask, EShLangTaskMask = 0x1000,
  EShLangTaskNVMask = EShLangTaskMask, EShLangMeshMask = 0x2000, EShLangMeshNVMask = EShLangMeshMask,
  EShLanguageMaskCount
};

enum EShMessages : unsigned {
  EShMsgDefault, EShMsgRelaxedErrors = 0x1, EShMsgSuppressWarnings = 0x2, EShMsgAST = 0x4, EShMsgSpvRules = 0x8,
  EShMsgVulkanRules = 0x10, EShMsgOnlyPreprocessor = 0x20, EShMsgReadHlsl = 0x40, EShMsgCascadingErrors = 0x80,
  EShMsgKeepUncalled = 0x100, EShMsgHlslOffsets = 0x200, EShMsgDebugInfo = 0x400, EShMsgHlslEnable16BitTypes = 0x800,
  EShMsgHlslLegalization = 0x1000, EShMsgHlslDX9Compatible = 0x2000, EShMsgBuiltinSymbolTable = 0x4000,
  EShMsgEnhanced = 0x8000, EShMsgAbsolutePath = 0x10000, EShMsgDisplayErrorColumn = 0x20000,
  EShMsgLinkTimeOptimization = 0x40000, EShMsgValidateCrossStageIO = 0x80000, EShMsgRelaxSetBindingLimits = 0x100000,
  EShMsgCount
};

enum EShTextureSamplerTransformMode {
  EShTexSampTransKeep, EShTexSampTransUpgradeTextureRemoveSampler, EShTexSampTransCount
};
// clang-format on

// Burnish has no global state, so these, InitializeProcess and FinalizeProcess are optional.
extern "C" int ShInitialize();
extern "C" int ShFinalize();

namespace glslang {

// clang-format off
enum EShSource {
  EShSourceNone, EShSourceGlsl, EShSourceHlsl, EShSourceCount
};

enum EShClient {
  EShClientNone, EShClientVulkan, EShClientOpenGL, EShClientCount
};

enum EShTargetLanguage {
  EShTargetNone, EShTargetSpv, EshTargetSpv = EShTargetSpv, EShTargetCount
};

enum EShTargetClientVersion {
  EShTargetVulkan_1_0 = 0x400000, EShTargetVulkan_1_1 = 0x401000, EShTargetVulkan_1_2 = 0x402000,
  EShTargetVulkan_1_3 = 0x403000, EShTargetVulkan_1_4 = 0x404000, EShTargetOpenGL_450 = 450,
  EShTargetClientVersionCount = 6
};

enum EShTargetLanguageVersion {
  EShTargetSpv_1_0 = 0x10000, EShTargetSpv_1_1 = 0x10100, EShTargetSpv_1_2 = 0x10200, EShTargetSpv_1_3 = 0x10300,
  EShTargetSpv_1_4 = 0x10400, EShTargetSpv_1_5 = 0x10500, EShTargetSpv_1_6 = 0x10600, EShTargetLanguageVersionCount = 7
};

enum TResourceType {
  EResSampler, EResTexture, EResImage, EResUbo, EResSsbo, EResUav, EResCombinedSampler, EResAs, EResTensor, EResCount
};
// clang-format on

using EshTargetClientVersion = EShTargetClientVersion;

struct Version {
  int major, minor, patch;
  const char* flavor;
};

Version GetVersion();
int GetKhronosToolId();  // The high half of a module's generator word.
const char* GetGlslVersionString();
const char* GetEsslVersionString();

bool InitializeProcess();
void FinalizeProcess();

// The shaders of one stage, for GlslangToSpv. It belongs to the TShader or TProgram that gave it.
class TIntermediate;

// A setting that Burnish cannot heed makes parse() fail.
class TShader {
 public:
  class Includer {
   public:
    // An empty name means that the file was not found, and the data then say why.
    struct IncludeResult {
      IncludeResult(const std::string& name, const char* data, size_t size, void* context)
          : headerName(name), headerData(data), headerLength(size), userData(context) {}

      const std::string headerName;
      const char* const headerData;
      const size_t headerLength;
      void* userData;
    };

    virtual ~Includer() = default;

    // A quoted name goes to the first, and to the second if that finds nothing.
    virtual IncludeResult* includeLocal(const char* /*name*/, const char* /*includer*/, size_t /*depth*/) {
      return nullptr;
    }
    virtual IncludeResult* includeSystem(const char* /*name*/, const char* /*includer*/, size_t /*depth*/) {
      return nullptr;
    }
    virtual void releaseInclude(IncludeResult* result) = 0;
  };

  class ForbidIncluder : public Includer {
   public:
    void releaseInclude(IncludeResult*) override {}
  };

  explicit TShader(EShLanguage stage);
  TShader(const TShader&) = delete;
  TShader& operator=(const TShader&) = delete;
  virtual ~TShader();

  // The arrays are not read until parse() or preprocess(). A string without a length, or a negative one, ends in a
  // zero.
  void setStrings(const char* const* strings, int count) { setStringsWithLengths(strings, nullptr, count); }
  void setStringsWithLengths(const char* const* strings, const int* lengths, int count) {
    setStringsWithLengthsAndNames(strings, lengths, nullptr, count);
  }
  void setStringsWithLengthsAndNames(const char* const* strings, const int* lengths, const char* const* names,
                                     int count);
  void setPreamble(const char* text);

  void setEnvInput(EShSource language, EShLanguage stage, EShClient dialect, int dialectVersion);
  void setEnvClient(EShClient client, EShTargetClientVersion version);
  void setEnvTarget(EShTargetLanguage language, EShTargetLanguageVersion version);
  void setOverrideVersion(int version);

  // As in glslang, parse() puts the name back to "main" unless setSourceEntryPoint("main") was called too.
  void setEntryPoint(const char* name);
  void setSourceEntryPoint(const char* name);

  void setAutoMapBindings(bool on);
  void setAutoMapLocations(bool on);
  void setBindingsPerResourceType();
  void setUniformLocationBase(int base);
  void addUniformLocationOverride(const char* name, int location);
  void setInvertY(bool on);
  void setNanMinMaxClamp(bool on);
  void setDiscardIsTerminate(bool on);
  void setNoStorageFormat(bool on);
  void setTextureSamplerTransformMode(EShTextureSamplerTransformMode mode);

  // These take effect in TProgram::mapIO().
  void setShiftBinding(TResourceType resource, unsigned base);
  void setShiftBindingForSet(TResourceType resource, unsigned base, unsigned set);
  void setShiftSamplerBinding(unsigned base) { setShiftBinding(EResSampler, base); }
  void setShiftTextureBinding(unsigned base) { setShiftBinding(EResTexture, base); }
  void setShiftImageBinding(unsigned base) { setShiftBinding(EResImage, base); }
  void setShiftUboBinding(unsigned base) { setShiftBinding(EResUbo, base); }
  void setShiftCbufferBinding(unsigned base) { setShiftBinding(EResUbo, base); }
  void setShiftSsboBinding(unsigned base) { setShiftBinding(EResSsbo, base); }
  void setShiftUavBinding(unsigned base) { setShiftBinding(EResUav, base); }
  void setResourceSetBinding(const std::vector<std::string>& words);

  void setEnvInputVulkanRulesRelaxed();
  void setGlobalUniformBlockName(const char* name);
  void setGlobalUniformSet(unsigned set);
  void setGlobalUniformBinding(unsigned binding);

  // For SpvOptions::generateDebugInfo.
  void setDebugInfo(bool on);
  void setSourceFile(const char* name);
  void addSourceText(const char* text, size_t size);
  void addProcesses(const std::vector<std::string>& processes);

  bool preprocess(const TBuiltInResource* limits, int defaultVersion, EProfile defaultProfile, bool forcesDefault,
                  bool forwardCompatible, EShMessages messages, std::string* output, Includer& includer);
  bool parse(const TBuiltInResource* limits, int defaultVersion, EProfile defaultProfile, bool forcesDefault,
             bool forwardCompatible, EShMessages messages, Includer& includer);
  bool parse(const TBuiltInResource* limits, int defaultVersion, EProfile defaultProfile, bool forcesDefault,
             bool forwardCompatible, EShMessages messages);
  bool parse(const TBuiltInResource* limits, int defaultVersion, bool forwardCompatible, EShMessages messages,
             Includer& includer);
  bool parse(const TBuiltInResource* limits, int defaultVersion, bool forwardCompatible, EShMessages messages);

  const char* getInfoLog();
  const char* getInfoDebugLog() { return ""; }
  EShLanguage getStage() const;
  TIntermediate* getIntermediate() const { return intermediate_.get(); }

 private:
  std::unique_ptr<TIntermediate> intermediate_;
};

class TProgram {
 public:
  TProgram();
  TProgram(const TProgram&) = delete;
  TProgram& operator=(const TProgram&) = delete;
  virtual ~TProgram();

  void addShader(TShader* shader) { shaders_[shader->getStage()].push_back(shader); }
  std::list<TShader*>& getShaders(EShLanguage stage) { return shaders_[stage]; }

  bool link(EShMessages messages);
  bool mapIO();

  const char* getInfoLog() { return log_.c_str(); }
  const char* getInfoDebugLog() { return ""; }

  // Null before link(), and for a stage without shaders.
  TIntermediate* getIntermediate(EShLanguage stage) const { return stages_[stage].get(); }

 private:
  std::list<TShader*> shaders_[EShLangCount];
  std::unique_ptr<TIntermediate> stages_[EShLangCount];
  std::string log_;
  bool isLinked_ = false;
};

}  // namespace glslang

#endif
