// Gathering the players, and agreeing on how the game starts.
#include <string.h>

#include "identity.h"
#include "platform/temporary_folder.h"
#include "platform/wall_clock.h"
#include "replay/saved_files.h"
#include "session.h"

enum {
    MOST_CALLERS = 2 * MOST_PLAYERS,
    MOST_SAVED_MEGABYTES = 6, // Within what a connection takes at once.
    SAVED_FILE_BYTES = 2048,  // What a file counts for, besides its path and contents.
    SAVED_PART = NET_LARGEST_MESSAGE / 4,
    SPARE_FRAMES = 2, // Of input delay, for a round trip that wavers.
    LONGEST_CHOSEN_DELAY = 15,
};

static Nanoseconds timeout_of(const Lockstep *lockstep)
{
    return time_from_seconds(lockstep->plan.timeout);
}

static bool has_joined(const Neighbour *neighbour)
{
    return neighbour->peer && neighbour->player != NOT_PLAYING;
}

static void send_to_guests(Lockstep *lockstep, const Message *message)
{
    for (size_t i = 0; i < lockstep->neighbours.count; i++)
        if (has_joined(&lockstep->neighbours.items[i]))
            session_send(lockstep, &lockstep->neighbours.items[i], message, true);
}

static void count_players(Lockstep *lockstep)
{
    LockstepStatus *status = &lockstep->status;
    status->joined = 1;
    for (size_t i = 0; i < lockstep->neighbours.count; i++)
        if (has_joined(&lockstep->neighbours.items[i]))
            lockstep->neighbours.items[i].player = status->joined++;
    if (status->joined == status->players) return;
    send_to_guests(lockstep,
                   &(Message){MESSAGE_LOBBY, .joined = status->joined, .players = status->players});
    session_tell(lockstep, true, "waiting for players on %s:%d (%d of %d)",
                 lockstep->plan.endpoint.address, status->port, status->joined, status->players);
}

static bool gather_saves(Lockstep *lockstep, SavedFiles *files, Error *error)
{
    const char *folder = lockstep->local.save_directory;
    if (folder) saved_files_gather(files, folder, NULL);
    size_t size = 0;
    for (size_t i = 0; i < files->count; i++)
        size += SAVED_FILE_BYTES + strlen(files->items[i].path) + files->items[i].contents.count;
    return size <= megabytes(MOST_SAVED_MEGABYTES) ||
           error_set(error,
                     "the host's save folder goes to every player, so it can hold at most %d MB; "
                     "choose another with --save-dir",
                     MOST_SAVED_MEGABYTES);
}

bool lobby_open(Lockstep *lockstep, Error *error)
{
    const LockstepPlan *plan = &lockstep->plan;
    LockstepStatus *status = &lockstep->status;
    if (!plan->hosts) {
        PeerId host = transport_connect(lockstep->transport, &plan->endpoint, timeout_of(lockstep));
        ARRAY_PUSH(lockstep->neighbours, (Neighbour){host, .player = HOST_PLAYER});
        status->port = plan->endpoint.port;
        session_tell(lockstep, true, "joining %s:%d", plan->endpoint.address, status->port);
        return true;
    }
    SavedFiles trial = {0};
    bool fits = gather_saves(lockstep, &trial, error);
    saved_files_free(&trial);
    if (!fits) return false;
    status->players = plan->players;
    status->port = transport_listen(lockstep->transport, &plan->endpoint, MOST_CALLERS,
                                    timeout_of(lockstep), error);
    if (status->port) count_players(lockstep);
    return status->port != 0;
}

static void refuse(Lockstep *lockstep, Neighbour *guest, char *reason)
{
    report_warning(NULL, "%s cannot join: %s", guest->address, reason);
    session_send(lockstep, guest, &(Message){MESSAGE_REFUSAL, .text = reason}, true);
    transport_close(lockstep->transport, guest->peer);
    guest->peer = 0;
}

void lobby_meet(Lockstep *lockstep, Neighbour *neighbour)
{
    if (lockstep->plan.hosts) return;
    Message hello = {MESSAGE_HELLO, .identity = lockstep->identity, .pad = lockstep->plan.pad};
    session_send(lockstep, neighbour, &hello, true);
}

