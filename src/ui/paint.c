// From the laid-out widgets to draw requests.
#include <string.h>

#include "brush.h"

static void paint_tree(Brush *brush, Widget *widget)
{
    const Spec *spec = &widget->spec;
    // A row that is out of sight may still have children that stick out into it.
    bool seen = widget->visible.w > 0 && widget->visible.h > 0;
    if (seen) {
        brush->widget = widget;
        brush_clip(brush, widget->clip);
        paint_widget(brush);
    }
    if (spec->kind == KIND_CUSTOM) {
        widget->spec.order = brush->order + 1;
        brush->order += 2;
    }
    for (size_t i = widget->index + 1; i < widget->end; i = brush->ui->shown.items[i]->end)
        paint_tree(brush, brush->ui->shown.items[i]);
    if (seen) {
        brush->widget = widget;
        paint_widget_front(brush);
    }
}

// What a script drew in a custom area is moved to where the layout has put that.
static void place_custom_draws(Brush *brush, size_t end)
{
    DrawQueue *queue = &brush->ui->renderer->queue;
    DrawLayer *layer = &queue->layers[LAYER_OVERLAY];
    for (size_t i = 0; i < end; i++) {
        DrawRequest *request = &layer->requests.items[i];
        size_t number = (size_t)(-(int64_t)request->order);
        if (request->order >= 0 || number > brush->ui->customs.count) continue;
        const Widget *area = brush->ui->customs.items[number - 1];
        Rect clip = area->shown == brush->ui->now ? area->visible : (Rect){0};
        if (request->clip) {
            Rect own;
            memcpy(&own, draw_queue_data(queue, request->clip), sizeof own);
            clip = rect_overlap(
                clip, (Rect){own.x + area->place[X], own.y + area->place[Y], own.w, own.h});
        }
        brush_clip(brush, clip);
        request->clip = brush->clip_data;
        request->position.x += area->place[X];
        request->position.y += area->place[Y];
        draw_layer_reorder(layer, i, area->spec.order);
    }
}

void paint_all(Ui *ui)
{
    const DrawLayer *layer = &ui->renderer->queue.layers[LAYER_OVERLAY];
    size_t before = layer->requests.count;
    Brush brush = {.ui = ui};
    // The widgets of paused actors are still in the queue, and stay behind.
    for (size_t i = 0; i < before; i++)
        brush.order = MAX(brush.order, layer->requests.items[i].order);
    for (size_t i = 0; i < ui->shown.count; i = ui->shown.items[i]->end)
        if (i > 0 || ui->shown.items[0]->end > 1) paint_tree(&brush, ui->shown.items[i]);
    if (ui->customs.count) place_custom_draws(&brush, before);
}
