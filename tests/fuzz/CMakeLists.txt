file(GLOB targets CONFIGURE_DEPENDS *_targets.c)
add_library(fuzz_targets STATIC fuzz.c ${targets})
target_link_libraries(fuzz_targets PUBLIC test_stage)

add_executable(replay_corpus replay_corpus.c)
target_link_libraries(replay_corpus PRIVATE fuzz_targets)
troupe_test(fuzz/corpus replay_corpus)

# Compiled in every build, so that it is warned about and linted.
add_library(fuzzer_entry OBJECT fuzzer.c)
target_link_libraries(fuzzer_entry PUBLIC fuzz_targets)
if(TROUPE_FUZZ)
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE fuzzer_entry)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
