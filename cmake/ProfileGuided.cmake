# A profile-guided build. A second tree, build/PRESET/profiled, compiles the layers with counters and runs
# bench/training on the project's shaders. The counts are then put beside this tree's objects, where GCC finds them.
# They steer only the C++ compiler's choices: Burnish writes the same bytes with them or without.

add_executable(burnish_training EXCLUDE_FROM_ALL bench/training/main.cpp)
burnish_set_flags(burnish_training)
target_link_libraries(burnish_training PRIVATE burnish_api)

if(NOT BURNISH_PROFILE_GUIDED)
  return()
endif()

set(profiled ${PROJECT_BINARY_DIR}/profiled)
# By default a file-local function is known by the path of its unity file, which differs between the trees.
set(by_number --param=profile-func-internal-id=1)
file(GLOB_RECURSE inputs CONFIGURE_DEPENDS src/* include/* bench/training/* bench/stage_of.h examples/*)
add_custom_command(
  OUTPUT ${profiled}/trained
  COMMAND ${CMAKE_COMMAND} -S ${PROJECT_SOURCE_DIR} -B ${profiled} -G ${CMAKE_GENERATOR} --log-level=WARNING
          -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
          "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS} -fprofile-generate ${by_number}"
          -DBURNISH_PROFILE_GUIDED=OFF -DBURNISH_BUILD_TESTS=OFF -DBURNISH_INSTALL=OFF
  COMMAND ${CMAKE_COMMAND} --build ${profiled} --target burnish_training
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DPROFILED=${profiled} -DUSER=${PROJECT_BINARY_DIR}
          -P ${CMAKE_CURRENT_LIST_DIR}/Train.cmake
  DEPENDS ${inputs} ${CMAKE_CURRENT_LIST_DIR}/Train.cmake
  COMMENT "Making a profile, with a build of its own"
  USES_TERMINAL VERBATIM)
add_custom_target(burnish_profile DEPENDS ${profiled}/trained)

get_property(layers GLOBAL PROPERTY BURNISH_LAYERS)
# A profile turns these on. Our loops run two or three times, and the larger code costs a twentieth of the speed.
set(compact -fno-unroll-loops -fno-peel-loops -fno-split-loops -fno-unswitch-loops -fno-version-loops-for-strides
            -fno-tree-loop-vectorize -fno-tree-slp-vectorize -fno-predictive-commoning -fno-tracer
            -fno-split-paths -fno-ipa-cp-clone -fno-vpt)
# Aligned code, and conditional moves for branches that go either way, give another hundredth or two.
set(tuned -falign-functions=64 -falign-loops=32 -falign-jumps=32:20 -fno-schedule-insns2
          --param=max-rtl-if-conversion-unpredictable-cost=120 --param=max-rtl-if-conversion-insns=20)
foreach(target IN LISTS layers ITEMS burnish_api)
  add_dependencies(${target} burnish_profile)
  # The headers have other paths in the other tree, which GCC takes for a change.
  target_compile_options(${target} PRIVATE -fprofile-use ${by_number} ${compact} ${tuned}
                                           -Wno-missing-profile -Wno-coverage-mismatch)
endforeach()
