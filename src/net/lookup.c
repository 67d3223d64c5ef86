#include "lookup.h"

#include <SDL.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdatomic.h>

#include "base/text.h"

struct Lookup {
    char *name;
    uint32_t address; // Written before `state`.
    atomic_int state, holders;
};

void lookup_release(Lookup *lookup)
{
    if (!lookup || atomic_fetch_sub(&lookup->holders, 1) > 1) return;
    free(lookup->name);
    free(lookup);
}

static int look_up(void *context)
{
    Lookup *lookup = context;
    struct addrinfo wanted = {.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM}, *found = NULL;
    // A minimal system has no hosts file, and would ask a name server for this.
    bool local = string_equal_folded(lookup->name, "localhost");
    bool known = local || getaddrinfo(lookup->name, NULL, &wanted, &found) == 0;
    if (local) {
        lookup->address = htonl(INADDR_LOOPBACK);
    } else if (known) {
        lookup->address = ((const struct sockaddr_in *)found->ai_addr)->sin_addr.s_addr;
        freeaddrinfo(found);
    }
    atomic_store(&lookup->state, known ? LOOKUP_FOUND : LOOKUP_FAILED);
    lookup_release(lookup);
    return 0;
}

Lookup *lookup_start(const char *name)
{
    Lookup *lookup = mem_alloc(sizeof *lookup);
    lookup->name = mem_copy_string(name);
    atomic_init(&lookup->state, LOOKUP_PENDING);
    atomic_init(&lookup->holders, 2);
    SDL_Thread *thread = SDL_CreateThread(look_up, "lookup", lookup);
    if (thread) {
        SDL_DetachThread(thread);
    } else {
        atomic_store(&lookup->state, LOOKUP_FAILED);
        atomic_store(&lookup->holders, 1);
    }
    return lookup;
}

LookupState lookup_state(Lookup *lookup, uint32_t *address)
{
    LookupState state = (LookupState)atomic_load(&lookup->state);
    if (state == LOOKUP_FOUND) *address = lookup->address;
    return state;
}