static bool pad_is_asked_for(const Lockstep *lockstep, int pad)
{
    for (size_t i = 0; i < lockstep->neighbours.count; i++)
        if (has_joined(&lockstep->neighbours.items[i]) && lockstep->neighbours.items[i].pad == pad)
            return true;
    return lockstep->plan.pad == pad;
}

static void consider(Lockstep *lockstep, Neighbour *guest, const Message *hello)
{
    Error error;
    bool welcome = identity_matches(&lockstep->identity, &hello->identity, &error) &&
                   (lockstep->status.joined < lockstep->status.players ||
                    error_set(&error, "%s", net_reason_words(NET_FULL))) &&
                   (hello->pad == LOCKSTEP_ANY || !pad_is_asked_for(lockstep, hello->pad) ||
                    error_set(&error, "another player has pad %d", hello->pad));
    if (!welcome) {
        refuse(lockstep, guest, error.message);
        return;
    }
    guest->player = lockstep->status.joined;
    guest->pad = hello->pad;
    count_players(lockstep);
}

// The file will be written, so its path must be one that stays inside the folder.
static bool take_saved_part(Lockstep *lockstep, Message *part)
{
    SavedFiles *files = &lockstep->saved;
    if (files->count == 0 || strcmp(files->items[files->count - 1].path, part->text) != 0) {
        char *path = path_normalize(part->text);
        if (!path || !*path) {
            free(path);
            return false;
        }
        ARRAY_PUSH(*files, (SavedFile){.path = path});
        lockstep->saved_size += SAVED_FILE_BYTES + strlen(path);
    }
    lockstep->saved_size += part->contents.count;
    text_append(&files->items[files->count - 1].contents, text_string(&part->contents),
                part->contents.count);
    return lockstep->saved_size <= megabytes(MOST_SAVED_MEGABYTES);
}

// A guest's own saves are neither read nor changed.
static bool make_private_saves(Lockstep *lockstep, Error *error)
{
    lockstep->private_saves = temporary_folder_create(error);
    return lockstep->private_saves &&
           saved_files_write(&lockstep->saved, lockstep->private_saves, error);
}

static void fail_to_join(Lockstep *lockstep, const char *reason)
{
    session_end(lockstep, LOCKSTEP_FAILED, "cannot join %s:%d: %s", lockstep->plan.endpoint.address,
                lockstep->plan.endpoint.port, reason);
}

static bool hear_host(Lockstep *lockstep, Message *message)
{
    Error error;
    switch (message->kind) {
    case MESSAGE_REFUSAL: fail_to_join(lockstep, message->text); return true;
    case MESSAGE_LOBBY:
        lockstep->status.joined = message->joined;
        lockstep->status.players = message->players;
        session_tell(lockstep, true, "waiting for players (%d of %d)", message->joined,
                     message->players);
        return true;
    case MESSAGE_SAVED: return take_saved_part(lockstep, message);
    case MESSAGE_START:
        lockstep->terms = message->terms;
        message->terms.scene = NULL;
        if (make_private_saves(lockstep, &error))
            frames_start(lockstep);
        else
            fail_to_join(lockstep, error.message);
        return true;
    case MESSAGE_TURNS: return true; // It overtook the start, and will be repeated.
    default: return false;
    }
}

bool lobby_hear(Lockstep *lockstep, Neighbour *from, Message *message)
{
    if (!lockstep->plan.hosts) return hear_host(lockstep, message);
    if (message->kind != MESSAGE_HELLO || from->player != NOT_PLAYING) return false;
    consider(lockstep, from, message);
    return true;
}

void lobby_lose(Lockstep *lockstep, Neighbour *neighbour, NetReason reason)
{
    if (!lockstep->plan.hosts) {
        fail_to_join(lockstep, net_reason_words(reason));
        return;
    }
    report_note(NULL, "%s left before the game began: %s", neighbour->address,
                net_reason_words(reason));
    if (neighbour->player != NOT_PLAYING) count_players(lockstep);
}

