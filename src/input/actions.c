#include "input/actions.h"

bool actions_load(Input *input, const FileAccess *files, const KeyNames *keys, Error *error)
{
    return input && files && keys && error;
}
