// Pictures of a session and what is where in them, for the editor's scripts.
#include "components/sprites.h"
#include "parts.h"
#include "physics/outlines.h"
#include "script/values.h"

enum {
    LONGEST_RUN = 32, // One actor's requests in a row beyond this many are shown as one box.
    MOST_LINES = 4000,
};

void picture_destroy(void *image)
{
    Image *picture = image;
    texture_destroy(texture_filtered(picture->region.texture, false));
    free(picture->name);
    free(picture);
}

// The texture behind the image that argument 2 names, which is made or resized if need be.
static Texture *arg_picture(lua_State *L, Size size)
{
    Editor *editor = editor_of(L);
    const char *name = luaL_checkstring(L, 2);
    Image *picture = map_get(&editor->pictures, name);
    if (!picture) {
        picture = mem_alloc(sizeof *picture);
        picture->name = mem_copy_string(name);
        map_put(&editor->pictures, name, picture);
    }
    Region *region = &picture->region;
    if (region->w != size.width || region->h != size.height) {
        if (region->texture) texture_destroy(texture_filtered(region->texture, false));
        *region = (Region){texture_create_target(editor->workshop.host.screen, size),
                           .w = size.width, .h = size.height};
        images_lend(game_of(L)->renderer.images, picture);
    }
    return texture_filtered(region->texture, false);
}

static float field_number(lua_State *L, int table, const char *name)
{
    lua_getfield(L, table, name);
    float value = (float)arg_finite_number(L, lua_gettop(L));
    lua_pop(L, 1);
    return value;
}

static Viewpoint arg_viewpoint(lua_State *L, int index, const Game *game)
{
    luaL_checktype(L, index, LUA_TTABLE);
    float pixels_per_unit = game->config->pixels_per_unit;
    int largest = screen_largest_texture(game->renderer.screen);
    int width = truncate_to_int(field_number(L, index, "w"));
    int height = truncate_to_int(field_number(L, index, "h"));
    Camera camera = {.position = {field_number(L, index, "x"), field_number(L, index, "y")},
                     .zoom = field_number(L, index, "scale") / pixels_per_unit,
                     .pixels_per_unit = pixels_per_unit};
    return (Viewpoint){camera, {CLAMP(width, 1, largest), CLAMP(height, 1, largest)}};
}

static void queue_sprites_in_view(lua_State *L, void *context)
{
    (void)context;
    sprites_requeue(L);
}

static SceneFilter whole_filter(const Game *game)
{
    return (SceneFilter){game->config->clear_color, INT32_MIN, INT32_MAX, true, true};
}

// An image may be decoded at its first draw, and complain.
static int draw_to(lua_State *L, Session *session, const Viewpoint *viewpoint, SceneFilter filter)
{
    enum { MOST_OUTPUT = 4096 };
    Texture *texture = arg_picture(L, viewpoint->size);
    output_capture_begin(&session->workshop->capture);
    inspection_draw(&session_game(session)->renderer, viewpoint, filter, texture);
    output_capture_end(&session->workshop->capture, MOST_OUTPUT, &session->output);
    lua_pushboolean(L, true);
    return 1;
}

static int draw_scene(lua_State *L)
{
    Session *session = arg_session(L);
    Game *game = session_game(session);
    if (!game) return 0;
    Viewpoint viewpoint = arg_viewpoint(L, 3, game);
    inspection_add_view(&game->renderer, &viewpoint);
    session_enter(session, queue_sprites_in_view, NULL);
    inspection_remove_view(&game->renderer);
    SceneFilter filter = whole_filter(game);
    filter.ui = false;
    filter.lights = lua_toboolean(L, 4);
    return draw_to(L, session, &viewpoint, filter);
}

// With argument 3 true, only what is drawn in pixels, over nothing.
static int draw_game(lua_State *L)
{
    Session *session = arg_session(L);
    const Game *game = session_game(session);
    if (!game) return 0;
    SceneFilter filter = whole_filter(game);
    if (lua_toboolean(L, 3)) filter = (SceneFilter){.min_order = 1, .max_order = 0, .ui = true};
    Viewpoint viewpoint = {game->renderer.camera, game->config->resolution};
    return draw_to(L, session, &viewpoint, filter);
}

// From a table whose keys are ids.
static const Map *arg_owners(lua_State *L, int index, const Game *game)
{
    Map *owners = &editor_of(L)->owners;
    map_clear(owners);
    for (Link *link = game->world.actor_order.first; link; link = link->next) {
        Actor *actor = LIST_ITEM(link, Actor, in_world);
        if (lua_rawgeti(L, index, actor->id) != LUA_TNIL)
            map_put_id(owners, handle_key(actor->handle), actor);
        lua_pop(L, 1);
    }
    return owners;
}

static void enclose(Footprint *box, const Footprint *other)
{
    Point low = box->corners[0], high = low;
    for (int i = 0; i < 8; i++) {
        Point corner = (i < 4 ? box : other)->corners[i % 4];
        low = (Point){fmin(low.x, corner.x), fmin(low.y, corner.y)};
        high = (Point){fmax(high.x, corner.x), fmax(high.y, corner.y)};
    }
    box->corners[0] = low;
    box->corners[1] = (Point){high.x, low.y};
    box->corners[2] = high;
    box->corners[3] = (Point){low.x, high.y};
}

typedef struct {
    Editor *editor;
    size_t run_start; // The first footprint of the latest owner.
    bool merged;
} Gathering;

