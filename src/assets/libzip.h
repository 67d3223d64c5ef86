// libzip, loaded when an archive is first needed. It brings OpenSSL with it, and linking the two
// would add a tenth to the start of every run, though most runs play a folder.
#pragma once

#include <zip.h>

#include "base/error.h"

// The archive's comment, before the number of the format.
#define PACK_COMMENT "Troupe pack, format "

// clang-format off
#define LIBZIP_FUNCTIONS(X) \
    X(close) X(discard) X(error_code_zip) X(error_fini) X(error_init) X(error_strerror) X(fclose) \
    X(file_add) X(file_get_external_attributes) X(file_set_dostime) \
    X(file_set_external_attributes) X(file_strerror) X(fopen_index) X(fread) \
    X(get_archive_comment) X(get_num_entries) X(open) X(open_from_source) X(set_archive_comment) \
    X(set_file_compression) X(source_free) X(source_function_create) X(source_make_command_bitmap) \
    X(source_seek_compute_offset) X(stat_index) X(strerror)
// clang-format on

// Each member is the function of that name with "zip_" before it.
typedef struct {
#define MEMBER(name) __typeof__(zip_##name) *name; // NOLINT(bugprone-macro-parentheses)
    LIBZIP_FUNCTIONS(MEMBER)
#undef MEMBER
} Libzip;

// The library then stays loaded until the process ends.
bool libzip_load(Libzip *zip, Error *error);

// Answers a source's ZIP_SOURCE_STAT.
zip_int64_t libzip_give_size(void *stat, uint64_t size);
// Answers a source's ZIP_SOURCE_ERROR. `code` is a value of errno.
zip_int64_t libzip_give_error(void *codes, int code);
