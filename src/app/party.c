#include "party.h"

#include <SDL_scancode.h>

#define LOBBY_INTERVAL (30 * NANOSECONDS_PER_MILLISECOND)
#define LONGEST_HOLD (20 * NANOSECONDS_PER_MILLISECOND) // Of the window, for late input.
#define LAST_WORDS_TIME (4 * NANOSECONDS_PER_SECOND)
#define BACKDROP ((Color){14, 16, 26, 255})

static LockstepState state_of(const Party *party)
{
    return lockstep_status(party->lockstep)->state;
}

static const char *notice_of(const Party *party)
{
    return lockstep_status(party->lockstep)->notice;
}

void party_repaint(Party *party)
{
    notice_repaint(&party->notice, party->host->screen, party->alone.engine.vfs,
                   party->together ? notice_of(party) : "");
}

void party_show(Party *party)
{
    notice_show(&party->notice, 1);
}

// Draws a window with only the notice in it. Returns false if the player has seen enough of that.
static bool show_only_notice(Party *party)
{
    Host *host = party->host;
    if (!host->window) return !system_interrupted();
    if (!party->devices->window) {
        window_show(host->window);
        devices_open(party->devices, host->window);
    }
    Input unheard = {0};
    Letterbox letterbox = screen_letterbox(host->screen);
    bool dismissed = devices_poll(party->devices, &letterbox, &unheard).close;
    for (size_t i = 0; i < unheard.waiting.count; i++)
        dismissed |= unheard.waiting.items[i].kind == INPUT_KEY_DOWN &&
                     unheard.waiting.items[i].code == SDL_SCANCODE_ESCAPE;
    input_free(&unheard);

    notice_repaint(&party->notice, host->screen, party->alone.engine.vfs, notice_of(party));
    screen_begin(host->screen, TARGET_WINDOW, BACKDROP);
    screen_end(host->screen);
    notice_show(&party->notice, 0.5F);
    screen_present(host->screen);
    return !dismissed && !system_interrupted();
}

// A player with no terminal has to learn why the window is about to close.
static void end_run(Party *party)
{
    party->over = true;
    party->failed |= state_of(party) == LOCKSTEP_FAILED;
    Nanoseconds end = clock_now() + LAST_WORDS_TIME;
    while (party->host->window && clock_now() < end && show_only_notice(party))
        lockstep_serve(party->lockstep, LOBBY_INTERVAL);
}

static void gather(Party *party)
{
    while (state_of(party) == LOCKSTEP_GATHERING && !(party->over = !show_only_notice(party)))
        lockstep_serve(party->lockstep, LOBBY_INTERVAL);
    if (state_of(party) > LOCKSTEP_AGREED) end_run(party);
}

static bool start_together(Party *party, Error *error)
{
    PlaythroughOptions options = party->alone;
    lockstep_configure(party->lockstep, &options);
    party->together = true;
    party->frames_fed = 0;
    if (party->devices->window)
        devices_greet(party->devices, lockstep_local_input(party->lockstep));
    return playthrough_start(party->play, party->host, &options, error);
}

bool party_start(Party *party, const PlaythroughOptions *options, Error *error)
{
    const Options *given = party->options;
    party->alone = *options;
    if (given->local_input && !replay_load(&party->local_input, given->local_input, error))
        return false;
    if (!given->has_lockstep) return playthrough_start(party->play, party->host, options, error);
    if (!(party->lockstep = lockstep_open(&given->lockstep, &options->engine, error))) return false;
    gather(party);
    return party->over || start_together(party, error);
}

bool party_finish(Party *party)
{
    bool written = playthrough_finish(party->play);
    lockstep_close(party->lockstep);
    replay_free(&party->local_input);
    ARRAY_FREE(party->ending);
    panel_free(&party->notice.panel);
    return written && !party->failed;
}

Input *party_input(Party *party)
{
    return party->together ? lockstep_local_input(party->lockstep)
                           : &party->play->engine->game.input;
}

static void finish_playthrough(Party *party)
{
    party->frames_before += party->play->frames;
    party->failed |= !playthrough_finish(party->play);
    party->host->saved = (QuotaTally){0}; // The next may have another save folder.
    window_show_cursor(party->host->window, true);
}

