#include "world/beats.h"

void beats_run(lua_State *L)
{
    (void)L;
}

void beats_destroy(Beats *beats)
{
    free(beats);
}
