// A bound on how much a folder may hold.
//
// Writes are added up as they happen, and deletions are not. The folder itself is measured only
// when that sum gets too high, so a game that saves a little never pays for a walk over it.
#pragma once

#include <stdio.h>

#include "base/limits.h"
#include "base/list.h"

enum { QUOTA_ENTRY_BYTES = 4096 }; // What a file or folder counts for, besides its contents.

// Starts zeroed, and owns nothing.
typedef struct {
    uint64_t used; // Bytes: the last measure, and what was taken since.
    bool measured, warned;
    List open_files;
} QuotaTally;

// What these point to must outlive the files that are opened with it.
typedef struct {
    QuotaTally *tally; // NULL for no bound.
    const char *folder;
    int megabytes;
} Quota;

// Asks for room for `bytes` more. A refusal sets errno to EDQUOT, and the first also warns.
bool quota_take(Quota quota, uint64_t bytes, Error *error);

// As fopen, for a file in the folder, but writes that would go past the quota fail with EDQUOT.
FILE *quota_open(Quota quota, const char *path, const char *mode);
