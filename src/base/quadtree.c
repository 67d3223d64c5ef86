// Points are sent down by comparing them with each quadrant's centre, so the outermost quadrants
// have no outer edge, and a point beyond the root's nominal size is still found.
#include "base/quadtree.h"

#include <stdlib.h>

#define ROOT_HALF_SIDE 0x1p20
#define SMALLEST_HALF_SIDE 0x1p-12 // Points on one spot cannot be split apart.

// The gap keeps an entry that moves to and fro from splitting and merging each time.
enum { SPLIT_ABOVE = 16, MERGE_AT = 8 };

typedef struct Quadrant {
    struct Quadrant *parent;
    struct Quadrant *children; // Four, or NULL for a leaf.
    Point centre;
    double half_side;
    size_t count; // Here and below.
    List entries; // Of a leaf.
} Quadrant;

static Quadrant *child_for(const Quadrant *quadrant, Point p)
{
    return &quadrant->children[(p.x >= quadrant->centre.x) + 2 * (p.y >= quadrant->centre.y)];
}

static void move_entry(QuadtreeEntry *entry, Quadrant *leaf)
{
    if (entry->leaf) list_remove(&entry->leaf->entries, &entry->in_leaf);
    entry->leaf = leaf;
    if (leaf) list_append(&leaf->entries, &entry->in_leaf);
}

static QuadtreeEntry *first_entry(const Quadrant *quadrant)
{
    Link *first = quadrant->entries.first;
    return first ? LIST_ITEM(first, QuadtreeEntry, in_leaf) : NULL;
}

static void split_if_crowded(Quadrant *leaf)
{
    if (leaf->count <= SPLIT_ABOVE || leaf->half_side <= SMALLEST_HALF_SIDE) return;
    double half = leaf->half_side / 2;
    leaf->children = mem_alloc(4 * sizeof *leaf->children);
    for (int i = 0; i < 4; i++) {
        Point centre = {leaf->centre.x + (i & 1 ? half : -half),
                        leaf->centre.y + (i & 2 ? half : -half)};
        leaf->children[i] = (Quadrant){.parent = leaf, .centre = centre, .half_side = half};
    }
    for (QuadtreeEntry *entry; (entry = first_entry(leaf));) {
        move_entry(entry, child_for(leaf, entry->position));
        entry->leaf->count++;
    }
    for (int i = 0; i < 4; i++)
        split_if_crowded(&leaf->children[i]);
}

// Frees everything below `quadrant`, moving the entries there to `leaf`, which may be NULL.
static void drain(Quadrant *quadrant, Quadrant *leaf)
{
    for (QuadtreeEntry *entry; quadrant != leaf && (entry = first_entry(quadrant));)
        move_entry(entry, leaf);
    for (int i = 0; quadrant->children && i < 4; i++)
        drain(&quadrant->children[i], leaf);
    free(quadrant->children);
    quadrant->children = NULL;
}

void quadtree_free(Quadtree *tree)
{
    if (tree->root) drain(tree->root, NULL);
    free(tree->root);
    tree->root = NULL;
}

static bool holds(const Quadrant *quadrant, Point p)
{
    Point centre = quadrant->centre;
    double half = quadrant->half_side;
    return p.x >= centre.x - half && p.x < centre.x + half && p.y >= centre.y - half &&
           p.y < centre.y + half;
}

// Takes the entry out of each quadrant from its leaf up to, but not including, `ancestor`.
static void lift(QuadtreeEntry *entry, const Quadrant *ancestor)
{
    Quadrant *sparse = NULL;
    for (Quadrant *quadrant = entry->leaf; quadrant != ancestor; quadrant = quadrant->parent)
        if (--quadrant->count <= MERGE_AT) sparse = quadrant;
    move_entry(entry, NULL);
    if (sparse) drain(sparse, sparse);
}

void quadtree_remove(QuadtreeEntry *entry)
{
    if (entry->leaf) lift(entry, NULL);
}

void quadtree_place(Quadtree *tree, QuadtreeEntry *entry, Point position)
{
    if (!isfinite(position.x) || !isfinite(position.y)) {
        quadtree_remove(entry);
        return;
    }
    if (!tree->root) {
        tree->root = mem_alloc(sizeof *tree->root);
        tree->root->half_side = ROOT_HALF_SIDE;
    }
    // Most moves are short, and concern only a small part of the tree.
    Quadrant *quadrant = entry->leaf;
    while (quadrant && quadrant->parent && !holds(quadrant, position))
        quadrant = quadrant->parent;
    if (quadrant) {
        lift(entry, quadrant);
    } else {
        quadrant = tree->root;
        quadrant->count++;
    }
    while (quadrant->children) {
        quadrant = child_for(quadrant, position);
        quadrant->count++;
    }
    entry->position = position;
    move_entry(entry, quadrant);
    split_if_crowded(quadrant);
}

typedef struct {
    Point low, high;
    void (*visit)(QuadtreeEntry *entry, void *context);
    void *context;
} Search;

static size_t search_in(const Quadrant *quadrant, const Search *search)
{
    size_t looked_at = 0;
    Point low = search->low, high = search->high, centre = quadrant->centre;
    for (Link *link = quadrant->entries.first; link; link = link->next, looked_at++) {
        QuadtreeEntry *entry = LIST_ITEM(link, QuadtreeEntry, in_leaf);
        Point p = entry->position;
        if (p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y)
            search->visit(entry, search->context);
    }
    for (int i = 0; quadrant->children && i < 4; i++) {
        bool reaches_x = i & 1 ? high.x >= centre.x : low.x < centre.x;
        bool reaches_y = i & 2 ? high.y >= centre.y : low.y < centre.y;
        if (reaches_x && reaches_y) looked_at += search_in(&quadrant->children[i], search);
    }
    return looked_at;
}

size_t quadtree_search(const Quadtree *tree, Point low, Point high,
                       void (*visit)(QuadtreeEntry *entry, void *context), void *context)
{
    return tree->root ? search_in(tree->root, &(Search){low, high, visit, context}) : 0;
}
