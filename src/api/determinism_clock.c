// os.clock, os.time and os.date in game time, and in a time zone that does not depend on the
// machine.
#include <limits.h>
#include <time.h>

#include "determinism_parts.h"
#include "script/library.h"
#include "script/values.h"

GameClock determinism_clock(const Determinism *determinism, int64_t frames, int updates_per_second)
{
    GameClock clock = determinism->clock;
    clock.elapsed += (double)frames / updates_per_second + (double)determinism->microseconds / 1e6;
    return clock;
}

// Each reading takes a microsecond, so that a loop which waits for the clock ends.
static GameClock read_clock(lua_State *L)
{
    const Game *game = game_of(L);
    GameClock clock =
        determinism_clock(game->determinism, game->frame, game->config->updates_per_second);
    game->determinism->microseconds++;
    return clock;
}

static lua_Integer read_time(lua_State *L)
{
    GameClock clock = read_clock(L);
    return clock.start_time + (lua_Integer)clock.elapsed;
}

static int os_clock(lua_State *L)
{
    lua_pushnumber(L, read_clock(L).elapsed);
    return 1;
}

static int application_sleep(lua_State *L)
{
    int64_t milliseconds = arg_int(L, 1);
    determinism_of(L)->microseconds += MAX(milliseconds, 0) * 1000;
    return determinism_of(L)->skips_sleeps ? 0 : library_call_original(L);
}

void determinism_skip_sleeps(Determinism *determinism)
{
    determinism->skips_sleeps = true;
}

enum { REQUIRED = -1, DERIVED = -2 };

static const struct {
    const char *name;
    size_t offset;
    int base; // Lua's number for struct tm's 0.
    int fallback;
} DATE_FIELDS[] = {
    {"year", offsetof(struct tm, tm_year), 1900, REQUIRED},
    {"month", offsetof(struct tm, tm_mon), 1, REQUIRED},
    {"day", offsetof(struct tm, tm_mday), 0, REQUIRED},
    {"hour", offsetof(struct tm, tm_hour), 0, 12},
    {"min", offsetof(struct tm, tm_min), 0, 0},
    {"sec", offsetof(struct tm, tm_sec), 0, 0},
    {"yday", offsetof(struct tm, tm_yday), 1, DERIVED},
    {"wday", offsetof(struct tm, tm_wday), 1, DERIVED},
};

static int *date_field(struct tm *date, size_t field)
{
    return (int *)(void *)((char *)date + DATE_FIELDS[field].offset);
}

static int read_date_field(lua_State *L, size_t field)
{
    const char *name = DATE_FIELDS[field].name;
    int base = DATE_FIELDS[field].base, is_integer;
    bool absent = lua_getfield(L, 1, name) == LUA_TNIL;
    lua_Integer value = lua_tointegerx(L, -1, &is_integer);
    lua_pop(L, 1);
    if (absent && DATE_FIELDS[field].fallback != REQUIRED) return DATE_FIELDS[field].fallback;
    if (absent) return luaL_error(L, "field '%s' missing in date table", name);
    if (!is_integer) return luaL_error(L, "field '%s' is not an integer", name);
    if (value < (lua_Integer)INT_MIN + base || value > (lua_Integer)INT_MAX + base)
        return luaL_error(L, "field '%s' is out-of-bound", name);
    return (int)(value - base);
}

// Like Lua's own, this brings the table's fields into range.
static lua_Integer time_of_date(lua_State *L)
{
    luaL_checktype(L, 1, LUA_TTABLE);
    struct tm date = {.tm_wday = -1};
    for (size_t i = 0; i < COUNT_OF(DATE_FIELDS); i++)
        if (DATE_FIELDS[i].fallback != DERIVED) *date_field(&date, i) = read_date_field(L, i);
    time_t in_greenwich = timegm(&date);
    if (date.tm_wday < 0) luaL_error(L, "this date is too far away");
    for (size_t i = 0; i < COUNT_OF(DATE_FIELDS); i++) {
        lua_pushinteger(L, (lua_Integer)*date_field(&date, i) + DATE_FIELDS[i].base);
        lua_setfield(L, 1, DATE_FIELDS[i].name);
    }
    lua_pushboolean(L, false);
    lua_setfield(L, 1, "isdst");
    return in_greenwich - determinism_of(L)->clock.utc_offset;
}

static int os_time(lua_State *L)
{
    lua_pushinteger(L, lua_isnoneornil(L, 1) ? read_time(L) : time_of_date(L));
    return 1;
}

// Pushes the format for Greenwich, with the zone spelled out where it asks for that.
static void push_greenwich_format(lua_State *L, const char *format, size_t length, int64_t offset)
{
    char zone[16];
    int minutes = (int)(MAX(offset, -offset) / 60);
    snprintf(zone, sizeof zone, "%c%02d%02d", offset < 0 ? '-' : '+', minutes / 60, minutes % 60);
    luaL_Buffer out;
    luaL_buffinit(L, &out);
    luaL_addchar(&out, '!');
    for (size_t i = 0, size; i < length; i += size) {
        size = format[i] == '%' && i + 1 < length ? 2 : 1;
        if (size == 2 && ascii_lower(format[i + 1]) == 'z')
            luaL_addstring(&out, zone);
        else
            luaL_addlstring(&out, format + i, size);
    }
    luaL_pushresult(&out);
}

static int os_date(lua_State *L)
{
    size_t length;
    const char *format = luaL_optlstring(L, 1, "%c", &length);
    lua_Integer time = lua_isnoneornil(L, 2) ? read_time(L) : luaL_checkinteger(L, 2);
    lua_settop(L, 1);
    if (*format != '!') {
        int64_t offset = determinism_of(L)->clock.utc_offset;
        push_greenwich_format(L, format, length, offset);
        lua_replace(L, 1);
        time = luaL_intop(+, time, offset);
    }
    lua_pushinteger(L, time);
    return library_call_original(L);
}

void install_game_clock(lua_State *L)
{
    library_replace(L, "os", "clock", os_clock, NULL);
    library_replace(L, "os", "time", os_time, NULL);
    library_replace(L, "os", "date", os_date, NULL);
    library_replace(L, "Application", "Sleep", application_sleep, NULL);
}
