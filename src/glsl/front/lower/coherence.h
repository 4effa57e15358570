#pragma once

#include "glsl/front/declare/variable.h"

// The memory qualifiers of references and parameters. Under the Vulkan memory model each access carries them. Without
// it only a declaration can, so they are put on the block that a reference points to, and on the image that is passed.
namespace burnish::glsl {

class Coherence {
 public:
  explicit Coherence(Module& module) : module_(module) {}

  // The reference through which to access a member. Both sets are bits of Qualifier.
  ValueId qualify(ir::Builder& code, ValueId reference, uint32_t ofAccess, uint32_t ofMember);
  // `source` is a global or a parameter.
  void notePassedImage(ValueId source, ValueId parameter) { passedImages_.push({source, parameter}); }
  // After the last call.
  void share();

 private:
  struct PassedImage {
    ValueId source;
    ValueId parameter;
  };

  // The pointer type whose block has `qualifiers` on every member.
  struct QualifiedReference {
    uint32_t qualifiers;
    TypeId type;
    const QualifiedReference* next;
  };

  TypeId qualifiedReference(TypeId reference, uint32_t qualifiers);

  Module& module_;
  List<PassedImage> passedImages_{module_.arena};
  List<const QualifiedReference*, TypeId> qualifiedReferences_{module_.arena};
};

}  // namespace burnish::glsl
