# troupe_embed(TARGET SYMBOL FOLDER) compiles every file under FOLDER, hidden ones too, into TARGET
# as `const EmbeddedFile SYMBOL[]`; see base/embedded.h. The build runs this same file as a script
# to write the C source, whenever one of them changes.
if(NOT CMAKE_SCRIPT_MODE_FILE)
    function(troupe_embed target symbol folder)
        set(folder "${PROJECT_SOURCE_DIR}/${folder}")
        set(output "${PROJECT_BINARY_DIR}/generated/${symbol}.c")
        file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*")
        # Rewritten only when the names change, which is how a removed file is noticed.
        file(CONFIGURE OUTPUT "${output}.list" CONTENT "${files}" @ONLY)
        add_custom_command(OUTPUT "${output}"
            COMMAND ${CMAKE_COMMAND} -DSYMBOL=${symbol} "-DFOLDER=${folder}" "-DOUTPUT=${output}"
                    -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
            DEPENDS ${files} "${output}.list" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
            VERBATIM)
        target_sources(${target} PRIVATE "${output}")
    endfunction()
    return()
endif()

file(GLOB_RECURSE paths RELATIVE "${FOLDER}" "${FOLDER}/*")
set(number 0)
foreach(path IN LISTS paths)
    file(READ "${FOLDER}/${path}" bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    set(name file_${number})
    string(APPEND arrays "static const unsigned char ${name}[] = {${bytes}0};\n")
    string(APPEND entries "    {\"${path}\", (const char *)${name}, sizeof ${name} - 1},\n")
    math(EXPR number "${number} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"base/embedded.h\"\n${arrays}"
                       "const EmbeddedFile ${SYMBOL}[] = {\n${entries}    {0},\n};\n")
