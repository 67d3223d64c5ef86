#include "libzip.h"

#include <dlfcn.h>
#include <string.h>

bool libzip_load(Libzip *zip, Error *error)
{
    static const struct {
        const char *name;
        size_t offset;
    } FUNCTIONS[] = {
#define ROW(name) {"zip_" #name, offsetof(Libzip, name)},
        LIBZIP_FUNCTIONS(ROW)
#undef ROW
    };
    void *library = dlopen(TROUPE_LIBZIP, RTLD_LAZY | RTLD_LOCAL);
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++) {
        void *function = library ? dlsym(library, FUNCTIONS[i].name) : NULL;
        if (!function) return error_set(error, "archives need the library libzip: %s", dlerror());
        memcpy((char *)zip + FUNCTIONS[i].offset, &function, sizeof function);
    }
    return true;
}

zip_int64_t libzip_give_size(void *stat, uint64_t size)
{
    zip_stat_t *status = stat;
    status->size = size;
    status->valid |= ZIP_STAT_SIZE;
    return sizeof *status;
}

zip_int64_t libzip_give_error(void *codes, int code)
{
    const int both[] = {ZIP_ER_READ, code};
    memcpy(codes, both, sizeof both);
    return sizeof both;
}
