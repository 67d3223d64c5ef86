#include "joining.h"

static int compare_keys(const int64_t *a, const int64_t *b, int count)
{
    for (int i = 0; i < count; i++)
        if (a[i] != b[i]) return COMPARE(a[i], b[i]);
    return 0;
}

static int compare_pieces(const void *left, const void *right)
{
    const Piece *a = left, *b = right;
    const int order = compare_keys(a->keys, b->keys, 4);
    return order ? order : COMPARE(b->owned, a->owned);
}

// From -2, sharply toward the open side, through 0 for straight on, to 2 for turning right back.
static double turn_between(const Piece *a, const Piece *b)
{
    const Point u = between(a->from, a->to), v = between(b->from, b->to);
    const double lengths = sqrt(dot(u, u) * dot(v, v));
    const double sine = cross(u, v) / lengths, cosine = dot(u, v) / lengths;
    if (fabs(sine) < 1e-6) return cosine > 0 ? 0 : 2;
    return cosine >= 0 ? sine : copysign(2, sine) - sine;
}

// Where two solids meet only at a corner, nothing can pass, so the line keeps to its own side.
static void find_next(const Pieces *all, Piece *piece)
{
    Piece *pieces = all->items;
    size_t low = 0, high = all->count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (compare_keys(pieces[middle].keys, piece->keys + 2, 2) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    double least = 2;
    for (; low < all->count && compare_keys(pieces[low].keys, piece->keys + 2, 2) == 0; low++) {
        const double turn = turn_between(piece, &pieces[low]);
        if (turn >= least || pieces[low].previous) continue;
        least = turn;
        piece->next = &pieces[low];
    }
    if (piece->next) piece->next->previous = piece;
}

static void link_pieces(Pieces *all)
{
    ARRAY_SORT(*all, compare_pieces);
    Piece *pieces = all->items;
    size_t kept = 0;
    for (size_t i = 0; i < all->count; i++)
        if (kept == 0 || compare_keys(pieces[kept - 1].keys, pieces[i].keys, 4) != 0)
            pieces[kept++] = pieces[i];
    all->count = kept;
    for (size_t i = 0; i < kept; i++)
        find_next(all, &pieces[i]);
}

static void emit(const LineSpace *space, Point point, TerrainLines *lines)
{
    const Point own = between(space->origin, point);
    ARRAY_PUSH(lines->points,
               (Vec2){(float)(own.x * space->scale.x), (float)(own.y * space->scale.y)});
}

// The overhang from `point`, in the direction of the piece.
static Point beyond(const LineSpace *space, Point point, const Piece *piece, double sign)
{
    const Point way = between(piece->from, piece->to);
    return along(point, way, sign * space->overhang / sqrt(dot(way, way)));
}

static void emit_line(const LineSpace *space, Piece *piece, TerrainLines *lines)
{
    const size_t start = lines->points.count;
    emit(space, beyond(space, piece->from, piece->previous ? piece->previous : piece, -1), lines);
    emit(space, piece->from, lines);
    for (;; piece = piece->next) {
        piece->taken = true;
        const bool ends = !piece->next || !piece->next->owned || piece->next->taken;
        if (ends || turn_between(piece, piece->next) != 0) emit(space, piece->to, lines);
        if (ends) break;
    }
    emit(space, beyond(space, piece->to, piece->next ? piece->next : piece, 1), lines);
    ARRAY_PUSH(lines->lengths, (int)(lines->points.count - start));

    if (space->scale.x * space->scale.y > 0) return;
    for (Vec2 *a = lines->points.items + start, *b = lines->points.items + lines->points.count - 1;
         a < b; a++, b--) { // In a mirror, the other side is the solid one.
        const Vec2 kept = *a;
        *a = *b;
        *b = kept;
    }
}

// First the lines that have a beginning, and then each loop from one of its corners.
static void emit_lines(const Pieces *all, const LineSpace *space, TerrainLines *lines)
{
    for (int loops = 0; loops < 2; loops++) {
        for (size_t i = 0; i < all->count; i++) {
            Piece *piece = &all->items[i];
            const Piece *before = piece->previous;
            if (piece->owned && !piece->taken &&
                (!before || !before->owned || (loops && turn_between(before, piece) != 0)))
                emit_line(space, piece, lines);
        }
    }
}

void pieces_join(Pieces *pieces, const LineSpace *space, TerrainLines *lines)
{
    link_pieces(pieces);
    emit_lines(pieces, space, lines);
}
