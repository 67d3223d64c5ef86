# `cmake --install`, and a .deb from `cpack`. The executable has all that it needs inside it.
set(CMAKE_INSTALL_DOCDIR "${CMAKE_INSTALL_DATAROOTDIR}/doc/troupe")
set(examples_folder "${CMAKE_INSTALL_DATAROOTDIR}/troupe/examples")

configure_file(packaging/engine.1 engine.1 @ONLY)
set(man_page "${PROJECT_BINARY_DIR}/engine.1")
file(ARCHIVE_CREATE OUTPUT "${man_page}.gz" PATHS "${man_page}" FORMAT raw COMPRESSION GZip)

file(GLOB license_files "${licenses}/*.txt")
set(copyright "")
foreach(file IN LISTS license_files)
    get_filename_component(part "${file}" NAME_WE)
    file(READ "${file}" text)
    string(APPEND copyright "==== ${part} ====\n\n${text}\n")
endforeach()
file(WRITE "${PROJECT_BINARY_DIR}/copyright" "${copyright}")

install(TARGETS engine)
install(FILES "${man_page}.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES README.md LICENSE "${PROJECT_BINARY_DIR}/copyright"
        DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY resources/ DESTINATION "${examples_folder}/emberlight")
install(DIRECTORY examples/ DESTINATION "${examples_folder}" PATTERN tools EXCLUDE)

set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME troupe)
set(CPACK_PACKAGE_CONTACT "The Troupe project" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "2D game engine that plays a folder of JSON and Lua")
set(CPACK_PACKAGE_DESCRIPTION
"JSON files say which actors are in a scene, and Lua components make them
act. The command \"engine\" plays, checks, tests and packs such games.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
    GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Those find only what is linked. SDL loads OpenGL itself, and draws in software without it.
string(REPLACE ".so." "" libzip_package "${libzip_name}")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "${libzip_package} (>= 1.7)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1, xdg-utils")
include(CPack)
