// The canvases that rendering.config lists, which are there before the first scene is read.
#include "render/canvases.h"

bool canvases_create_declared(Renderer *renderer, Error *error)
{
    const JsonFile *file = &renderer->config->rendering;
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
