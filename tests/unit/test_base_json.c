#include <math.h>

#include "base/json.h"
#include "harness.h"

static bool try_parse(JsonFile *file, const char *text, size_t size, Error *error)
{
    return json_parse(file, "f", (Bytes){memcpy(mem_alloc(size + 1), text, size), size}, error);
}

static JsonFile parse(const char *text)
{
    JsonFile file;
    Error error;
    if (!try_parse(&file, text, strlen(text), &error)) fail_msg("%s: %s", text, error.message);
    return file;
}

static void check_error(const Error *error, const char *expected)
{
    char *seen = string_format("%s: %s", error->place, error->message);
    assert_string_equal(seen, expected);
    free(seen);
}

static void check_refused(const char *text, const char *expected)
{
    JsonFile file;
    Error error;
    assert_false(try_parse(&file, text, strlen(text), &error));
    check_error(&error, expected);
}

TEST(each_syntax_error_has_its_place_and_cause)
{
    static const char *const cases[][2] = {
        {"", "f:1:1: the file is empty"},
        {" // nothing\n", "f:1:1: the file is empty"},
        {"[1] /* a", "f:1:5: this comment is never closed with */"},
        {"[1] /*/", "f:1:5: this comment is never closed with */"},
        {"{} {}", "f:1:4: expected the end of the file, found '{'"},
        {"[1",
         "f:1:3: expected ',' or ']', but the file ends here; the '[' on line 1 is still open"},
        {"{\"a\":1]", "f:1:7: expected ',' or '}', found ']'; the '{' on line 1 is still open"},
        {"[1,,2]",
         "f:1:4: expected a value, found ','; a value is missing, or this comma is one too many"},
        {"[,]",
         "f:1:2: expected a value, found ','; a value is missing, or this comma is one too many"},
        {"{name:1}", "f:1:2: expected a name in double quotes, found 'name'"},
        {"{\"a\" = 1}", "f:1:6: expected ':' after the name, found '='"},
        {"{\"a\":1\n \"b\":2}", "f:2:2: missing comma before this"},
        {"[{} {}]", "f:1:5: missing comma before this"},
        {"[1 2]", "f:1:4: missing comma before this"},
        {"{'a':1}", "f:1:2: single quotes are not JSON; use double quotes (\")"},
        {"[“a”]", "f:1:2: smart quotes are not JSON; use plain quotes (\")"},
        {"[\xc2\xa0]", "f:1:2: expected a value, found a no-break space"},
        {"[1，2]",
         "f:1:3: expected ',' or ']', found a full-width character in place of a plain one"},
        {"[1€]", "f:1:3: expected ',' or ']', found the character U+20AC"},
        {"[True]", "f:1:2: expected a string in double quotes, a number, true, false or null, "
                   "found 'True'; write it in lower case"},
        {"[true false]", "f:1:7: missing comma before this"},
        {"[1 -2]", "f:1:4: missing comma before this"},
        {"{\"a”: \"b\"}", "f:1:4: smart quotes are not JSON; use plain quotes (\")"},
        {"[\"a”,\n1]", "f:1:4: smart quotes are not JSON; use plain quotes (\")"},
        {"[‘a’]", "f:1:2: smart quotes are not JSON; use plain quotes (\")"},
        {"[\x93\x61\x94]", "f:1:2: expected a value, found a smart quote"},
        {"[–1]", "f:1:2: expected a value, found a dash in place of a minus sign (-)"},
        {"[1 # one\n]", "f:1:4: a comment in JSON starts with //"},
        {"-- one\n[]", "f:1:1: a comment in JSON starts with //"},
        {"[.5]", "f:1:2: expected a value, found '.'; write a 0 before the point"},
        {"[+1]", "f:1:2: expected a value, found '+'; a number takes no plus sign"},
        {"[1.5f]", "f:1:5: expected the end of the number, found 'f'; write it in decimal, with no "
                   "unit or suffix"},
        {"{\"a\":1,5}", "f:1:8: expected a name in double quotes, found '5'; write a number with a "
                        "decimal point, and no commas"},
        {"{\"a\":1,,}",
         "f:1:8: expected a name in double quotes, found ','; this comma is one too many"},
        {"[nulls]",
         "f:1:2: expected a string in double quotes, a number, true, false or null, found 'nulls'"},
        {"[\"a\n\"]", "f:1:2: this string has no closing quote (\")"},
        {"[\"a\\\"", "f:1:2: this string has no closing quote (\")"},
        {"\"art\\hero\"", "f:1:5: unknown escape; write a backslash as \\\\"},
        {"\"\\u12\"", "f:1:2: unknown escape; write a backslash as \\\\"},
        {"\"\\u0000\"", "f:1:2: a string cannot hold \\u0000"},
        {"\"\\ud83d\"", "f:1:2: this escape is only half of a surrogate pair"},
        {"\"\\ude00\\ude00\"", "f:1:2: this escape is only half of a surrogate pair"},
        {"[-]", "f:1:3: expected a digit, found ']'"},
        {"[1.]", "f:1:4: expected a digit, found ']'"},
        {"[1e+]", "f:1:5: expected a digit, found ']'"},
        {"\xef\xbb\xbf[\r\n\"Ž游\", ?]", "f:2:7: expected a value, found '?'"},
        {"/* a\n b */ ?", "f:2:7: expected a value, found '?'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        check_refused(cases[i][0], cases[i][1]);
}

TEST(depth_and_digits_are_limited)
{
    enum { DEEPEST = 100 };
    char text[2 * DEEPEST + 1] = {0};
    memset(text, '1', 63);
    JsonFile file = parse(text);
    json_free(&file);
    text[63] = '1';
    check_refused(text, "f:1:1: this number has too many digits");

    memset(text, '[', DEEPEST);
    memset(text + DEEPEST, ']', DEEPEST);
    file = parse(text);
    json_free(&file);
    text[DEEPEST] = '[';
    check_refused(text, "f:1:101: arrays and objects are nested too deeply (the limit is 100); "
                        "raise it with --limit json_depth=N, or \"limits\" in game.config");
}

TEST(forgiving_forms_read_as_the_clean_file)
{
    JsonFile clean = parse("{\"a\":[1,\"//,]\"],\"b\":\"/*\xf0\x9f\x98\x80*/\"}");
    JsonFile loose = parse("\xef\xbb\xbf// \"x\r\n{\"a\"/**/:[1,\"//,]\", /* ] */ ],\r\n"
                           "\"b\":\"/*\\ud83d\\ude00*/\", // last\n} // end");
    assert_true(cJSON_Compare(clean.root, loose.root, true));
    json_free(&clean);
    json_free(&loose);
}

static void check_place(const JsonFile *file, const cJSON *node, const char *expected)
{
    Error error = {0};
    json_locate(file, node, &error);
    assert_string_equal(error.place, expected);
}

TEST(each_value_knows_where_it_stood)
{
    JsonFile file = parse("// 1, 2\n"
                          "{\"Ž\": [[], {\"b\": null},\r\n"
                          "  /* 3 */ 4,],\n"
                          " \"c\": \"5\"}");
    const cJSON *list = json_member(file.root, "Ž");
    check_place(&file, file.root, "f:2:1");
    check_place(&file, list, "f:2:7");
    check_place(&file, cJSON_GetArrayItem(list, 0), "f:2:8");
    check_place(&file, cJSON_GetArrayItem(cJSON_GetArrayItem(list, 1), 0), "f:2:18");
    check_place(&file, cJSON_GetArrayItem(list, 2), "f:3:11");
    check_place(&file, json_member(file.root, "c"), "f:4:7");
    json_free(&file);
}

TEST(an_integer_is_known_by_its_spelling)
{
    static const int64_t expected[] = {3, 0, -7, 9007199254740993, INT64_MAX, INT64_MIN};
    JsonFile file = parse("[3, -0, -7, 9007199254740993, 9223372036854775807, -9223372036854775808,"
                          " 3.0, 3e0, 3E2, 9223372036854775808, \"3\", true]");
    size_t i = 0;
    JSON_EACH (item, file.root) {
        int64_t value;
        assert_int_equal(json_integer(&file, item, &value), i < COUNT_OF(expected));
        if (i < COUNT_OF(expected)) assert_int_equal(value, expected[i]);
        i++;
    }
    assert_int_equal(i, 12);
    json_free(&file);
}

TEST(members_match_exactly_and_null_is_absent)
{
    JsonFile file = parse("{\"name\": 1, \"gone\": null}");
    assert_non_null(json_member(file.root, "name"));
    assert_null(json_member(file.root, "Name"));
    assert_null(json_member(file.root, "gone"));
    assert_null(json_member(NULL, "name"));
    json_free(&file);
}

TEST(readers_take_quoted_values_as_meant_and_leave_defaults)
{
    JsonFile file = parse("{\"n\": \"1.5\", \"b\": \"TRUE\"}");
    Error error;
    double number = 9;
    bool flag = false;
    const char *string = "default";
    assert_true(json_read_number(&file, NULL, 0, 2, &number, &error) && number == 9);
    assert_true(json_read_bool(&file, NULL, &flag, &error) && !flag);
    assert_true(json_read_string(&file, NULL, &string, &error));
    assert_string_equal(string, "default");
    assert_true(json_read_number(&file, json_member(file.root, "n"), 0, 1.5, &number, &error));
    assert_true(json_read_bool(&file, json_member(file.root, "b"), &flag, &error));
    assert_true(number == 1.5 && flag);
    json_free(&file);
}

TEST(readers_name_the_member_and_what_it_holds)
{
    JsonFile file = parse("{\"n\": 300,\n\"s\": \"big\",\n\"a\": [true, null]}");
    const cJSON *n = json_member(file.root, "n"), *s = json_member(file.root, "s");
    const cJSON *a = json_member(file.root, "a");
    Error error;
    double number;
    bool flag;
    const char *string;
    assert_false(json_read_number(&file, n, 0, 255, &number, &error));
    check_error(&error, "f:1:7: n must be from 0 to 255, not 300");
    assert_false(json_read_number(&file, s, 0, 255, &number, &error));
    check_error(&error, "f:2:6: s must be a number, not the string \"big\"");
    assert_false(json_read_bool(&file, n, &flag, &error));
    check_error(&error, "f:1:7: n must be true or false, not a number");
    assert_false(json_read_string(&file, a, &string, &error));
    check_error(&error, "f:3:6: a must be a string, not an array");
    assert_false(json_read_string(&file, cJSON_GetArrayItem(a, 0), &string, &error));
    check_error(&error, "f:3:7: this item must be a string, not a boolean");
    assert_false(json_expect_object(&file, cJSON_GetArrayItem(a, 1), "an actor", &error));
    check_error(&error, "f:3:13: an actor must be an object, not null");
    json_free(&file);
}

// If the scanner let through what cJSON refuses, the error would have no line. If they counted
// values differently, an offset would not be at a value of its node's kind.
static void check_offsets(const JsonFile *file, const cJSON *node)
{
    const char *starts = cJSON_IsObject(node)   ? "{"
                         : cJSON_IsArray(node)  ? "["
                         : cJSON_IsString(node) ? "\""
                         : cJSON_IsNumber(node) ? "-0123456789"
                                                : "tfn";
    assert_non_null(strchr(starts, file->text.data[node->valueint]));
    JSON_EACH (child, node)
        check_offsets(file, child);
}

TEST(a_damaged_file_parses_or_fails_with_a_line)
{
    static const char whole[] = "{\"a\": [1, -2.5e3, true, null,], // c\n"
                                "\"\\u00e9\\ud83d\\ude00\\n\": {/* d */\"b\": \"Ž\"}}";
    static const char slips[] = "{}[],:\"\\/*\n -+.0eEu\xff";
    uint64_t seed = 1;
    int parsed = 0;
    for (int round = 0; round < 50000; round++) {
        char text[sizeof whole];
        memcpy(text, whole, sizeof whole);
        for (int i = round % 3; i >= 0; i--) {
            char slip = slips[random_below(&seed, sizeof slips)];
            text[random_below(&seed, sizeof whole - 1)] = slip;
        }
        size_t size = round % 10 ? sizeof whole - 1 : random_below(&seed, sizeof whole);
        JsonFile file;
        Error error;
        if (try_parse(&file, text, size, &error)) {
            check_offsets(&file, file.root);
            json_free(&file);
            parsed++;
        } else if (!string_starts_with(error.place, "f:")) {
            fail_msg("%s: %s", text, error.message);
        }
    }
    assert_in_range(parsed, 1000, 49000);
}

TEST(written_strings_are_escaped_and_valid_utf8)
{
    Text out = {0};
    json_append_string(&out, "\"\\\n\0\x1f\xe9Ž", 8);
    assert_string_equal(text_string(&out), "\"\\\"\\\\\\n\\u0000\\u001féŽ\"");
    ARRAY_FREE(out);
}

TEST(written_floats_are_short_and_read_back_exactly)
{
    const float values[] = {2, -0.0F, 0.1F, 16777216, NAN, INFINITY};
    Text out = {0};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        json_append_float(&out, values[i]);
        text_format(&out, " ");
    }
    assert_string_equal(text_string(&out), "2 0 0.1 16777216 null null ");

    uint64_t seed = 1;
    for (int i = 0; i < 20000; i++) {
        float value = ldexpf((float)random_below(&seed, 1 << 24), i % 250 - 149);
        out.count = 0;
        json_append_float(&out, value);
        assert_true(strtof(text_string(&out), NULL) == value);
    }
    ARRAY_FREE(out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_syntax_error_has_its_place_and_cause),
        cmocka_unit_test(depth_and_digits_are_limited),
        cmocka_unit_test(forgiving_forms_read_as_the_clean_file),
        cmocka_unit_test(each_value_knows_where_it_stood),
        cmocka_unit_test(an_integer_is_known_by_its_spelling),
        cmocka_unit_test(members_match_exactly_and_null_is_absent),
        cmocka_unit_test(readers_take_quoted_values_as_meant_and_leave_defaults),
        cmocka_unit_test(readers_name_the_member_and_what_it_holds),
        cmocka_unit_test(a_damaged_file_parses_or_fails_with_a_line),
        cmocka_unit_test(written_strings_are_escaped_and_valid_utf8),
        cmocka_unit_test(written_floats_are_short_and_read_back_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
