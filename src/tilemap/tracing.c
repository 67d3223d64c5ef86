#include "tracing.h"

#include <string.h>

#include "joining.h"

#define NEAR (1.0 / 256) // In pixels: points nearer than this are the same.
#define PROBE (NEAR / 4)

// A bucket for each cell of the window, and a ring of them around it.
enum { BUCKETS = CHUNK_SIDE + 2, MOST_WORK = 50000000 };

typedef struct {
    uint32_t solid, next; // The next is an index + 1, or 0.
} Tenant;

struct Tracer {
    const SolidSet *set;
    Area window;
    Point cell;
    int64_t work;
    uint32_t first_tenant[BUCKETS][BUCKETS];
    bool filled[BUCKETS][BUCKETS];
    ARRAY(Tenant) tenants;
    ARRAY(uint32_t) marks; // For each solid: the last edge that it was a neighbour of.
    uint32_t edge_number;
    ARRAY(const Solid *) neighbours;
    ARRAY(double) cuts;
    Pieces pieces;
};

Tracer *tracer_create(void)
{
    return mem_alloc(sizeof(Tracer));
}

void tracer_destroy(Tracer *tracer)
{
    ARRAY_FREE(tracer->tenants);
    ARRAY_FREE(tracer->marks);
    ARRAY_FREE(tracer->neighbours);
    ARRAY_FREE(tracer->cuts);
    ARRAY_FREE(tracer->pieces);
    free(tracer);
}

static Area around(Point a, Point b)
{
    return area_including((Area){a, a}, b);
}

// Finding neighbours

static int32_t bucket_along(double distance, double side)
{
    const double place = distance / side + 1;
    return (int32_t)CLAMP(place, 0, BUCKETS - 1);
}

static CellBox buckets_of(const Tracer *tracer, Area area)
{
    const Point low = between(tracer->window.low, area.low);
    const Point high = between(tracer->window.low, area.high);
    return (CellBox){bucket_along(low.x, tracer->cell.x), bucket_along(low.y, tracer->cell.y),
                     bucket_along(high.x, tracer->cell.x) + 1,
                     bucket_along(high.y, tracer->cell.y) + 1};
}

static void house(Tracer *tracer, const Solid *solid)
{
    const Area bounds = solid->bounds;
    const CellBox box = buckets_of(tracer, solid->is_box ? area_grown(bounds, -NEAR / 2) : bounds);
    for (int32_t y = box.top; y < box.bottom; y++) {
        for (int32_t x = box.left; x < box.right; x++, tracer->work += 16) {
            const Tenant tenant = {(uint32_t)(solid - tracer->set->solids.items),
                                   tracer->first_tenant[y][x]};
            ARRAY_PUSH(tracer->tenants, tenant);
            tracer->first_tenant[y][x] = (uint32_t)tracer->tenants.count;
            const Point low = {tracer->window.low.x + (x - 1) * tracer->cell.x,
                               tracer->window.low.y + (y - 1) * tracer->cell.y};
            tracer->filled[y][x] |= solid->is_box && !solid->is_guide && bounds.low.x <= low.x &&
                                    bounds.low.y <= low.y &&
                                    bounds.high.x >= low.x + tracer->cell.x &&
                                    bounds.high.y >= low.y + tracer->cell.y;
        }
    }
}

static void find_neighbours(Tracer *tracer, const Solid *own, Area area, bool with_guides)
{
    tracer->neighbours.count = 0;
    tracer->edge_number++;
    const CellBox box = buckets_of(tracer, area);
    for (int32_t y = box.top; y < box.bottom; y++) {
        for (int32_t x = box.left; x < box.right; x++) {
            for (uint32_t at = tracer->first_tenant[y][x]; at; tracer->work++) {
                const Tenant tenant = tracer->tenants.items[at - 1];
                const Solid *solid = &tracer->set->solids.items[tenant.solid];
                at = tenant.next;
                if (tracer->marks.items[tenant.solid] == tracer->edge_number) continue;
                tracer->marks.items[tenant.solid] = tracer->edge_number;
                if (solid != own && (with_guides || !solid->is_guide) &&
                    area_touches(solid->bounds, area))
                    ARRAY_PUSH(tracer->neighbours, solid);
            }
        }
    }
}

// Cutting edges

static void add_cut(Tracer *tracer, double fraction)
{
    if (fraction > 0 && fraction < 1) ARRAY_PUSH(tracer->cuts, fraction);
}

static void cut_by_solid(Tracer *tracer, Point from, Point way, double length, const Solid *solid)
{
    const Point *points = tracer->set->points.items + solid->start;
    tracer->work += (int64_t)solid->count;
    for (size_t i = 0, j = solid->count - 1; i < solid->count; j = i++) {
        const Point a = between(from, points[j]), b = between(from, points[i]);
        const double side_a = cross(way, a) / length, side_b = cross(way, b) / length;
        if (fabs(side_b) < NEAR)
            add_cut(tracer, dot(way, b) / (length * length));
        else if (fabs(side_a) >= NEAR && side_a * side_b < 0 && (i > 0 || solid->closed))
            add_cut(tracer, dot(way, along(a, between(a, b), side_a / (side_a - side_b))) /
                                (length * length));
    }
}

