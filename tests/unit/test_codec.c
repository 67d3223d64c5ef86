// The codec, driven from Lua: encode(value) and decode(text) give a result, or nil and a message.
#include <lualib.h>

#include "harness.h"
#include "script/codec.h"
#include "script/values.h"

// The globals `depth`, `bytes`, `trees` and `pretty` change them.
static CodecRules rules_of(lua_State *L)
{
    lua_getglobal(L, "depth");
    lua_getglobal(L, "bytes");
    lua_getglobal(L, "trees");
    lua_getglobal(L, "pretty");
    CodecRules rules = {(int)luaL_optinteger(L, -4, 100), (size_t)luaL_optinteger(L, -3, 1 << 20),
                        !lua_toboolean(L, -2), !lua_toboolean(L, -1)};
    lua_pop(L, 4);
    return rules;
}

static int encode(lua_State *L)
{
    CodecRules rules = rules_of(L);
    Error error;
    bool ok = codec_encode(L, 1, &rules, &error);
    assert_int_equal(lua_gettop(L), 1 + ok);
    if (ok) return 1;
    lua_pushnil(L);
    lua_pushstring(L, error.message);
    return 2;
}

// From a block of exactly the text's size, so that the sanitizer sees any read past it.
static int decode(lua_State *L)
{
    CodecRules rules = rules_of(L);
    size_t size = lua_rawlen(L, 1), offset = 0;
    char *text = memcpy(mem_alloc(MAX(size, 1)), lua_tostring(L, 1), size);
    Error error;
    bool ok = codec_decode(L, text, size, &rules, &offset, &error);
    free(text);
    assert_int_equal(lua_gettop(L), 1 + ok);
    if (ok) return 1;
    assert_true(offset <= size);
    lua_pushnil(L);
    lua_pushfstring(L, "%d: %s", (int)offset, error.message);
    return 2;
}

static int vector(lua_State *L)
{
    push_vector2(L, arg_xy(L, 1));
    return 1;
}

static const char HELPERS[] =
    "function is(found, wanted)\n"
    "  if found ~= wanted then error(('%s, not %s'):format(found, wanted), 2) end\n"
    "end\n"
    "function fails(wanted, result, message) is(result, nil) is(message, wanted) end\n"
    "function same(a, b)\n"
    "  if math.type(a) == 'float' and math.type(b) == 'float' then\n"
    "    return a ~= a and b ~= b or ('d'):pack(a) == ('d'):pack(b)\n"
    "  end\n"
    "  if type(a) ~= 'table' or type(b) ~= 'table' then\n"
    "    return a == b and math.type(a) == math.type(b)\n"
    "  end\n"
    "  for k, v in pairs(a) do if not same(v, b[k]) then return false end end\n"
    "  for k in pairs(b) do if a[k] == nil then return false end end\n"
    "  return true\n"
    "end\n"
    "math.randomseed(7)\n"
    "local random = math.random\n"
    "function scalar()\n"
    "  local bits, kind = ('j'):pack(random(0)), random(6)\n"
    "  if kind == 1 then return random(0) end\n"
    "  if kind == 2 then return (('d'):unpack(bits)) end\n"
    "  if kind == 3 then return bits:sub(1, random(0, 8)) end\n"
    "  if kind == 4 then return random(2) == 1 end\n"
    "  return kind == 5 and random(4) or ({ 'nan', 'true', 'nil', 'e', 'Vector2' })[random(5)]\n"
    "end\n"
    "function value(room)\n"
    "  if room == 0 or random(3) == 1 then return scalar() end\n"
    "  local made = {}\n"
    "  for _ = 1, random(0, 6) do\n"
    "    local key = scalar()\n"
    "    if key == key then made[key] = value(room - 1) end\n"
    "  end\n"
    "  return made\n"
    "end\n";

static void run_source(lua_State *L, void *source)
{
    luaL_openlibs(L);
    lua_register(L, "encode", encode);
    lua_register(L, "decode", decode);
    lua_register(L, "vector", vector);
    if (luaL_dostring(L, HELPERS) || luaL_dostring(L, source)) lua_error(L);
}

