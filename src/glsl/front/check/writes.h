#pragma once

#include "glsl/front/check/nodes.h"

namespace burnish::glsl::check {

enum class Write : uint8_t { Only, AfterRead };

// Reports a target that is no l-value.
bool markWritten(Context& cx, const Expr& target, Write write);
// Takes back the read that naming writeonly memory counts as.
void excuseFromReading(Context& cx, const Expr& access);
void reportWriteOnlyReads(Context& cx);

// ---- qualifier_flow.cpp

void markNonUniform(Expr& resource);
void noteStored(Context& cx, const Expr& target, bool isNonUniform, bool replaces);
// The qualifiers that a reference gives to each member that is selected through it.
uint32_t qualifiersThrough(const Context& cx, const Expr& reference);
// For an image or a reference.
void checkKeepsQualifiers(Context& cx, const Expr& argument, const Variable& parameter);

}  // namespace burnish::glsl::check