static void gather(const Footprint *footprint, void *context)
{
    Gathering *gathering = context;
    Editor *editor = gathering->editor;
    size_t count = editor->footprints.count;
    Footprint *first = count ? &editor->footprints.items[gathering->run_start] : NULL;
    if (!first || !handle_equal(first->owner.actor, footprint->owner.actor)) {
        *gathering = (Gathering){editor, count, false};
    } else if (gathering->merged || count - gathering->run_start == LONGEST_RUN) {
        for (size_t i = gathering->run_start + 1; i < count; i++)
            enclose(first, &editor->footprints.items[i]);
        enclose(first, footprint);
        editor->footprints.count = gathering->run_start + 1;
        gathering->merged = true;
        return;
    }
    ARRAY_PUSH(editor->footprints, *footprint);
}

static void push_footprint(lua_State *L, const Footprint *footprint, const Actor *actor)
{
    lua_createtable(L, 8, 5);
    for (int i = 0; i < 8; i++) {
        lua_pushnumber(L, i % 2 ? footprint->corners[i / 2].y : footprint->corners[i / 2].x);
        lua_rawseti(L, -2, i + 1);
    }
    put_integer(L, "id", actor->id);
    put_number(L, "x", footprint->anchor.x);
    put_number(L, "y", footprint->anchor.y);
    put_flag(L, "in_pixels", footprint->in_pixels);
    for (const Component *each = actor->components; each; each = each->next)
        if (each->serial == footprint->owner.component) put_string(L, "key", each->key);
}

static bool is_finite(const Footprint *footprint)
{
    bool finite = point_fits_vec2(footprint->anchor);
    for (int i = 0; i < 4; i++)
        finite &= point_fits_vec2(footprint->corners[i]);
    return finite;
}

static int find_footprints(lua_State *L)
{
    Editor *editor = editor_of(L);
    Game *game = session_game(arg_session(L));
    editor->footprints.count = 0;
    if (game) {
        Viewpoint viewpoint = arg_viewpoint(L, 2, game);
        Gathering gathering = {.editor = editor};
        FootprintSearch search = {.visit = gather, .context = &gathering};
        Rect area;
        if (lua_istable(L, 3)) search.owners = arg_owners(L, 3, game);
        if (lua_istable(L, 4)) {
            area = (Rect){field_number(L, 4, "x"), field_number(L, 4, "y"), field_number(L, 4, "w"),
                          field_number(L, 4, "h")};
            search.area = &area;
        }
        inspection_search(&game->renderer, &viewpoint, &search);
    }
    lua_newtable(L);
    for (size_t i = 0; game && i < editor->footprints.count; i++) {
        const Footprint *footprint = &editor->footprints.items[i];
        const Actor *actor = pool_get(&game->world.actors, footprint->owner.actor);
        if (!actor || !is_finite(footprint)) continue;
        push_footprint(L, footprint, actor);
        append_item(L);
    }
    return 1;
}

static int find_drawers(lua_State *L)
{
    const Game *game = session_game(arg_session(L));
    lua_newtable(L);
    for (Layer layer = 0; game && layer < LAYER_COUNT; layer++) {
        const DrawLayer *requests = &game->renderer.queue.layers[layer];
        for (size_t i = 0; layer != LAYER_LIGHT && i < requests->requests.count; i++) {
            const DrawRequest *request = &requests->requests.items[i];
            const Actor *actor = pool_get(&game->world.actors, request->owner.actor);
            if (!actor || !request->color.a) continue;
            lua_pushboolean(L, true);
            lua_rawseti(L, -2, actor->id);
        }
    }
    return 1;
}

static int nudge(lua_State *L)
{
    Game *game = session_game(arg_session(L));
    luaL_checktype(L, 2, LUA_TTABLE);
    const Matrix *motion = script_object(L, 3, TAG_MATRIX);
    if (!motion) return luaL_typeerror(L, 3, "Matrix");
    Nudge change = {motion->value, arg_float(L, 4), arg_xy(L, 5)};
    if (game) inspection_nudge(&game->renderer, arg_owners(L, 2, game), &change);
    return 0;
}

static void gather_line(void *context, Vec2 from, Vec2 to, Color color)
{
    (void)color;
    Editor *editor = context;
    Footprint line = {.corners = {{from.x, from.y}, {to.x, to.y}}};
    if (editor->footprints.count < MOST_LINES && is_finite(&line))
        ARRAY_PUSH(editor->footprints, line);
}

static int find_colliders(lua_State *L)
{
    Editor *editor = editor_of(L);
    const Game *game = session_game(arg_session(L));
    Vec2 corner = arg_xy(L, 2), size = arg_xy(L, 4);
    editor->footprints.count = 0;
    if (game && game->physics.world)
        physics_outlines(game->physics.world, (Rect){corner.x, corner.y, size.x, size.y},
                         gather_line, editor);
    lua_newtable(L);
    for (size_t i = 0; i < 4 * editor->footprints.count; i++) {
        Point end = editor->footprints.items[i / 4].corners[i / 2 % 2];
        lua_pushnumber(L, i % 2 ? end.y : end.x);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

const luaL_Reg VIEW_METHODS[] = {
    {"draw_scene", draw_scene},
    {"draw_game", draw_game},
    {"footprints", find_footprints},
    {"drawers", find_drawers},
    {"nudge", nudge},
    {"colliders", find_colliders},
    {0},
};
