cmake_minimum_required(VERSION 3.25)
project(Burnish VERSION 0.1.0 DESCRIPTION "An optimizing shader compiler" LANGUAGES C CXX)

option(BURNISH_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(BURNISH_INSTALL "Add the rules for installing and packaging" ${PROJECT_IS_TOP_LEVEL})
option(BURNISH_CHECKED "Run the IR verifier after every pass, and check indices" OFF)
option(BURNISH_FUZZ "Link the fuzz targets with libFuzzer" OFF)
option(BURNISH_WERROR "Treat warnings in Burnish's source as errors" OFF)
set(BURNISH_STAND_IN_FOR "" CACHE STRING "Libraries whose targets Burnish defines: glslang, shaderc or both")
include(CMakeDependentOption)
set(can_profile "CMAKE_CXX_COMPILER_ID STREQUAL GNU;CMAKE_BUILD_TYPE STREQUAL Release;NOT CMAKE_CROSSCOMPILING")
cmake_dependent_option(BURNISH_PROFILE_GUIDED "Build twice, the second time with a profile of the first"
                       ${PROJECT_IS_TOP_LEVEL} "${can_profile}" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

find_program(BURNISH_CCACHE ccache)
if(BURNISH_CCACHE AND PROJECT_IS_TOP_LEVEL)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${BURNISH_CCACHE})
endif()

include(cmake/Layer.cmake)

add_subdirectory(src)

include(cmake/Libraries.cmake)
include(cmake/ProfileGuided.cmake)
include(cmake/BurnishShaders.cmake)
if(BURNISH_INSTALL)
  include(cmake/Install.cmake)
endif()

if(BURNISH_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