static void run(const char *source)
{
    Limits limits = limits_default();
    Script *script = script_create(NULL, &limits, true);
    bool ok = script_enter(script, run_source, (void *)source);
    script_destroy(script);
    assert_true(ok);
}

TEST(scalars_have_one_spelling_each)
{
    run("for _, case in ipairs({\n"
        "  { 3, '3' }, { 3.0, '3.0' }, { 0.1, '0.1' }, { 0.1 + 0.2, '0.30000000000000004' },\n"
        "  { -0.0, '-0.0' }, { 1e100, '1e+100' }, { 2.0 ^ 53, '9007199254740992.0' },\n"
        "  { math.huge, 'inf' }, { -math.huge, '-inf' }, { math.abs(0 / 0), 'nan' },\n"
        "  { -math.abs(0 / 0), '-nan' }, { math.mininteger, '-9223372036854775808' },\n"
        "  { false, 'false' }, { 'Ž\\0\\n\"\\\\\\xff', [[\"Ž\\x00\\n\\\"\\\\\\xff\"]] },\n"
        "  { '\\u{feff}', [[\"\\xef\\xbb\\xbf\"]] }, { vector(0.1, -2), 'Vector2(0.1,-2.0)' },\n"
        "  { vector(0x1.fffffep127, 1 / 0), 'Vector2(3.402823466e+38,inf)' },\n"
        "}) do\n"
        "  is(encode(case[1]), case[2])\n"
        "  is(encode(decode(case[2])), case[2])\n"
        "end\n"
        "is(encode(nil), 'nil') is(select('#', decode('nil')), 1)\n");
}

TEST(keys_are_sorted_and_the_layout_is_readable)
{
    run("is(encode({ 'a', 'b', [4] = 0, [true] = 1, [false] = 2, z = 3, ['a b'] = 4, [-1.5] = 5,\n"
        "            [2.0 ^ 63] = 6, [math.maxinteger] = 7 }),\n"
        "   '{\"a\",\"b\",[-1.5]=5,[4]=0,[9223372036854775807]=7,[9.223372036854776e+18]=6,'\n"
        "   .. '[\"a b\"]=4,z=3,[false]=2,[true]=1}')\n"
        "pretty = true\n"
        "is(encode({ b = { 1, 2 }, a = { {}, { c = 1 } } }),\n"
        "   '{\\n  a = {\\n    {},\\n    {\\n      c = 1\\n    }\\n  },\\n  b = { 1, 2 }\\n}')\n");
}

TEST(random_values_come_back_exactly_with_the_same_text)
{
    run("for round = 1, 1500 do\n"
        "  pretty = round % 2 == 0\n"
        "  local original = value(3)\n"
        "  local text = assert(encode(original))\n"
        "  local copy = decode(text)\n"
        "  assert(same(original, copy) and utf8.len(text), text)\n"
        "  is(encode(copy), text)\n"
        "end\n");
}

TEST(a_shared_table_is_written_once)
{
    run("local leaf = { 1 }\n"
        "is(encode({ leaf, { leaf }, {} }), '{&1{1},{*1},{}}')\n"
        "local tower = {}\n"
        "for _ = 1, 90 do tower = { tower, tower } end\n"
        "local text = encode(tower)\n"
        "local copy = decode(text)\n"
        "assert(#text < 1000 and copy[1] == copy[2] and copy[1][1] == copy[2][2])\n"
        "trees, bytes = true, 5000\n"
        "is(encode({ leaf, leaf }), '{{1},{1}}')\n"
        "fails('the value takes more than 5000 bytes as text', encode(tower))\n"
        "fails('1: tables cannot be shared here', decode('{&1{},*1}'))\n");
}

