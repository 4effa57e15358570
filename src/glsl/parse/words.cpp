#include "glsl/parse/words.h"

#include <algorithm>

#include "glsl/builtins/type_names.h"
#include "support/static_map.h"

namespace burnish::glsl {

namespace {

struct Keyword {
  Word word = Word::Name;  // Name for a word that is reserved.
  Availability availability;
};

constexpr Keyword kReserved = {};

// clang-format off
constexpr Named<Keyword> kKeywordRows[] = {
    {"layout", {Word::Layout}}, {"struct", {Word::Struct}}, {"precision", {Word::Precision}},
    {"true", {Word::True}}, {"false", {Word::False}},
    {"if", {Word::If}}, {"else", {Word::Else}},
    {"switch", {Word::Switch}}, {"case", {Word::Case}}, {"default", {Word::Default}},
    {"while", {Word::While}}, {"do", {Word::Do}}, {"for", {Word::For}},
    {"break", {Word::Break}}, {"continue", {Word::Continue}}, {"return", {Word::Return}}, {"discard", {Word::Discard}},
    {"demote", {Word::Demote, with(Extension::EXT_demote_to_helper_invocation)}},
    {"terminateInvocation", {Word::TerminateInvocation, with(Extension::EXT_terminate_invocation)}},
    {"ignoreIntersectionEXT", {Word::IgnoreIntersection, with(Extension::EXT_ray_tracing)}},
    {"terminateRayEXT", {Word::TerminateRay, with(Extension::EXT_ray_tracing)}},

    {"resource", {Word::Name, since(420, 300)}}, {"subroutine", {Word::Name, since(400, 300)}},
    {"active", kReserved}, {"asm", kReserved}, {"cast", kReserved}, {"class", kReserved}, {"common", kReserved},
    {"enum", kReserved}, {"extern", kReserved}, {"external", kReserved}, {"filter", kReserved}, {"fixed", kReserved},
    {"fvec2", kReserved}, {"fvec3", kReserved}, {"fvec4", kReserved}, {"goto", kReserved}, {"half", kReserved},
    {"hvec2", kReserved}, {"hvec3", kReserved}, {"hvec4", kReserved}, {"inline", kReserved}, {"input", kReserved},
    {"interface", kReserved}, {"long", kReserved}, {"namespace", kReserved}, {"noinline", kReserved},
    {"output", kReserved}, {"partition", kReserved}, {"public", kReserved}, {"sampler3DRect", kReserved},
    {"short", kReserved}, {"sizeof", kReserved}, {"static", kReserved}, {"superp", kReserved}, {"template", kReserved},
    {"this", kReserved}, {"typedef", kReserved}, {"union", kReserved}, {"unsigned", kReserved}, {"using", kReserved},
};
// clang-format on

constexpr auto kKeywords = makeStaticMap<kKeywordRows>();

}  // namespace

void Words::forget() {
  if (++epoch_ != 0) return;
  std::fill(known_.begin(), known_.end(), WordInfo{});
  epoch_ = 1;
}

WordInfo Words::classify(const Token& token) const {
  const Language& language = context_.language;
  const HashedName name = names_.hashed(token.name());
  WordInfo result{.word = Word::Name, .epoch = epoch_};
  if (const BuiltinType* type = findBuiltinType(name)) {
    if (!type->isReserved() && !language.allows(type->availability)) return result;
    result.word = Word::Type;
    if (language.requireName(type->availability, token.range(), name.text()))
      result.type = typeOf(context_.module, *type);
    return result;
  }
  result.qualifier = findQualifierKeyword(name, language);
  if (result.qualifier != QualifierKeyword::None) {
    result.word = Word::Qualifier;
  } else if (const Keyword* keyword = kKeywords.find(name); keyword && language.allows(keyword->availability)) {
    result.word = keyword->word;
    if (result.word == Word::Name) language.diagnostics.error(token.range(), "'{}' is a reserved word", name.text());
  }
  return result;
}

}  // namespace burnish::glsl
