#include <SDL_image.h>
#include <SDL_mixer.h>
#include <SDL_ttf.h>
#include <cJSON.h>
#include <lua.h>

#include "app/commands.h"

static void print_library(const char *name, const SDL_version *version)
{
    printf("%s %d.%d.%d\n", name, version->major, version->minor, version->patch);
}

static void print_version(void)
{
    printf("Troupe %s\n", TROUPE_VERSION);
    SDL_version sdl;
    SDL_GetVersion(&sdl);
    print_library("SDL2", &sdl);
    print_library("SDL2_image", IMG_Linked_Version());
    print_library("SDL2_ttf", TTF_Linked_Version());
    print_library("SDL2_mixer", Mix_Linked_Version());
    printf("%s\ncJSON %s\n", LUA_RELEASE, cJSON_Version());
    puts(TROUPE_BOX2D_DESCRIPTION);
}

int main(int argc, char **argv)
{
    Options options;
    Error error;
    int exit_code = EXIT_SUCCESS;
    if (!options_parse(&options, argc, argv, &error)) {
        report_error(NULL, "%s\nTry 'engine --help'.", error.message);
        exit_code = EXIT_USAGE;
    } else if (options.help) {
        options_print_help();
    } else if (options.version) {
        print_version();
    } else {
        exit_code = options.command->run(&options);
    }
    options_free(&options);
    return exit_code;
}
