// A binary min-heap of nodes that live inside other items. A zeroed queue is empty.
#pragma once

#include "base/array.h"

typedef struct {
    double key;
    size_t place; // Index + 1 in its queue, or 0 while it is in none.
} PriorityNode;

typedef ARRAY(PriorityNode *) PriorityQueue; // Free it with ARRAY_FREE.

void priority_queue_add(PriorityQueue *queue, PriorityNode *node, double key);
void priority_queue_remove(PriorityQueue *queue, PriorityNode *node);

// Takes out the node with the lowest key, if that is at most `limit`. Else NULL.
PriorityNode *priority_queue_take(PriorityQueue *queue, double limit);
