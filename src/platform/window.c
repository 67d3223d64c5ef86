#include "platform/window.h"

#include <SDL.h>

#include "platform/system.h"

// With no display SDL falls back on a driver that shows nothing. That counts only if asked for.
static bool driver_can_be_seen(void)
{
    const char *asked = SDL_getenv("SDL_VIDEODRIVER"), *driver = SDL_GetCurrentVideoDriver();
    if (asked && *asked) return true;
    return strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0 &&
           strcmp(driver, "evdev") != 0;
}

static Size fit_to_desktop(Size size)
{
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(0, &room) != 0) return size;
    if (size.width <= room.w && size.height <= room.h) return size;
    Size desktop = {room.w, room.h};
    Rect box = letterbox_fit(size, desktop, desktop).box;
    return (Size){(int)box.w, (int)box.h};
}

Window *window_open(const char *title, Size size, Error *error)
{
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    int saved_stderr = system_mute_stderr();
    bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    system_restore_stderr(saved_stderr);

    Window *window = NULL;
    if (started && driver_can_be_seen()) {
        size = fit_to_desktop(size);
        Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
        window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                                  size.height, flags);
        if (!window) error_set(error, "cannot open a window: %s", SDL_GetError());
    } else {
        error_set(error, "there is no display to open a window on");
    }
    if (window) {
        SDL_StopTextInput();
        return window;
    }
    error_append(error, "; use --headless to run without one");
    if (started) SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return NULL;
}

void window_close(Window *window)
{
    if (!window) return;
    SDL_DestroyWindow(window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

void window_show(Window *window)
{
    if (window) SDL_ShowWindow(window);
}

void window_set_title(Window *window, const char *title)
{
    if (window) SDL_SetWindowTitle(window, title);
}

void window_set_smallest(Window *window, Size size)
{
    if (window) SDL_SetWindowMinimumSize(window, size.width, size.height);
}

void window_set_fullscreen(Window *window, bool fullscreen)
{
    if (window) SDL_SetWindowFullscreen(window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool window_is_fullscreen(Window *window)
{
    return window && (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN);
}

void window_show_cursor(Window *window, bool shown)
{
    if (window) SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

void window_set_cursor(Window *window, CursorShape shape)
{
    static const struct {
        const char *key;
        SDL_SystemCursor cursor;
    } SHAPES[] = {
        [CURSOR_TEXT] = {"text cursor", SDL_SYSTEM_CURSOR_IBEAM},
        [CURSOR_LEFT_RIGHT] = {"left-right cursor", SDL_SYSTEM_CURSOR_SIZEWE},
        [CURSOR_UP_DOWN] = {"up-down cursor", SDL_SYSTEM_CURSOR_SIZENS},
    };
    if (!window) return;
    // The window remembers each one that has been made, and SDL frees them as it quits.
    const char *key = SHAPES[shape].key;
    SDL_Cursor *cursor = key ? SDL_GetWindowData(window, key) : SDL_GetDefaultCursor();
    if (key && !cursor) {
        cursor = SDL_CreateSystemCursor(SHAPES[shape].cursor);
        SDL_SetWindowData(window, key, cursor);
    }
    if (cursor && cursor != SDL_GetCursor()) SDL_SetCursor(cursor);
}

void window_set_text_input(Window *window, bool on)
{
    if (window && on != (bool)SDL_IsTextInputActive())
        (on ? SDL_StartTextInput : SDL_StopTextInput)();
}
