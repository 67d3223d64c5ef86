// The options of the command line that are about lockstep.
#pragma once

#include "app/options.h"

// In options.c, whose table has the others.
bool read_int_option(const char *name, const char *value, int low, int high, int *field,
                     Error *error);

bool read_host(Options *options, const char *value, Error *error);
bool read_join(Options *options, const char *value, Error *error);
bool read_players(Options *options, const char *value, Error *error);
bool read_pad(Options *options, const char *value, Error *error);
bool read_input_delay(Options *options, const char *value, Error *error);
bool read_peer_timeout(Options *options, const char *value, Error *error);

// Once all have been read: whether they make sense together.
bool check_lockstep_options(const Options *options, Error *error);
