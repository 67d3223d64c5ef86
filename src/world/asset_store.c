#include "world/asset_store.h"

void asset_store_update(lua_State *L)
{
    (void)L;
}

void asset_store_destroy(AssetStore *store)
{
    free(store);
}