static int compare_cuts(const void *a, const void *b)
{
    return COMPARE(*(const double *)a, *(const double *)b);
}

static void find_cuts(Tracer *tracer, Point from, Point way, double length)
{
    tracer->cuts.count = 0;
    for (int side = 0; side < 2; side++) {
        const Point border = between(from, side ? tracer->window.high : tracer->window.low);
        if (way.x != 0) add_cut(tracer, border.x / way.x);
        if (way.y != 0) add_cut(tracer, border.y / way.y);
    }
    for (size_t i = 0; i < tracer->neighbours.count; i++)
        cut_by_solid(tracer, from, way, length, tracer->neighbours.items[i]);
    ARRAY_PUSH(tracer->cuts, 1);
    ARRAY_SORT(tracer->cuts, compare_cuts);
}

static void add_piece(Tracer *tracer, const Solid *own, Point from, Point to, Point outward)
{
    const Area window = tracer->window;
    if (!area_touches(around(from, to), area_grown(window, NEAR))) return;
    const Point middle = along(from, between(from, to), 0.5);
    for (size_t i = 0; i < tracer->neighbours.count; i++) {
        const Solid *solid = tracer->neighbours.items[i];
        tracer->work += (int64_t)solid->count;
        if (solid_holds(tracer->set, solid, along(middle, outward, PROBE))) return;
    }
    const Point inner = along(middle, outward, -PROBE);
    const Piece piece = {.keys = {llround(from.x / NEAR), llround(from.y / NEAR),
                                  llround(to.x / NEAR), llround(to.y / NEAR)},
                         .from = from,
                         .to = to,
                         .owned = !own->is_guide && inner.x >= window.low.x &&
                                  inner.x < window.high.x && inner.y >= window.low.y &&
                                  inner.y < window.high.y};
    tracer->work += 16;
    ARRAY_PUSH(tracer->pieces, piece);
}

// Most edges of most maps lie against a whole solid cell.
static bool is_plainly_buried(const Tracer *tracer, Point from, Point to, Point outward)
{
    const Point way = between(from, to), inset = {-outward.y * NEAR, outward.x * NEAR};
    if (fabs(way.x) > tracer->cell.x || fabs(way.y) > tracer->cell.y) return false;
    const CellBox box = buckets_of(tracer, around(along(along(from, inset, 1), outward, PROBE),
                                                  along(along(to, inset, -1), outward, PROBE)));
    return box.right == box.left + 1 && box.bottom == box.top + 1 &&
           tracer->filled[box.top][box.left];
}

static void add_edge(Tracer *tracer, const Solid *own, Point from, Point to)
{
    const Point way = between(from, to);
    const double length = sqrt(dot(way, way));
    const Area area = area_grown(around(from, to), NEAR);
    if (length < 2 * NEAR || !area_touches(area, tracer->window)) return;
    const Point outward = {way.y / length, -way.x / length};
    if (is_plainly_buried(tracer, from, to, outward)) return;

    find_neighbours(tracer, own, area, outward.y > -0.5); // A guide never hides a floor.
    find_cuts(tracer, from, way, length);
    double start = 0;
    for (size_t i = 0; i < tracer->cuts.count && tracer->work < MOST_WORK; i++) {
        const double end = tracer->cuts.items[i];
        if (end < 1 && (end - start < 2 * NEAR / length || 1 - end < 2 * NEAR / length)) continue;
        add_piece(tracer, own, along(from, way, start), along(from, way, end), outward);
        start = end;
    }
}

static void add_edges(Tracer *tracer, const Solid *solid)
{
    const Point *points = tracer->set->points.items + solid->start;
    for (size_t i = 0, j = solid->count - 1; i < solid->count && tracer->work < MOST_WORK;
         j = i++) {
        if (solid->closed || i > 0) add_edge(tracer, solid, points[j], points[i]);
        if (!solid->closed && i > 0) add_edge(tracer, solid, points[i], points[j]);
    }
}

bool tracer_run(Tracer *tracer, const SolidSet *set, Area window, Point scale, TerrainLines *lines)
{
    lines->points.count = lines->lengths.count = 0;
    if (set->solids.count == 0) return true;
    const Point size = between(window.low, window.high);
    tracer->set = set;
    tracer->window = window;
    tracer->cell = (Point){size.x / CHUNK_SIDE, size.y / CHUNK_SIDE};
    tracer->work = tracer->edge_number = 0;
    tracer->tenants.count = tracer->pieces.count = 0;
    memset(tracer->first_tenant, 0, sizeof tracer->first_tenant);
    memset(tracer->filled, 0, sizeof tracer->filled);
    ARRAY_RESERVE(tracer->marks, set->solids.count);
    memset(tracer->marks.items, 0, set->solids.count * sizeof *tracer->marks.items);

    for (size_t i = 0; i < set->solids.count && tracer->work < MOST_WORK; i++)
        house(tracer, &set->solids.items[i]);
    for (size_t i = 0; i < set->solids.count; i++)
        add_edges(tracer, &set->solids.items[i]);
    if (tracer->work >= MOST_WORK) return false;
    const LineSpace space = {along(window.low, tracer->cell, CHUNK_SIDE / 2.0), scale,
                             tracer->cell.x};
    pieces_join(&tracer->pieces, &space, lines);
    return true;
}