// A turn goes from one guest to the host, and on to another.
static int choose_delay(const Lockstep *lockstep)
{
    int64_t longest = 0, second = 0;
    for (size_t i = 0; i < lockstep->neighbours.count; i++) {
        if (!has_joined(&lockstep->neighbours.items[i])) continue;
        int64_t round_trip = lockstep->neighbours.items[i].round_trip;
        second = MAX(second, MIN(longest, round_trip));
        longest = MAX(longest, round_trip);
    }
    double seconds = (double)(longest + second) / 2 / 1000;
    double frames = ceil(seconds * lockstep->local.config->updates_per_second) + SPARE_FRAMES;
    return (int)MIN(frames, LONGEST_CHOSEN_DELAY);
}

// Those who asked for none get the lowest free pads, in the order of joining.
static void deal_pads(const Lockstep *lockstep, int pads[MOST_PLAYERS])
{
    pads[HOST_PLAYER] = lockstep->plan.pad;
    for (size_t i = 0; i < lockstep->neighbours.count; i++) {
        const Neighbour *guest = &lockstep->neighbours.items[i];
        if (has_joined(guest)) pads[guest->player] = guest->pad;
    }
    for (int player = 0, next = 0; player < lockstep->plan.players; player++)
        for (; pads[player] == LOCKSTEP_ANY; next++)
            if (!pad_is_asked_for(lockstep, next)) pads[player] = next;
}

static void decide_terms(Lockstep *lockstep)
{
    const EngineOptions *local = &lockstep->local;
    const LockstepPlan *plan = &lockstep->plan;
    const char *first_scene = local->scene ? local->scene : "";
    WallTime now = wall_clock_now();
    lockstep->terms = (Terms){
        .seed = local->has_seed ? local->seed : wall_clock_seed(),
        .seed_advances = !local->has_seed,
        .start_time = now.seconds,
        .utc_offset = now.utc_offset,
        .scene = string_format("%.*s", LONGEST_NAME, *plan->scene ? plan->scene : first_scene),
        .input_delay =
            plan->input_delay == LOCKSTEP_ANY ? choose_delay(lockstep) : plan->input_delay,
        .players = plan->players,
    };
    deal_pads(lockstep, lockstep->terms.pads);
}

static void send_saved_file(Lockstep *lockstep, const SavedFile *file)
{
    size_t done = 0;
    do {
        Message part = {MESSAGE_SAVED, .text = file->path};
        part.contents.items = file->contents.items + done;
        part.contents.count = MIN(file->contents.count - done, SAVED_PART);
        send_to_guests(lockstep, &part);
        done += part.contents.count;
    } while (done < file->contents.count);
}

// The saves are read only now, since a game that is waiting can still write them.
static bool send_saves(Lockstep *lockstep, Error *error)
{
    SavedFiles files = {0};
    bool ok = gather_saves(lockstep, &files, error) &&
              (lockstep->local.save_directory || make_private_saves(lockstep, error));
    for (size_t i = 0; ok && i < files.count; i++)
        send_saved_file(lockstep, &files.items[i]);
    saved_files_free(&files);
    return ok;
}

static void start(Lockstep *lockstep)
{
    Error error;
    if (!send_saves(lockstep, &error)) {
        session_end(lockstep, LOCKSTEP_FAILED, "%s", error.message);
        return;
    }
    decide_terms(lockstep);
    transport_stop_listening(lockstep->transport);
    for (size_t i = 0; i < lockstep->neighbours.count; i++) {
        Neighbour *guest = &lockstep->neighbours.items[i];
        Message message = {MESSAGE_START, .terms = lockstep->terms};
        message.terms.you = guest->player;
        if (has_joined(guest))
            session_send(lockstep, guest, &message, true);
        else if (guest->peer)
            session_drop(lockstep, guest, NET_FULL);
    }
    frames_start(lockstep);
}

void lobby_review(Lockstep *lockstep)
{
    if (!lockstep->plan.hosts) return;
    for (size_t i = 0; i < lockstep->neighbours.count; i++) {
        Neighbour *caller = &lockstep->neighbours.items[i];
        if (caller->peer && !has_joined(caller) &&
            clock_now() - caller->met_at > timeout_of(lockstep))
            session_drop(lockstep, caller, NET_TIMEOUT);
    }
    if (lockstep->status.joined == lockstep->status.players) start(lockstep);
}
