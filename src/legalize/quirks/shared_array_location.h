#pragma once

// Mesa's lavapipe mixes up an array of varyings that is indexed at run time with a scalar or vector at one of its
// locations:
//
//   layout(location = 0, component = 0) in float weights[2];
//   layout(location = 0, component = 1) in float other;
//   ... weights[i] + other ...
//
// So a link lets no new variable share a location with such an array, even where the source's did. The test is
// Link.AnIndexedArraySharesNoLocation.
namespace burnish::legalize::quirks {

constexpr bool mixesUpSharedLocation(bool isIndexedAtRunTime) {
  return isIndexedAtRunTime;
}

}  // namespace burnish::legalize::quirks
