// `engine pack`.
#pragma once

#include "app/options.h"

int run_pack(const Options *options);
