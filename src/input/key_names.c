#include "input/key_names.h"

#include <SDL.h>

_Static_assert((int)KEY_COUNT == (int)SDL_NUM_SCANCODES, "keys are SDL scancodes");

// A key goes by its first name here, if any, and otherwise by SDL's.
static const struct {
    const char *name;
    SDL_Scancode key;
} OWN_NAMES[] = {
    {"return", SDL_SCANCODE_RETURN},  {"enter", SDL_SCANCODE_RETURN},
    {"lshift", SDL_SCANCODE_LSHIFT},  {"rshift", SDL_SCANCODE_RSHIFT},
    {"lctrl", SDL_SCANCODE_LCTRL},    {"rctrl", SDL_SCANCODE_RCTRL},
    {"lalt", SDL_SCANCODE_LALT},      {"ralt", SDL_SCANCODE_RALT},
    {"hash", SDL_SCANCODE_NONUSHASH}, {"keypad_hash", SDL_SCANCODE_KP_HASH},
};

static bool fold_name(const char *name, char folded[KEY_NAME_CAPACITY])
{
    for (int i = 0; i < KEY_NAME_CAPACITY; i++) {
        folded[i] = (char)(name[i] == ' ' ? '_' : ascii_lower(name[i]));
        if (!name[i]) return true;
    }
    return false;
}

// SDL gives a few keys the same name; the lowest scancode is the usual key.
static void add_name(KeyNames *names, const char *name, int key)
{
    char folded[KEY_NAME_CAPACITY];
    if (!*name || !fold_name(name, folded) || map_get(&names->keys, folded)) return;
    int *value = mem_alloc(sizeof *value);
    *value = key;
    map_put(&names->keys, folded, value);
    if (!names->names[key][0]) memcpy(names->names[key], folded, strlen(folded) + 1);
}

void key_names_init(KeyNames *names)
{
    *names = (KeyNames){0};
    for (size_t i = 0; i < COUNT_OF(OWN_NAMES); i++)
        add_name(names, OWN_NAMES[i].name, (int)OWN_NAMES[i].key);
    for (int key = 1; key < KEY_COUNT; key++) {
        add_name(names, SDL_GetScancodeName((SDL_Scancode)key), key);
        // Every key gets this one, so that it stays valid once a later SDL names the key.
        char numbered[KEY_NAME_CAPACITY];
        snprintf(numbered, sizeof numbered, "scancode_%d", key);
        add_name(names, numbered, key);
    }
}

void key_names_free(KeyNames *names)
{
    map_free(&names->keys, free);
}

int key_from_name(const KeyNames *names, const char *name)
{
    char folded[KEY_NAME_CAPACITY];
    const int *key = fold_name(name, folded) ? map_get(&names->keys, folded) : NULL;
    return key ? *key : 0;
}

const char *key_name(const KeyNames *names, int key)
{
    return names->names[key];
}

bool key_fail_on_name(const KeyNames *names, const char *name, Error *error)
{
    Suggestion suggestion = suggestion_for(name);
    suggestion_offer_keys(&suggestion, &names->keys);
    error_set(error, "unknown key '%.60s'", name);
    return error_suggest(error, &suggestion);
}
