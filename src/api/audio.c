#include "base/number_text.h"
#include "tables.h"
#include "world/beats.h"

typedef struct {
    int first, end;
} Channels;

static Audio *audio_of(lua_State *L)
{
    return game_of(L)->audio;
}

static int arg_channel_or_any(lua_State *L, int index)
{
    int channel = arg_int(L, index);
    if (channel < AUDIO_ANY_CHANNEL || channel >= AUDIO_CHANNEL_COUNT)
        luaL_argerror(L, index,
                      lua_pushfstring(L, "the channel must be from 0 to %d, or -1, not %d",
                                      AUDIO_CHANNEL_COUNT - 1, channel));
    return channel;
}

// One channel, or all of them for -1 or no argument. A nil is likelier a slip, and is an error.
static Channels arg_channels(lua_State *L, int index)
{
    int channel = lua_isnone(L, index) ? AUDIO_ANY_CHANNEL : arg_channel_or_any(L, index);
    return channel == AUDIO_ANY_CHANNEL ? (Channels){0, AUDIO_CHANNEL_COUNT}
                                        : (Channels){channel, channel + 1};
}

static int arg_channel(lua_State *L, int index)
{
    int channel = arg_int(L, index);
    if (channel < 0 || channel >= AUDIO_CHANNEL_COUNT)
        luaL_argerror(L, index,
                      lua_pushfstring(L, "the channel must be from 0 to %d, not %d",
                                      AUDIO_CHANNEL_COUNT - 1, channel));
    return channel;
}

static double arg_amount(lua_State *L, int index)
{
    double amount = luaL_checknumber(L, index);
    luaL_argcheck(L, !isnan(amount), index, "number expected, got NaN");
    return amount;
}

static double arg_within(lua_State *L, int index, const char *what, double low, double high)
{
    double amount = arg_amount(L, index);
    if (amount < low || amount > high) {
        char message[128];
        snprintf(message, sizeof message, "%s must be from %s to %s, not %s", what,
                 NUMBER_TEXT(low), NUMBER_TEXT(high), NUMBER_TEXT(amount));
        luaL_argerror(L, index, message);
    }
    return amount;
}

static Clip *arg_clip(lua_State *L, int index)
{
    Error error;
    Clip *clip = audio_clip(audio_of(L), arg_string(L, index), &error);
    if (!clip) script_raise(L, &error);
    return clip;
}

static int start_clip(lua_State *L, bool fades)
{
    bool clip_first = lua_type(L, 1) == LUA_TSTRING && !lua_isnumber(L, 1);
    bool has_channel = !clip_first || !(lua_isnone(L, 2) || lua_isboolean(L, 2));
    int loop = has_channel ? 3 : 2;
    double fade_seconds = fades ? arg_amount(L, loop + 1) : 0;
    int channel = has_channel ? arg_channel_or_any(L, clip_first ? 2 : 1) : AUDIO_ANY_CHANNEL;
    Clip *clip = arg_clip(L, clip_first ? 1 : 2);
    channel = audio_play(audio_of(L), channel, clip, lua_toboolean(L, loop), fade_seconds);
    lua_pushinteger(L, channel);
    return 1;
}

static int play(lua_State *L)
{
    return start_clip(L, false);
}

static int fade_in(lua_State *L)
{
    return start_clip(L, true);
}

static int halt_channels(lua_State *L, double fade_seconds)
{
    Channels channels = arg_channels(L, 1);
    for (int channel = channels.first; channel < channels.end; channel++)
        audio_halt(audio_of(L), channel, fade_seconds);
    return 0;
}

static int halt(lua_State *L)
{
    return halt_channels(L, 0);
}

static int fade_out(lua_State *L)
{
    return halt_channels(L, arg_amount(L, 2));
}

static int set_paused(lua_State *L, bool paused)
{
    Channels channels = arg_channels(L, 1);
    for (int channel = channels.first; channel < channels.end; channel++)
        audio_set_paused(audio_of(L), channel, paused);
    return 0;
}

static int pause_channels(lua_State *L)
{
    return set_paused(L, true);
}

static int resume_channels(lua_State *L)
{
    return set_paused(L, false);
}

static int change_volume(lua_State *L, double fade_seconds)
{
    Channels channels = arg_channels(L, 1);
    int volume = arg_int(L, 2);
    for (int channel = channels.first; channel < channels.end; channel++)
        audio_set_volume(audio_of(L), channel, volume, fade_seconds);
    return 0;
}

static int set_volume(lua_State *L)
{
    return change_volume(L, 0);
}

static int fade_to(lua_State *L)
{
    return change_volume(L, arg_amount(L, 3));
}

static int set_amount(lua_State *L, void (*set)(Audio *audio, int channel, double amount))
{
    Channels channels = arg_channels(L, 1);
    double amount = arg_amount(L, 2);
    for (int channel = channels.first; channel < channels.end; channel++)
        set(audio_of(L), channel, amount);
    return 0;
}

static int set_pan(lua_State *L)
{
    return set_amount(L, audio_set_pan);
}

