#include "notice.h"

#include <stdio.h>
#include <string.h>

enum { MOST_LINES = 6 };

#define BACKGROUND ((Color){28, 36, 64, 255})

void notice_repaint(Notice *notice, Screen *screen, const Vfs *vfs, const char *text)
{
    Panel *panel = &notice->panel;
    bool changed = strcmp(notice->text, text) != 0;
    snprintf(notice->text, sizeof notice->text, "%s", text);
    if (!*text || !(panel_fit(panel, screen, vfs) || changed)) return;
    int gap = panel->font_size / 2;
    Rect box = {(float)gap, (float)gap, (float)(panel->window.width - 2 * gap), 0};
    int height = panel_write(panel, text, box, MOST_LINES, TEXT_CENTER, (Color){0});
    panel_begin(panel, (Size){panel->window.width, height + 2 * gap}, BACKGROUND);
    panel_write(panel, text, box, MOST_LINES, TEXT_CENTER, PANEL_TEXT);
    panel_end(panel);
}

void notice_show(Notice *notice, float place)
{
    Panel *panel = &notice->panel;
    if (*notice->text)
        panel_show(panel, 0, (int)((float)(panel->window.height - panel->size.height) * place));
}
