#include "render/lights.h"

#include "render/renderer.h"

// A light is a web of rings and spokes, with its brightness worked out where they cross.
enum {
    FEWEST_RINGS = 8,
    MOST_RINGS = 16,
    FEWEST_SPOKES = 24, // In a whole turn.
    MOST_SPOKES = 64,
    FADING_SPOKES = 6, // At each side of a soft cone.
};

typedef struct {
    Screen *screen;
    Affine to_pixels; // From a circle of radius 1.
    Color color;
    Blend blend;
    int rings;
    float strengths[MOST_RINGS + 1];
    bool started;
    Vec2 points[MOST_RINGS + 1]; // Along the last spoke.
    Color colors[MOST_RINGS + 1];
} Web;

// Added light that is stronger than 1 goes on toward white.
static Color shade(const Web *web, float strength)
{
    Color color = web->color;
    if (web->blend != BLEND_ADD)
        return (Color){color.r, color.g, color.b, color_channel(255 * strength + 0.5F)};
    return (Color){color_channel((float)color.r * strength + 0.5F),
                   color_channel((float)color.g * strength + 0.5F),
                   color_channel((float)color.b * strength + 0.5F), 255};
}

// Fills from the last spoke to this one.
static void add_spoke(Web *web, float degrees, float strength)
{
    Rotation way = rotation_from_degrees(degrees);
    Vec2 inner = {0}, former_inner = {0};
    Color inner_color = {0}, former_inner_color = {0};
    for (int i = 0; i <= web->rings; i++) {
        double out = (double)i / web->rings;
        Vec2 point =
            point_to_vec2(affine_apply(web->to_pixels, (Point){way.cos * out, way.sin * out}));
        Color color = shade(web, web->strengths[i] * strength);
        if (i > 0 && web->started)
            screen_fill(web->screen, (Vec2[4]){former_inner, web->points[i], point, inner},
                        (Color[4]){former_inner_color, web->colors[i], color, inner_color},
                        web->blend);
        former_inner = web->points[i];
        former_inner_color = web->colors[i];
        inner = web->points[i] = point;
        inner_color = web->colors[i] = color;
    }
    web->started = true;
}

// The spokes after the one at `from`, up to `to`. The strength eases from one end to the other.
static void add_sector(Web *web, float from, float to, int spokes, float first, float last)
{
    for (int i = 1; i <= spokes && to > from; i++) {
        float t = (float)i / (float)spokes;
        add_spoke(web, from * (1 - t) + to * t, first + (last - first) * t * t * (3 - 2 * t));
    }
}

static void sweep(Web *web, const LightShape *light, float spokes_per_degree)
{
    float side = light->cone_angle / 2;
    float core = side < 180 ? side * (1 - light->cone_softness) : side;
    int fading = MAX((int)ceilf((side - core) * spokes_per_degree), FADING_SPOKES);
    add_spoke(web, -side, core < side ? 0.0F : 1.0F);
    add_sector(web, -side, -core, fading, 0, 1);
    add_sector(web, -core, core, (int)ceilf(2 * core * spokes_per_degree), 1, 1);
    add_sector(web, core, side, fading, 1, 0);
}

static Affine matrix_of(const View *view, const DrawRequest *request, const LightShape *light)
{
    return affine_multiply(view_matrix(view),
                           affine_trs((Point){request->position.x, request->position.y},
                                      request->custom.degrees,
                                      (Point){light->radius, light->radius}));
}

static bool in_view(Renderer *renderer, const View *view, const DrawRequest *request,
                    const void *data)
{
    (void)renderer;
    const LightShape *light = data;
    float side = light->cone_angle / 2;
    Rotation edge = rotation_from_degrees(side);
    float behind = fminf(edge.cos, 0), beside = side < 90 ? edge.sin : 1;
    return view_touches(view, matrix_of(view, request, light),
                        (Rect){behind, -beside, 1 - behind, 2 * beside});
}

static void draw(Renderer *renderer, const View *view, const DrawRequest *request, const void *data)
{
    const LightShape *light = data;
    float strength = light->intensity * (float)request->color.a / 255;
    if (renderer->draws_glow) strength *= light->glow;
    if (strength == 0 || !in_view(renderer, view, request, data)) return;

    float pixels = light->radius * view->zoom * view->pixels_per_unit;
    Web web = {.screen = renderer->screen,
               .to_pixels = matrix_of(view, request, light),
               .color = request->color,
               .blend = renderer->draws_glow ? BLEND_ADD : light->blend,
               .rings = (int)fminf(fmaxf(pixels / 8, FEWEST_RINGS), MOST_RINGS)};
    for (int i = 0; i <= web.rings; i++) {
        float out = (float)i / (float)web.rings;
        web.strengths[i] = strength * powf(1 - out * out, light->falloff);
    }
    // A light that is still bright at its rim shows its corners sooner.
    float spokes = light->falloff < 1 ? pixels : pixels / 5;
    sweep(&web, light, fminf(fmaxf(spokes, FEWEST_SPOKES), MOST_SPOKES) / 360);
}

static void log_light(Text *out, const DrawRequest *request, const void *data)
{
    const LightShape *light = data;
    text_format(out, ",\"light\":\"%s\"", light->cone_angle < 360 ? "cone" : "point");
    draw_log_number(out, "radius", light->radius);
    draw_log_number(out, "intensity", light->intensity);
    if (light->cone_angle >= 360) return;
    draw_log_number(out, "cone_angle", light->cone_angle);
    draw_log_number(out, "rotation", request->custom.degrees);
}

static const DrawMethods LIGHT = {.draw = draw, .in_view = in_view, .log = log_light};

bool lights_add(DrawQueue *queue, DrawRequest request, float degrees, const LightShape *light,
                Error *error)
{
    request.custom = (CustomDraw){.methods = &LIGHT, .degrees = degrees};
    LightShape *added = draw_queue_add_custom(queue, LAYER_LIGHT, request, sizeof *added, error);
    if (added) *added = *light;
    return added != NULL;
}

// The light map starts out in its colour.
static void draw_ambient(Renderer *renderer, const View *view, const DrawRequest *request,
                         const void *data)
{
    (void)renderer, (void)view, (void)request, (void)data;
}

static void log_ambient(Text *out, const DrawRequest *request, const void *data)
{
    (void)request, (void)data;
    text_format(out, ",\"light\":\"ambient\"");
}

static const DrawMethods AMBIENT = {.draw = draw_ambient, .log = log_ambient};

bool lights_add_ambient(DrawQueue *queue, DrawOwner owner, Ambient ambient, Error *error)
{
    DrawRequest request = {.color = ambient.color, .owner = owner, .custom.methods = &AMBIENT};
    Ambient *added = draw_queue_add_custom(queue, LAYER_LIGHT, request, sizeof *added, error);
    if (added) *added = ambient;
    return added != NULL;
}

bool lights_find_ambient(const DrawQueue *queue, Ambient *ambient)
{
    const DrawLayer *layer = &queue->layers[LAYER_LIGHT];
    for (size_t i = layer->requests.count; i-- > 0;) {
        const DrawRequest *request = &layer->requests.items[i];
        if (request->kind != DRAW_CUSTOM || request->custom.methods != &AMBIENT) continue;
        *ambient = *(const Ambient *)draw_queue_data(queue, request->custom.data);
        return true;
    }
    return false;
}
