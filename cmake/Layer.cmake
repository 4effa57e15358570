# Compiler flags for every target built from src/.
function(burnish_set_flags target)
  # Contraction would make folded constants depend on the processor that Burnish was built for.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off
                                           -ffunction-sections -fdata-sections -fno-plt
                                           $<$<BOOL:${BURNISH_WERROR}>:-Werror>)
  # objcopy cannot make GCC's unique symbols local, as the static library needs.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)
endfunction()

# In a unity build, the files of one folder are compiled together, which parses the headers once.
function(burnish_group_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Fails the build of `target` if a file of the current folder includes one from outside it and the folders that follow.
function(burnish_check_includes target)
  file(RELATIVE_PATH layer ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.h *.inc)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake)
  list(JOIN ARGN "|" below)
  add_custom_command(
    OUTPUT includes_checked
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}/src -DLAYER=${layer} -DBELOW=${below} -P ${script}
    COMMAND ${CMAKE_COMMAND} -E touch includes_checked
    DEPENDS ${files} ${script}
    COMMENT "Checking the includes of src/${layer}"
    VERBATIM)
  target_sources(${target} PRIVATE includes_checked)
endfunction()

# Makes the current folder, such as src/glsl/write, a static library, such as burnish_glsl_write.
#   USES   The layers that it may include, which bring those that they use. They must have been added before.
#   ALONE  Files that stay out of the unity build, because their `using enum` would reach the files after them.
function(burnish_add_layer)
  cmake_parse_arguments(PARSE_ARGV 0 layer "" "" "USES;ALONE")
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})
  string(MAKE_C_IDENTIFIER burnish_${folder} target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(${target} STATIC ${sources})
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
  set_property(GLOBAL APPEND PROPERTY BURNISH_LAYERS ${target})
  burnish_group_by_folder(${target} ${sources})
  set_source_files_properties(${layer_ALONE} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_compile_definitions(${target} PUBLIC BURNISH_CHECKED=$<BOOL:${BURNISH_CHECKED}>)
  burnish_set_flags(${target})

  set(below "")
  foreach(used IN LISTS layer_USES)
    string(MAKE_C_IDENTIFIER burnish_${used} library)
    get_target_property(inherited ${library} BURNISH_BELOW)
    list(APPEND below ${used} ${inherited})
    target_link_libraries(${target} PUBLIC ${library})
  endforeach()
  list(REMOVE_DUPLICATES below)
  set_target_properties(${target} PROPERTIES BURNISH_BELOW "${below}")
  burnish_check_includes(${target} ${below})
endfunction()
