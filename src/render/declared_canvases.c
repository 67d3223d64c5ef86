// The canvases that rendering.config lists, which are there before the first scene is read.
#include "render/canvases.h"

static bool create_listed(Renderer *renderer, const JsonFile *file, Error *error)
{
    JSON_EACH (entry, json_member(file->root, "canvases")) {
        // `engine check` goes on after the config has refused one.
        if (!entry->string || cJSON_GetArraySize(entry) != 2) continue;
        const Size size = {truncate_to_int(entry->child->valuedouble),
                           truncate_to_int(entry->child->next->valuedouble)};
        if (!canvas_create(renderer, entry->string, size, error))
            return json_locate(file, entry, error);
    }
    return true;
}

bool canvases_create_declared(Renderer *renderer, Error *error)
{
    const Vfs *vfs = images_cache(renderer->images)->vfs;
    bool ok = create_listed(renderer, &renderer->config->rendering, error);
    for (size_t i = 0; ok && i < mods_count(vfs); i++)
        ok = create_listed(renderer, &mods_get(vfs, i)->rendering_config, error);
    return ok;
}
