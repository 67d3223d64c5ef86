// An index of points that finds those in a box at a cost that follows the number found, however
// the points are spread. Entries live inside other items. A zeroed tree is empty.
#pragma once

#include "base/affine.h"
#include "base/list.h"

// Zeroed, it is in no tree.
typedef struct {
    Point position;
    struct Quadrant *leaf;
    Link in_leaf;
} QuadtreeEntry;

typedef struct {
    struct Quadrant *root;
} Quadtree;

void quadtree_free(Quadtree *tree);

// Adds the entry, or moves it. A position that is not finite takes it out.
void quadtree_place(Quadtree *tree, QuadtreeEntry *entry, Point position);
void quadtree_remove(QuadtreeEntry *entry); // Accepts one that is in no tree.

// Visits each entry from `low` to `high`, edges included, in no useful order. The visitor must not
// change the tree. Returns how many entries were looked at.
size_t quadtree_search(const Quadtree *tree, Point low, Point high,
                       void (*visit)(QuadtreeEntry *entry, void *context), void *context);
