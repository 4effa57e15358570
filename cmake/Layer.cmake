# Compiler flags for every target built from src/.
function(burnish_set_flags target)
  # Contraction would make folded constants depend on the processor that Burnish was built for.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off
                                           -ffunction-sections -fdata-sections -fno-plt
                                           $<$<BOOL:${BURNISH_WERROR}>:-Werror>)
  # objcopy cannot make GCC's unique symbols local, as the static library needs.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)
endfunction()

# In a unity build, the files of one folder are compiled together, which parses the headers once. A file with a
# using-directive stays alone, since the directive would reach the files after it.
function(burnish_group_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    file(STRINGS ${source} directives REGEX "^using (enum|namespace) ")
    if(NOT directives)
      cmake_path(GET source PARENT_PATH folder)
      cmake_path(GET folder FILENAME group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()

# Makes the current folder the static library burnish_NAME, which may include only the layers named after it.
# A layer's include path holds one link, to its own folder, so including any other layer fails to compile.
function(burnish_add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  set(include_root ${CMAKE_CURRENT_BINARY_DIR}/include)
  file(MAKE_DIRECTORY ${include_root})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${include_root}/${name} SYMBOLIC)

  add_library(burnish_${name} STATIC ${sources})
  set_property(GLOBAL APPEND PROPERTY BURNISH_LAYERS burnish_${name})
  burnish_group_by_folder(burnish_${name} ${sources})
  list(TRANSFORM ARGN PREPEND burnish_ OUTPUT_VARIABLE layers)
  target_link_libraries(burnish_${name} PUBLIC ${layers})
  target_include_directories(burnish_${name} PUBLIC ${include_root})
  target_compile_definitions(burnish_${name} PUBLIC BURNISH_CHECKED=$<BOOL:${BURNISH_CHECKED}>)
  burnish_set_flags(burnish_${name})
endfunction()
