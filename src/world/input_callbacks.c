#include "world/input_callbacks.h"

void input_callbacks_run(lua_State *L)
{
    (void)L;
}
