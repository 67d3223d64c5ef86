#include "engine/host.h"

#include <SDL_image.h>

bool host_open(Host *host, const Config *config, HostOptions options, Error *error)
{
    *host = (Host){.workers = workers_create(options.thread_count)};
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    const Size size = {config->resolution.width * config->window_scale,
                       config->resolution.height * config->window_scale};
    if (!options.headless && !(host->window = window_open(config->title, size, error)))
        return false;
    host->screen = screen_open(host->window, config->resolution, options.vsync, error);
    if (!host->screen) return false;
    screen_set_workers(host->screen, host->workers);
    screen_set_integer_scale(host->screen, config->integer_scale);
    if (!options.headless) sound_device_open(&host->sound);
    return true;
}

void host_close(Host *host)
{
    sound_device_close(&host->sound);
    screen_close(host->screen);
    window_close(host->window);
    workers_destroy(host->workers);
    IMG_Quit();
    SDL_Quit();
    *host = (Host){0};
}
