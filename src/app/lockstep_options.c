#include "lockstep_options.h"

#include "input/pad.h"

static bool read_endpoint(Options *options, const char *value, bool hosts, Error *error)
{
    if (options->has_lockstep) return error_set(error, "give one --host or one --join");
    options->has_lockstep = true;
    options->lockstep.hosts = hosts;
    return endpoint_parse(&options->lockstep.endpoint, value,
                          hosts ? ENDPOINT_TO_LISTEN : ENDPOINT_TO_CONNECT, error) ||
           error_set(error, "%s: %s", hosts ? "--host" : "--join", error->message);
}

bool read_host(Options *options, const char *value, Error *error)
{
    return read_endpoint(options, value, true, error);
}

bool read_join(Options *options, const char *value, Error *error)
{
    return read_endpoint(options, value, false, error);
}

bool read_players(Options *options, const char *value, Error *error)
{
    options->needs_host = "--players";
    return read_int_option("--players", value, 2, PAD_COUNT, &options->lockstep.players, error);
}

bool read_pad(Options *options, const char *value, Error *error)
{
    options->needs_lockstep = "--pad";
    return read_int_option("--pad", value, 0, PAD_COUNT - 1, &options->lockstep.pad, error);
}

bool read_input_delay(Options *options, const char *value, Error *error)
{
    options->needs_host = "--input-delay";
    return read_int_option("--input-delay", value, 0, LOCKSTEP_LONGEST_DELAY,
                           &options->lockstep.input_delay, error);
}

bool read_peer_timeout(Options *options, const char *value, Error *error)
{
    options->needs_lockstep = "--peer-timeout";
    double *seconds = &options->lockstep.timeout;
    return (string_to_number(value, seconds) && *seconds >= 0.1 &&
            *seconds <= NET_LONGEST_TIMEOUT) ||
           error_set(error, "--peer-timeout needs seconds, from 0.1 to %d, not '%s'",
                     NET_LONGEST_TIMEOUT, value);
}

bool check_lockstep_options(const Options *options, Error *error)
{
    const char *needs_host =
        options->lockstep.keyboard_pad ? "--keyboard-pad" : options->needs_host;
    if (needs_host && !options->lockstep.hosts)
        return error_set(error, "%s goes with --host", needs_host);
    if (options->watch && (options->has_lockstep || options->local_input))
        return error_set(error, "a lockstep game cannot be played with --watch");
    if (!options->has_lockstep)
        return !options->needs_lockstep ||
               error_set(error, "%s goes with --host or --join", options->needs_lockstep);
    if (options->no_network)
        return error_set(error, "--no-network cannot go with --host or --join");
    if (options->replay)
        return error_set(error, "a replay uses no network; to script one player of a lockstep "
                                "game, give the file to --local-input");
    return options->lockstep.hosts || !(options->has_seed || options->scene) ||
           error_set(error, "the host chooses %s", options->has_seed ? "--seed" : "--scene");
}
