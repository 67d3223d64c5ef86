#include <SDL.h>

#include "base/text.h"
#include "input/input.h"

_Static_assert((int)KEY_COUNT == (int)SDL_NUM_SCANCODES, "keys are SDL scancodes");

enum { NAME_CAPACITY = 32 };

// The classic names that SDL spells otherwise.
static const struct {
    const char *name;
    SDL_Scancode key;
} CLASSIC_NAMES[] = {
    {"enter", SDL_SCANCODE_RETURN},  {"lshift", SDL_SCANCODE_LSHIFT},
    {"rshift", SDL_SCANCODE_RSHIFT}, {"lctrl", SDL_SCANCODE_LCTRL},
    {"rctrl", SDL_SCANCODE_RCTRL},   {"lalt", SDL_SCANCODE_LALT},
    {"ralt", SDL_SCANCODE_RALT},
};

static bool fold_name(const char *name, char folded[NAME_CAPACITY])
{
    for (int i = 0; i < NAME_CAPACITY; i++) {
        folded[i] = (char)(name[i] == '_' ? ' ' : ascii_lower(name[i]));
        if (!name[i]) return true;
    }
    return false;
}

// SDL gives a few keys the same name; the lowest scancode is the usual key.
static void add_name(KeyNames *names, const char *name, int key)
{
    char folded[NAME_CAPACITY];
    if (!*name || !fold_name(name, folded) || map_get(&names->keys, folded)) return;
    int *value = mem_alloc(sizeof *value);
    *value = key;
    map_put(&names->keys, folded, value);
}

void key_names_init(KeyNames *names)
{
    *names = (KeyNames){0};
    for (size_t i = 0; i < COUNT_OF(CLASSIC_NAMES); i++)
        add_name(names, CLASSIC_NAMES[i].name, (int)CLASSIC_NAMES[i].key);
    for (int key = 1; key < KEY_COUNT; key++)
        add_name(names, SDL_GetScancodeName((SDL_Scancode)key), key);
}

void key_names_free(KeyNames *names)
{
    map_free(&names->keys, free);
}

int key_from_name(const KeyNames *names, const char *name)
{
    char folded[NAME_CAPACITY];
    const int *key = fold_name(name, folded) ? map_get(&names->keys, folded) : NULL;
    return key ? *key : 0;
}
