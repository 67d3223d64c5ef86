#include "platform/browser.h"

#include <SDL.h>

// A game that asks in every frame would bury the desktop in windows.
enum { MOST_AT_ONCE = 10, SECONDS_FOR_EACH = 5 };

static const char *fault_in(const char *url)
{
    if (!string_starts_with(url, "http://") && !string_starts_with(url, "https://"))
        return "the address must start with http:// or https://";
    for (const unsigned char *c = (const unsigned char *)url; *c; c++)
        if (*c < ' ' || *c == 0x7f) return "the address has a control character in it";
    return NULL;
}

static bool take_turn(Browser *browser)
{
    Nanoseconds now = clock_now(), turn = SECONDS_FOR_EACH * NANOSECONDS_PER_SECOND;
    Nanoseconds until = MAX(browser->busy_until, now) + turn;
    if (until - now > MOST_AT_ONCE * turn) return false;
    browser->busy_until = until;
    return true;
}

void browser_open(Browser *browser, const char *url)
{
    const char *fault = fault_in(url);
    if (fault) report_warning(NULL, "'%.200s' is not opened: %s", url, fault);
    if (fault || !browser) return;

    bool was_refusing = browser->refusing;
    browser->refusing = !take_turn(browser);
    if (browser->refusing && !was_refusing)
        report_warning(NULL,
                       "'%.200s' is not opened: a game may open %d addresses at once, and then one "
                       "every %d seconds",
                       url, MOST_AT_ONCE, SECONDS_FOR_EACH);
    if (!browser->refusing && SDL_OpenURL(url) != 0)
        report_warning(NULL, "cannot open %.200s: %s", url, SDL_GetError());
}
