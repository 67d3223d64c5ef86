#include "panel.h"

#include <string.h>

#include "render/overlay.h"

enum { SMALLEST_FONT = 10, LARGEST_FONT = 40, OPACITY = 240 };

bool panel_fit(Panel *panel, Screen *screen, const Vfs *vfs)
{
    if (!panel->screen) {
        Error error;
        screen_make_room(screen, (Size){320, 180});
        panel->screen = screen;
        panel->fonts = fonts_create(screen, vfs, true);
        panel->font = fonts_get(panel->fonts, "", &error);
    }
    Size window = screen_window_pixels(screen);
    if (window.width == panel->window.width && window.height == panel->window.height) return false;
    panel->window = window;
    panel->font_size =
        CLAMP(MIN(8 + window.height / 110, window.width / 32), SMALLEST_FONT, LARGEST_FONT);
    panel->line = panel->font_size * 5 / 4;
    return true;
}

void panel_free(Panel *panel)
{
    texture_destroy(panel->texture);
    fonts_destroy(panel->fonts);
    *panel = (Panel){0};
}

void panel_begin(Panel *panel, Size size, Color background)
{
    int largest = screen_largest_texture(panel->screen);
    size = (Size){CLAMP(size.width, 1, largest), CLAMP(size.height, 1, largest)};
    if (!panel->texture || size.width != panel->size.width || size.height != panel->size.height) {
        texture_destroy(panel->texture);
        panel->texture = texture_create_target(panel->screen, size);
        panel->size = size;
    }
    screen_begin_texture(panel->screen, panel->texture, &background);
}

void panel_fill(Panel *panel, Rect rect, Color color)
{
    float right = rect.x + rect.w, bottom = rect.y + rect.h;
    const Vec2 corners[4] = {{rect.x, rect.y}, {right, rect.y}, {right, bottom}, {rect.x, bottom}};
    screen_fill(panel->screen, corners, (const Color[]){color, color, color, color}, BLEND_ALPHA);
}

int panel_write(Panel *panel, const char *text, Rect box, int lines, TextAlign align, Color color)
{
    if (!*text || !panel->font) return 0;
    Label label = {panel->font, panel->font_size, text, strlen(text)};
    TextStyle style = TEXT_STYLE_PLAIN;
    style.width = MAX(box.w, 1);
    style.max_lines = MAX(lines, 1);
    style.align = align;
    Rect view = {0, 0, (float)panel->size.width, (float)panel->size.height};
    if (color.a) text_draw(panel->fonts, &label, &style, (Vec2){box.x, box.y}, color, view);
    return text_measure(panel->fonts, &label, &style).lines * panel->line;
}

void panel_end(Panel *panel)
{
    screen_end(panel->screen);
}

void panel_show(Panel *panel, int x, int y)
{
    if (panel->texture) screen_overlay(panel->screen, panel->texture, x, y, OPACITY);
}
