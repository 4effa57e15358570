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

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(burnish_testing STATIC ${sources})
burnish_set_test_flags(burnish_testing)
target_include_directories(burnish_testing PUBLIC .)
target_link_libraries(burnish_testing PUBLIC Vulkan::Vulkan ${CMAKE_DL_LIBS})

# Each folder unit/LAYER is the executable test_LAYER.
foreach(layer IN ITEMS support ir glsl spirv opt link driver api cli)
  file(GLOB sources CONFIGURE_DEPENDS unit/${layer}/*.cpp)
  if(NOT sources)
    continue()
  endif()
  burnish_add_test_program(test_${layer} unit/${layer})
  target_link_libraries(test_${layer} PRIVATE GTest::gmock GTest::gtest_main)
  if(layer MATCHES "^(cli|link)$")
    target_compile_definitions(test_${layer} PRIVATE BURNISH_COMMAND="${PROJECT_BINARY_DIR}/burnish")
    add_dependencies(test_${layer} burnish)
  else()
    target_link_libraries(test_${layer} PRIVATE $<IF:$<STREQUAL:${layer},api>,burnish_api,burnish_driver>)
  endif()
  gtest_discover_tests(test_${layer} TEST_PREFIX ${layer}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endforeach()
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
