find_package(GTest REQUIRED)
find_package(Vulkan REQUIRED)
include(GoogleTest)

# Test code is compiled unoptimized, because building it takes far longer than running it.
function(burnish_set_test_flags target)
  burnish_set_flags(${target})
  target_compile_options(${target} PRIVATE -O0)
  set_target_properties(${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
endfunction()

# Makes an executable of the C++ files in a folder.
function(burnish_add_test_program target folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${target} ${sources})
  burnish_set_test_flags(${target})
  target_link_libraries(${target} PRIVATE burnish_testing)
endfunction()

# Debian has SPIRV-Tools and glslang only as static libraries. As a module, they load as the current ones do.
find_library(BURNISH_SYSTEM_SHADERC NAMES libshaderc.so.1 REQUIRED)
file(CONFIGURE OUTPUT empty.c CONTENT "")
add_library(system_tools MODULE ${CMAKE_CURRENT_BINARY_DIR}/empty.c)
set_target_properties(system_tools PROPERTIES LINKER_LANGUAGE CXX)
foreach(name IN ITEMS SPIRV-Tools SPIRV-Tools-opt
                      SPIRV glslang MachineIndependent GenericCodeGen OGLCompiler OSDependent)
  # Later versions of glslang have fewer libraries.
  find_library(BURNISH_SYSTEM_${name} ${name})
  if(BURNISH_SYSTEM_${name})
    target_link_libraries(system_tools PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,${BURNISH_SYSTEM_${name}}>")
  endif()
endforeach()

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(burnish_testing STATIC ${sources})
burnish_set_test_flags(burnish_testing)
target_include_directories(burnish_testing PUBLIC .)
target_link_libraries(burnish_testing PUBLIC Vulkan::Vulkan ${CMAKE_DL_LIBS})
target_compile_definitions(burnish_testing PRIVATE BURNISH_SYSTEM_TOOLS="$<TARGET_FILE:system_tools>"
                                                   BURNISH_SYSTEM_SHADERC="${BURNISH_SYSTEM_SHADERC}")
add_dependencies(burnish_testing system_tools)

# Each folder unit/LAYER is the executable test_LAYER.
file(GLOB layers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/unit unit/*)
foreach(layer IN LISTS layers)
  burnish_add_test_program(test_${layer} unit/${layer})
  target_link_libraries(test_${layer} PRIVATE GTest::gmock GTest::gtest_main)
  if(layer STREQUAL stand_in)
    target_link_libraries(test_${layer} PRIVATE burnish::glslang burnish::shaderc)
  else()
    target_link_libraries(test_${layer} PRIVATE $<IF:$<STREQUAL:${layer},api>,burnish_api,burnish_driver>)
  endif()
  gtest_discover_tests(test_${layer} TEST_PREFIX ${layer}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endforeach()
foreach(target IN ITEMS test_cli test_link)
  target_compile_definitions(${target} PRIVATE BURNISH_COMMAND="${PROJECT_BINARY_DIR}/burnish")
  add_dependencies(${target} burnish)
endforeach()
target_compile_definitions(test_opt PRIVATE BURNISH_PASS_FILES="${CMAKE_CURRENT_SOURCE_DIR}/passes")
target_compile_definitions(test_cli PRIVATE BURNISH_SHADERS_CMAKE="${PROJECT_SOURCE_DIR}/cmake/BurnishShaders.cmake")
target_sources(test_api PRIVATE unit/api/c_caller.c)
target_include_directories(test_api PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test_api PRIVATE burnish_shaderc)
string(REGEX MATCH "-fsanitize" sanitized "${CMAKE_CXX_FLAGS}")
target_compile_definitions(test_api PRIVATE BURNISH_SANITIZED=$<BOOL:${sanitized}>
                                            BURNISH_OPTIMIZED=$<CONFIG:Release,RelWithDebInfo,MinSizeRel>)

burnish_add_test_program(shader_test shader_test)

function(burnish_add_shader_test name)
  add_test(NAME ${name} COMMAND shader_test ${PROJECT_BINARY_DIR}/burnish ${ARGN}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

file(GLOB_RECURSE shaders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} shaders/*)
list(FILTER shaders INCLUDE
     REGEX "\\.(vert|tes[ce]|geom|frag|comp|task|mesh|r(gen|int|[ac]hit|miss|call)|glsl|spvasm)$")
foreach(shader IN LISTS shaders)
  burnish_add_shader_test(${shader} ${shader})
endforeach()

# Tests of the runner itself. The first line of each has the complaint that it must draw.
file(GLOB shaders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} shader_test/must_fail/*)
foreach(shader IN LISTS shaders)
  file(STRINGS ${shader} first_line LIMIT_COUNT 1)
  string(REPLACE "// fails with: " "" complaint "${first_line}")
  burnish_add_shader_test(${shader} ${shader})
  set_tests_properties(${shader} PROPERTIES PASS_REGULAR_EXPRESSION "${complaint}")
endforeach()

file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.vert
     ${PROJECT_SOURCE_DIR}/examples/*.frag ${PROJECT_SOURCE_DIR}/examples/*.comp)
burnish_add_shader_test(examples ${examples})
file(GLOB training CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/bench/training/*)
list(FILTER training EXCLUDE REGEX "\\.cpp$")
burnish_add_shader_test(training ${training})

find_package(Python3 REQUIRED)
function(burnish_add_python_test name script)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${script})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT BURNISH=${PROJECT_BINARY_DIR}/burnish
                                          SKIP_REGULAR_EXPRESSION "OK \\(skipped")
endfunction()

burnish_add_python_test(readme readme_test.py)
burnish_add_python_test(reflection reflection/reflection_test.py)
burnish_add_python_test(opengl_rules opengl_rules/rules_test.py)
foreach(name IN ITEMS piglit values webgl)
  burnish_add_python_test(drivers/${name} drivers/${name}_test.py)
endforeach()

add_test(NAME extensions_page
         COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/scripts/generate_extensions_page.py --check)

add_subdirectory(random_programs)
add_subdirectory(fuzz)
