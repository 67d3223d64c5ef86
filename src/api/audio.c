#include "tables.h"

static int arg_channel(lua_State *L, int index)
{
    int channel = arg_int(L, index);
    if (channel < AUDIO_ANY_CHANNEL || channel >= AUDIO_CHANNEL_COUNT)
        luaL_argerror(L, index,
                      lua_pushfstring(L, "the channel must be from 0 to %d, or -1, not %d",
                                      AUDIO_CHANNEL_COUNT - 1, channel));
    return channel;
}

static int play(lua_State *L)
{
    bool clip_first = lua_type(L, 1) == LUA_TSTRING && !lua_isnumber(L, 1);
    int channel = arg_channel(L, clip_first ? 2 : 1);
    Audio *audio = game_of(L)->audio;
    Error error;
    const Clip *clip = audio_clip(audio, arg_string(L, clip_first ? 1 : 2), &error);
    if (!clip) script_raise(L, &error);
    lua_pushinteger(L, audio_play(audio, channel, clip, lua_toboolean(L, 3)));
    return 1;
}

static int halt(lua_State *L)
{
    audio_halt(game_of(L)->audio, arg_channel(L, 1));
    return 0;
}

static int set_volume(lua_State *L)
{
    int channel = arg_channel(L, 1);
    audio_set_volume(game_of(L)->audio, channel, arg_int(L, 2));
    return 0;
}

static const luaL_Reg FUNCTIONS[] = {
    {"Play", play}, {"Halt", halt}, {"SetVolume", set_volume}, {0}};

void api_push_audio(lua_State *L)
{
    api_push_functions(L, FUNCTIONS);
}
