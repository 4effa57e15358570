#include <bit>

#include "glsl/front/operations/functions.h"
#include "glsl/front/operations/memory_model.h"
#include "glsl/language/constants.h"

namespace burnish::glsl {
namespace {

class ArgumentChecker {
 public:
  ArgumentChecker(const FrontContext& context, const BuiltInOverload& overload, size_t index,
                  const BuiltInArgument& argument)
      : context_(context), overload_(overload), index_(index), argument_(argument) {}

  bool check() const {
    const bool mayVary =
        parameter_.role == Role::Offsets
            ? context_.language.has(Extension::NV_gpu_shader5) && (overload_.row->detail & kSparse) == 0
            : parameter_.role == Role::Offset && context_.language.has(Extension::EXT_texture_offset_non_const);
    if (parameter_.isConstant && argument_.constant == ValueId::None && !mayVary) {
      return refuse("must be a constant expression");
    }
    if (namesMemory(parameter_.passing)) return checkMemory();
    if (parameter_.passing == Passing::Interpolant) {
      return argument_.storage == StorageClass::Input || refuse("must be a shader input, or a part of one");
    }
    switch (parameter_.role) {
      case Role::Image: return checkImage();
      case Role::Offset: return checkOffset();
      case Role::Component:
        return isSpecialized() || module_.bitsOf(argument_.constant) < ir::kMaxLanes || refuse("must be 0, 1, 2 or 3");
      case Role::ClusterSize:
        return isSpecialized() || std::has_single_bit(module_.bitsOf(argument_.constant)) ||
               refuse("must be a power of 2");
      case Role::Scope:
      case Role::StorageSemantics:
      case Role::Semantics:
      case Role::Committed: return checkKnown();
      case Role::RayPayload: return checkLocation("rayPayloadEXT");
      case Role::CallableData: return checkLocation("callableDataEXT");
      case Role::HitAttributes: return checkLocation("hitObjectAttributeEXT");
      case Role::OlderHitAttributes: return checkLocation("hitObjectAttributeNV");
      case Role::Format: return module_[argument_.constant].op == Op::String || refuse("must be a string literal");
      default: return true;
    }
  }

 private:
  template <typename... Args>
  [[gnu::cold, gnu::noinline]] bool refuse(const char* reason, Args... args) const {
    context_.diagnostics.error(argument_.range, "argument {} of '{}' {}", index_ + 1, overload_.name,
                               format(module_.arena, reason, args...));
    return false;
  }

  bool isSpecialized() const { return !module_.isConstant(argument_.constant); }
  bool checkKnown() const { return !isSpecialized() || refuse("cannot be a specialization constant"); }

  bool checkAccess(bool reads, bool writes) const {
    if (reads && argument_.isWriteonly) return refuse("is writeonly, and cannot be read");
    return !(writes && argument_.isReadonly) || refuse("is readonly, and cannot be written");
  }

  // Shaders for Vulkan rely on an atomic operation being taken for a write alone.
  bool checkAtomicAccess() const {
    return checkAccess(overload_.op != Op::AtomicStore && context_.language.dialect.hasOpenGlRules,
                       overload_.op != Op::AtomicLoad);
  }

  bool checkMemory() const {
    const StorageClass storage = argument_.storage;
    if (storage == StorageClass::StorageBuffer || storage == StorageClass::PhysicalStorageBuffer ||
        storage == StorageClass::Workgroup || storage == StorageClass::TaskPayloadWorkgroupEXT) {
      return checkAtomicAccess();
    }
    return refuse("must be in a buffer block or a shared variable");
  }

  bool checkImage() const {
    const Form form = overload_.row->form;
    if (form != Form::ImageAtomic) return checkAccess(form == Form::ImageLoad, form == Form::ImageStore);
    if (context_.language.dialect.isStrict && !context_.language.isEs()) return checkAccess(true, true);
    const spv::ImageFormat format = module_.types[parameter_.type].image.format;
    using enum spv::ImageFormat;
    if (format != R32i && format != R32ui && format != R32f && format != R64i && format != R64ui &&
        !isVector(overload_.result)) {
      return refuse("must have the format r32i, r32ui or r32f");
    }
    return checkAtomicAccess();
  }

  bool checkOffset() const {
    if ((overload_.row->detail & kGatherPattern) != 0) return true;
    if (argument_.constant == ValueId::None) {
      return context_.language.require(since(400, 320, Extension::ARB_gpu_shader5, Extension::OES_gpu_shader5),
                                       argument_.range, "an offset that is not constant");
    }
    if (isSpecialized() || (overload_.row->detail & kGather) != 0) return true;
    const int32_t least = context_.language.limit("MinProgramTexelOffset", kMinTexelOffset);
    const int32_t most = context_.language.limit("MaxProgramTexelOffset", kMaxTexelOffset);
    for (uint32_t i = 0; i < rowsOf(parameter_.type); ++i) {
      const int64_t lane =
          module_.integerOf(isScalar(parameter_.type) ? argument_.constant : module_.partOf(argument_.constant, i));
      if (lane < least || lane > most) {
        return refuse("is out of range: a texel offset lies between {} and {}", least, most);
      }
    }
    return true;
  }

  bool checkLocation(const char* qualifier) const {
    if (!checkKnown()) return false;
    const auto location = static_cast<uint32_t>(module_.bitsOf(argument_.constant));
    return context_.globals->variableAt(storageFor(parameter_.role), location) != ValueId::None ||
           refuse("names location {}, but no {} variable has it", static_cast<int32_t>(location), qualifier);
  }

  const FrontContext& context_;
  Module& module_ = context_.module;
  const BuiltInOverload& overload_;
  size_t index_;
  const BuiltInParameter& parameter_ = overload_.parameters[index_];
  const BuiltInArgument& argument_;
};

}  // namespace

bool checkBuiltInArguments(const FrontContext& context, const BuiltInOverload& overload,
                           std::span<const BuiltInArgument> arguments) {
  bool passed = true;
  for (size_t i = 0; i < arguments.size(); ++i) passed &= ArgumentChecker(context, overload, i, arguments[i]).check();
  return passed && checkScopesAndSemantics(context, overload, arguments);
}

}  // namespace burnish::glsl
