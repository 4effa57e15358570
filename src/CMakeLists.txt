# The layers, each after those that it uses. docs/contributing/architecture.md says what they hold.
foreach(layer IN ITEMS support legalize/quirks ir shader opt link legalize spirv text glsl/language glsl/preprocess
                       glsl/front/operations glsl/front/declare glsl/front/lower glsl/front/check glsl/front/parse
                       glsl/front/program glsl/write driver api cli)
  add_subdirectory(${layer})
endforeach()
