#include "base/priority_queue.h"

static void put(PriorityQueue *queue, size_t index, PriorityNode *node)
{
    queue->items[index] = node;
    node->place = index + 1;
}

// Puts `node` where it belongs, starting from a hole at `index`.
static void settle(PriorityQueue *queue, size_t index, PriorityNode *node)
{
    for (; index > 0 && queue->items[(index - 1) / 2]->key > node->key; index = (index - 1) / 2)
        put(queue, index, queue->items[(index - 1) / 2]);
    for (size_t child; (child = 2 * index + 1) < queue->count; index = child) {
        if (child + 1 < queue->count && queue->items[child + 1]->key < queue->items[child]->key)
            child++;
        if (queue->items[child]->key >= node->key) break;
        put(queue, index, queue->items[child]);
    }
    put(queue, index, node);
}

void priority_queue_add(PriorityQueue *queue, PriorityNode *node, double key)
{
    node->key = key;
    ARRAY_PUSH(*queue, node);
    settle(queue, queue->count - 1, node);
}

void priority_queue_remove(PriorityQueue *queue, PriorityNode *node)
{
    PriorityNode *last = queue->items[--queue->count];
    if (last != node) settle(queue, node->place - 1, last);
    node->place = 0;
}

PriorityNode *priority_queue_take(PriorityQueue *queue, double limit)
{
    if (queue->count == 0 || queue->items[0]->key > limit) return NULL;
    PriorityNode *first = queue->items[0];
    priority_queue_remove(queue, first);
    return first;
}