static int set_pitch(lua_State *L)
{
    return set_amount(L, audio_set_pitch);
}

static int set_master_volume(lua_State *L)
{
    audio_set_master_volume(audio_of(L), arg_int(L, 1));
    return 0;
}

static int get_master_volume(lua_State *L)
{
    lua_pushinteger(L, audio_master_volume(audio_of(L)));
    return 1;
}

static AudioGroup arg_group(lua_State *L, int index)
{
    return (AudioGroup)arg_choice(L, index, AUDIO_GROUP_NAMES);
}

static int set_group(lua_State *L)
{
    Channels channels = arg_channels(L, 1);
    AudioGroup group = arg_group(L, 2);
    for (int channel = channels.first; channel < channels.end; channel++)
        audio_set_group(audio_of(L), channel, group);
    return 0;
}

static int set_group_volume(lua_State *L)
{
    AudioGroup group = arg_group(L, 1);
    audio_set_group_volume(audio_of(L), group, arg_int(L, 2));
    return 0;
}

static int get_group_volume(lua_State *L)
{
    lua_pushinteger(L, audio_group_volume(audio_of(L), arg_group(L, 1)));
    return 1;
}

static int push_whether_any(lua_State *L, bool paused)
{
    Channels channels = arg_channels(L, 1);
    bool any = false;
    for (int channel = channels.first; channel < channels.end && !any; channel++) {
        ChannelState state = audio_channel_state(audio_of(L), channel);
        any = paused ? state.paused : state.playing;
    }
    lua_pushboolean(L, any);
    return 1;
}

static int any_playing(lua_State *L)
{
    return push_whether_any(L, false);
}

static int any_paused(lua_State *L)
{
    return push_whether_any(L, true);
}

static ChannelState arg_state(lua_State *L, int index)
{
    return audio_channel_state(audio_of(L), arg_channel(L, index));
}

static int get_volume(lua_State *L)
{
    lua_pushinteger(L, arg_state(L, 1).volume);
    return 1;
}

static int get_group(lua_State *L)
{
    lua_pushstring(L, AUDIO_GROUP_NAMES[arg_state(L, 1).group]);
    return 1;
}

static int get_pan(lua_State *L)
{
    lua_pushnumber(L, arg_state(L, 1).pan);
    return 1;
}

static int get_pitch(lua_State *L)
{
    lua_pushnumber(L, arg_state(L, 1).pitch);
    return 1;
}

static int get_position(lua_State *L)
{
    lua_pushnumber(L, arg_state(L, 1).position);
    return 1;
}

static int get_duration(lua_State *L)
{
    lua_pushnumber(L, audio_clip_seconds(arg_clip(L, 1)));
    return 1;
}

static int set_tempo(lua_State *L)
{
    double bpm = arg_within(L, 2, "bpm", AUDIO_LOWEST_BPM, AUDIO_HIGHEST_BPM);
    bool has_offset = !lua_isnoneornil(L, 3);
    double offset =
        has_offset ? arg_within(L, 3, "the offset", -AUDIO_LONGEST_SECONDS, AUDIO_LONGEST_SECONDS)
                   : 0;
    audio_set_tempo(audio_of(L), arg_clip(L, 1), bpm, has_offset ? &offset : NULL);
    return 0;
}

static int get_beat(lua_State *L)
{
    double beats;
    if (audio_beats_passed(audio_of(L), arg_channel(L, 1), &beats))
        lua_pushnumber(L, beats);
    else
        lua_pushnil(L);
    return 1;
}

static int change_registration(lua_State *L,
                               void (*change)(lua_State *L, int channel, int function))
{
    script_forbid_in_finalizer(L);
    int channel = arg_channel(L, 1);
    luaL_checktype(L, 2, LUA_TFUNCTION);
    change(L, channel, 2);
    return 0;
}

static int register_beat(lua_State *L)
{
    return change_registration(L, beats_register);
}

static int unregister_beat(lua_State *L)
{
    return change_registration(L, beats_unregister);
}

static const luaL_Reg FUNCTIONS[] = {
    {"Play", play},
    {"Halt", halt},
    {"Pause", pause_channels},
    {"Resume", resume_channels},
    {"IsPlaying", any_playing},
    {"IsPaused", any_paused},
    {"GetPosition", get_position},
    {"GetDuration", get_duration},
    {"FadeIn", fade_in},
    {"FadeOut", fade_out},
    {"FadeTo", fade_to},
    {"SetVolume", set_volume},
    {"GetVolume", get_volume},
    {"SetMasterVolume", set_master_volume},
    {"GetMasterVolume", get_master_volume},
    {"SetGroup", set_group},
    {"GetGroup", get_group},
    {"SetGroupVolume", set_group_volume},
    {"GetGroupVolume", get_group_volume},
    {"SetPan", set_pan},
    {"GetPan", get_pan},
    {"SetPitch", set_pitch},
    {"GetPitch", get_pitch},
    {"SetTempo", set_tempo},
    {"GetBeat", get_beat},
    {"RegisterBeat", register_beat},
    {"UnregisterBeat", unregister_beat},
    {0},
};

void api_push_audio(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
}
