include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS burnish burnish_static burnish_shared EXPORT Burnish INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ TYPE INCLUDE)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

# What stands in for other packages has a folder of its own, so that installing shadows nothing.
set(compat lib/burnish)
install(TARGETS burnish_shaderc LIBRARY DESTINATION ${compat})
install(TARGETS burnish_glslang burnish_shaderc_static EXPORT Burnish ARCHIVE DESTINATION ${compat}
        INCLUDES DESTINATION ${compat}/include ${compat}/include/glslang)
install(DIRECTORY compat/include DESTINATION ${compat})
file(RELATIVE_PATH command ${CMAKE_INSTALL_PREFIX}/${compat} ${CMAKE_INSTALL_FULL_BINDIR}/burnish)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/links)
foreach(name IN LISTS BURNISH_PROGRAM_NAMES)
  file(CREATE_LINK ${command} ${PROJECT_BINARY_DIR}/links/${name} SYMBOLIC)
endforeach()
install(DIRECTORY ${PROJECT_BINARY_DIR}/links/ DESTINATION ${compat})

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Burnish)
write_basic_package_version_file(BurnishConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT Burnish NAMESPACE burnish:: FILE BurnishTargets.cmake DESTINATION ${package})
install(FILES cmake/BurnishConfig.cmake cmake/BurnishShaders.cmake cmake/BurnishStandIns.cmake
              ${PROJECT_BINARY_DIR}/BurnishConfigVersion.cmake DESTINATION ${package})

# With the stand-ins' folder in CMAKE_PREFIX_PATH, find_package finds Burnish under these names too.
cmake_path(ABSOLUTE_PATH package BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} OUTPUT_VARIABLE full_package)
file(RELATIVE_PATH stand_in_to_package ${CMAKE_INSTALL_PREFIX}/${compat}/cmake ${full_package})
foreach(library IN ITEMS glslang shaderc)
  configure_file(cmake/stand-in-config.cmake.in packages/${library}-config.cmake @ONLY)
endforeach()
file(STRINGS compat/include/glslang/build_info.h version REGEX "^#define GLSLANG_VERSION_(MAJOR|MINOR|PATCH) ")
string(REGEX MATCHALL "[0-9]+" version "${version}")
list(JOIN version . version)
write_basic_package_version_file(packages/glslang-config-version.cmake VERSION ${version} COMPATIBILITY AnyNewerVersion)
install(DIRECTORY ${PROJECT_BINARY_DIR}/packages/ DESTINATION ${compat}/cmake)

# Paths are relative to the file, because the prefix can still change when installing.
file(RELATIVE_PATH pkgconfig_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/burnish.pc.in burnish.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/burnish.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# The man page's list of flags is the text of --help.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/cli/help.h)
file(READ src/cli/help.h help)
string(REGEX REPLACE ".*kHelp = R\"\\([^\n]*\n\n" "" help "${help}")
string(REGEX REPLACE "\n\\)\";.*" "" help "${help}")
string(REPLACE "-" "\\-" help "${help}")
configure_file(cmake/burnish.1.in burnish.1 @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/burnish.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Burnish maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