TEST(a_refusal_has_the_path)
{
    run("fails('player.items[3].use is a function',\n"
        "      encode({ player = { items = { 1, 2, { use = print } } } }))\n"
        "fails('the value is a coroutine', encode(coroutine.create(print)))\n"
        "fails('[\"a b\"][1.5][true] is a FILE*',\n"
        "      encode({ ['a b'] = { [1.5] = { [true] = io.stdout } } }))\n"
        "fails('seen has a key that is a table', encode({ seen = { [{}] = 1 } }))\n"
        "local loop = { a = {} }\n"
        "loop.a.back = loop\n"
        "fails('a.back is a table that contains itself (a cycle)', encode(loop))\n"
        "depth = 2\n"
        "is(encode({ {} }), '{{}}')\n"
        "fails('a.b is nested too deeply (the limit is 2)', encode({ a = { b = {} } }))\n");
}

TEST(text_written_by_hand_is_read)
{
    run("local read = decode('\\t{ 1 , x=-2e-1,-- \"note\\r[ \"y\" ] = Vector2 ( 1, 2 ), 7--\\n, "
        "}')\n"
        "is(encode(read), '{1,7,x=-0.2,y=Vector2(1.0,2.0)}')\n");
}

TEST(bad_text_is_refused_at_its_place)
{
    run("for text, message in pairs({\n"
        "  [''] = '0: expected a value, but the text ends',\n"
        "  ['{1 2}'] = \"3: expected ',' or '}'\",\n"
        "  ['{a=1,a=2}'] = '5: the table has this key already',\n"
        "  ['{1,[1.0]=2}'] = '3: the table has this key already',\n"
        "  ['{[nan]=1}'] = '5: a key cannot be nan',\n"
        "  ['{a=nil}'] = '3: expected a value, not the word nil',\n"
        "  ['os.exit()'] = '0: expected a value, not the word os.exit',\n"
        "  [\"'a'\"] = '0: expected a value; strings go in straight double quotes',\n"
        "  ['\"a\\nb\"'] = \"2: expected the string's closing quote\",\n"
        "  ['9223372036854775808'] = '0: 9223372036854775808 is not a number, or is too large',\n"
        "  ['1e999'] = '0: 1e999 is not a number, or is too large',\n"
        "  ['Vector2(1e39,0)'] = '12: 1e39 is too large for a Vector2',\n"
        "  ['&1{*1}'] = '3: no earlier table has this label',\n"
        "  ['{&1{},&1{}}'] = '6: a label must be a new whole number above 0',\n"
        "  ['1\\0'] = '1: expected nothing more after the value',\n"
        "  [('{'):rep(100000)] = '100: tables are nested too deeply (the limit is 100)',\n"
        "}) do fails(message, decode(text)) end\n"
        "bytes = 3\n"
        "fails('0: the text is longer than 3 bytes', decode('1234'))\n");
}

TEST(mangled_text_is_refused_or_gives_a_sound_value)
{
    run("local shared, spoil = { vector(1, 2) }, '{}[]=,\"\\\\&*-ex1.( \\0'\n"
        "for _ = 1, 30 do\n"
        "  local text = encode({ value(2), shared, shared })\n"
        "  for cut = 0, #text - 1 do\n"
        "    is(decode(text:sub(1, cut)), nil)\n"
        "    local at = math.random(#spoil)\n"
        "    local read = decode(text:sub(1, cut) .. spoil:sub(at, at) .. text:sub(cut + 2))\n"
        "    assert(encode(read))\n"
        "  end\n"
        "end\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scalars_have_one_spelling_each),
        cmocka_unit_test(keys_are_sorted_and_the_layout_is_readable),
        cmocka_unit_test(random_values_come_back_exactly_with_the_same_text),
        cmocka_unit_test(a_shared_table_is_written_once),
        cmocka_unit_test(a_refusal_has_the_path),
        cmocka_unit_test(text_written_by_hand_is_read),
        cmocka_unit_test(bad_text_is_refused_at_its_place),
        cmocka_unit_test(mangled_text_is_refused_or_gives_a_sound_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