static void check_start(Party *party, bool started, const Error *error)
{
    if (started) return;
    report(error);
    party->over = party->failed = true;
}

static void close_lockstep(Party *party)
{
    lockstep_close(party->lockstep);
    party->lockstep = NULL;
    party->together = false;
    party->told_joined = 0;
}

// The recording stays that of the shared game.
static void return_to_own_game(Party *party, const char *why)
{
    text_format(&party->ending, "%s", why);
    finish_playthrough(party);
    close_lockstep(party);
    party->returns = true;
    party->alone.record = false;
    Error error;
    check_start(party, playthrough_start(party->play, party->host, &party->alone, &error), &error);
    if (!party->over && party->alone.greet) party->alone.greet(party->devices, party_input(party));
}

static bool await_input(Party *party)
{
    if (lockstep_begin_frame(party->lockstep, party->play)) return true;
    Nanoseconds start = clock_now(), waited = 0;
    bool ready = false;
    while (!ready && waited < LONGEST_HOLD && state_of(party) == LOCKSTEP_AGREED) {
        lockstep_serve(party->lockstep, LONGEST_HOLD - waited);
        ready = lockstep_begin_frame(party->lockstep, party->play);
        waited = clock_now() - start;
    }
    party->waited += waited;
    return ready;
}

static bool begin_shared_frame(Party *party)
{
    if (party->play->engine->game.net->ends_lockstep) {
        return_to_own_game(party, "the shared game is over");
        return false;
    }
    if (party->play->frames == party->frames_fed)
        replay_feed(&party->local_input, party->frames_fed++, party_input(party));
    if (await_input(party)) return true;
    if (state_of(party) == LOCKSTEP_AGREED) return false;
    if (party->returns)
        return_to_own_game(party, notice_of(party));
    else
        end_run(party);
    return false;
}

static void tell_end(Net *net, const char *message)
{
    NetEvent event = {.kind = NET_LOCKSTEP_END};
    text_format(&event.text, "%s", message);
    net_push(net, event);
}

static void take_wish(Party *party, Net *net)
{
    if (party->lockstep && net->wish != WISH_TAKEN) close_lockstep(party);
    if (net->wish != WISH_NEW) return;
    Error error;
    if (party->options->watch)
        error_set(&error, "a lockstep game cannot be played with --watch");
    else
        party->lockstep = lockstep_open(&net->plan, &party->alone.engine, &error);
    party->returns = true;
    net->wish = party->lockstep ? WISH_TAKEN : WISH_NONE;
    if (!party->lockstep) tell_end(net, error.message);
}

// The game that asked goes on, and hears how the gathering goes, until the shared one replaces it.
static void gather_behind(Party *party, Net *net)
{
    lockstep_serve(party->lockstep, 0);
    const LockstepStatus *status = lockstep_status(party->lockstep);
    if (status->state == LOCKSTEP_AGREED) {
        Error error;
        finish_playthrough(party);
        check_start(party, start_together(party, &error), &error);
    } else if (status->state != LOCKSTEP_GATHERING) {
        tell_end(net, status->notice);
        net->wish = WISH_NONE;
        close_lockstep(party);
    } else if (status->joined != party->told_joined) {
        party->told_joined = status->joined;
        net_push(net, (NetEvent){NET_LOCKSTEP_WAITING, .joined = status->joined,
                                 .players = status->players, .port = status->port});
    }
}

bool party_begin_frame(Party *party)
{
    if (party->together) return begin_shared_frame(party);
    Game *game = &party->play->engine->game;
    // Before its second frame, a game has no subscribers to tell.
    if (game->net->mode != NET_LIVE || game->frame == 0 || game->restarting) return true;
    if (party->ending.count > 0) tell_end(game->net, text_string(&party->ending));
    party->ending.count = 0;
    take_wish(party, game->net);
    if (party->lockstep) gather_behind(party, game->net);
    return !party->together && !party->over;
}

void party_sleep(Party *party, Nanoseconds duration)
{
    if (party->together)
        lockstep_serve(party->lockstep, duration);
    else
        clock_sleep(duration);
}

bool party_needs_pace(const Party *party)
{
    return party->returns || party->lockstep || party->play->engine->game.net->transport;
}
