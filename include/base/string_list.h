// Arrays that own their strings. A zeroed list is empty.
#pragma once

#include "base/array.h"

typedef ARRAY(char *) StringList;

void string_list_add(StringList *list, const char *text); // Copies it.
void string_list_sort(StringList *list);                  // Bytewise.
void string_list_free(StringList *list);
