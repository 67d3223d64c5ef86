// Keys, which are SDL scancodes, and their names: those of the classic dialect and all of SDL's, in
// any letter case, with '_' allowed for a space.
#pragma once

#include "base/error.h"
#include "base/map.h"

enum { KEY_COUNT = 512, KEY_NAME_CAPACITY = 32 };

typedef struct {
    Map keys;
    char names[KEY_COUNT][KEY_NAME_CAPACITY];
} KeyNames;

void key_names_init(KeyNames *names);
void key_names_free(KeyNames *names);

// 0 for an unknown name.
int key_from_name(const KeyNames *names, const char *name);

// One lower-case word with no '#' in it, which key_from_name turns back into `key`.
const char *key_name(const KeyNames *names, int key);

// Sets an "unknown key" error that suggests the nearest name, and returns false.
bool key_fail_on_name(const KeyNames *names, const char *name, Error *error);
