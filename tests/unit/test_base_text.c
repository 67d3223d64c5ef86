#include <float.h>
#include <math.h>

#include "base/number_text.h"
#include "base/text.h"
#include "harness.h"

// A literal and its length, which may count NULs.
#define SIZED(literal) literal, sizeof(literal) - 1

TEST(utf8_has_the_standard_bytes_at_each_change_of_length)
{
    static const struct {
        uint32_t code_point;
        const char *bytes;
    } cases[] = {
        {0x7f, "\x7f"},
        {0x80, "\xc2\x80"},
        {0x7ff, "\xdf\xbf"},
        {0x800, "\xe0\xa0\x80"},
        {0xffff, "\xef\xbf\xbf"},
        {0x10000, "\xf0\x90\x80\x80"},
        {0x10ffff, "\xf4\x8f\xbf\xbf"},
    };
    Text text = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        text.count = 0;
        text_append_utf8(&text, cases[i].code_point);
        assert_string_equal(text_string(&text), cases[i].bytes);
    }
    ARRAY_FREE(text);
}

TEST(every_character_survives_a_round_trip)
{
    Text text = {0};
    for (uint32_t c = 0; c <= 0x10ffff; c = c == 0xd7ff ? 0xe000 : c + 1) {
        text.count = 0;
        text_append_utf8(&text, c);
        const char *cursor = text.items, *end = cursor + text.count;
        assert_int_equal(utf8_next(&cursor, end), c);
        assert_ptr_equal(cursor, end);
    }
    ARRAY_FREE(text);
}

TEST(invalid_utf8_is_read_as_latin_1)
{
    static const char *const cases[] = {
        "caf\xe9",          "\xe9t\xe9",    "\x80\xbf",         "\xc0\xaf", "\xe0\x9f\xbf",
        "\xf0\x8f\xbf\xbf", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xff\xfe", "\xe2\x82",
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *cursor = cases[i], *end = cursor + strlen(cursor);
        for (const char *byte = cases[i]; *byte; byte++)
            assert_int_equal(utf8_next(&cursor, end), (uint8_t)*byte);
    }
}

TEST(decoding_stops_at_the_end_given)
{
    const char *euro = "\xe2\x82\xac", *cursor = euro;
    assert_int_equal(utf8_next(&cursor, euro + 2), 0xe2);
    assert_ptr_equal(cursor, euro + 1);
}

static void check_conversion(const char *saved, size_t size, const char *expected)
{
    Bytes bytes = {memcpy(mem_alloc(size + 1), saved, size), size};
    bytes_to_utf8(&bytes);
    assert_string_equal(bytes.data, expected);
    assert_int_equal(bytes.size, strlen(expected));
    free(bytes.data);
}

TEST(utf8_files_lose_only_their_mark)
{
    check_conversion(SIZED(""), "");
    check_conversion(SIZED("1"), "1");
    check_conversion(SIZED("Žofie"), "Žofie");
    check_conversion(SIZED("\xef\xbb\xbf{}"), "{}");
    check_conversion(SIZED("\xef\xbb\xbf"), "");
}

TEST(utf16_files_are_converted_with_or_without_a_mark)
{
    check_conversion(SIZED("\xff\xfe{\0\x7d\x01"), "{Ž");
    check_conversion(SIZED("\xfe\xff\0{\x01\x7d"), "{Ž");
    check_conversion(SIZED("{\0\x38\x6e"), "{游");
    check_conversion(SIZED("\0{\x6e\x38"), "{游");
    check_conversion(SIZED("\xff\xfe\x3d\xd8\x00\xde"), "\xf0\x9f\x98\x80");
    check_conversion(SIZED("\xff\xfe"), "");
}

TEST(damaged_utf16_gives_valid_utf8)
{
    check_conversion(SIZED("\xff\xfe\x3d\xd8x\0"), "\xef\xbf\xbdx");
    check_conversion(SIZED("\xff\xfe\x00\xdex\0"), "\xef\xbf\xbdx");
    check_conversion(SIZED("\xff\xfex\0\x3d\xd8"), "x\xef\xbf\xbd");
    check_conversion(SIZED("\xff\xfex\0y"), "x");
}

static void check_position_of_x(const char *text, int line, int column)
{
    TextPosition position = text_position(text, strcspn(text, "x"));
    assert_int_equal(position.line, line);
    assert_int_equal(position.column, column);
}

TEST(positions_count_characters_and_every_kind_of_line_end)
{
    check_position_of_x("x", 1, 1);
    check_position_of_x("Ž游\tx", 1, 4);
    check_position_of_x("a\n\n x", 3, 2);
    check_position_of_x("a\r\n\r\n x", 3, 2);
    check_position_of_x("a\r\r x", 3, 2);
}

TEST(formatting_fits_any_length)
{
    for (int width = 1; width < 300; width++) {
        Text text = {0};
        text_append(&text, "<", 1);
        text_format(&text, "%*d", width, 7);
        assert_int_equal(text.count, width + 1);
        assert_string_equal(text_string(&text) + width, "7");
        ARRAY_FREE(text);

        char *string = string_format("%*d", width, 7);
        assert_string_equal(string + width - 1, "7");
        free(string);
    }
}

TEST(only_ascii_letters_are_folded)
{
    assert_true(string_equal_folded("Hero.PNG", "hERO.png"));
    assert_false(string_equal_folded("hero", "heroes"));
    assert_false(string_equal_folded("heroes", "hero"));
    assert_false(string_equal_folded("[@", "{`"));
    assert_false(string_equal_folded("É", "é"));
    assert_true(string_ends_with_folded("a.PNG", ".png"));
    assert_false(string_ends_with_folded("png", ".png"));
}

TEST(a_number_must_be_the_whole_string)
{
    int64_t integer;
    double number;
    assert_true(string_to_integer("-9223372036854775808", &integer) && integer == INT64_MIN);
    assert_true(string_to_integer("010", &integer) && integer == 10);
    assert_false(string_to_integer("9223372036854775808", &integer));
    assert_false(string_to_integer("1.0", &integer));
    assert_true(string_to_number("-1.5e2", &number) && number == -150);

    static const char *const neither[] = {"", "-", "3px", "1,5", "0x10", "nan", "inf", "1e999"};
    for (size_t i = 0; i < COUNT_OF(neither); i++) {
        assert_false(string_to_integer(neither[i], &integer));
        assert_false(string_to_number(neither[i], &number));
    }
}

TEST(numbers_are_shown_as_people_write_them)
{
    static const struct {
        double number;
        const char *text;
    } CASES[] = {
        {-1e6, "-1000000"},
        {1234567.5, "1234567.5"},
        {2147483648.0, "2147483648"},
        {-0.0, "0"},
        {0.1F, "0.1"},
        {0.00001, "0.00001"},
        {1000000.001, "1000000.001"},
        {1e15, "1e15"},
        {-2.5e-30, "-2.5e-30"},
        {FLT_MAX, "3.4028235e38"},
        {-INFINITY, "-inf"},
        {-NAN, "nan"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(NUMBER_TEXT(CASES[i].number), CASES[i].text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(utf8_has_the_standard_bytes_at_each_change_of_length),
        cmocka_unit_test(every_character_survives_a_round_trip),
        cmocka_unit_test(invalid_utf8_is_read_as_latin_1),
        cmocka_unit_test(decoding_stops_at_the_end_given),
        cmocka_unit_test(utf8_files_lose_only_their_mark),
        cmocka_unit_test(utf16_files_are_converted_with_or_without_a_mark),
        cmocka_unit_test(damaged_utf16_gives_valid_utf8),
        cmocka_unit_test(positions_count_characters_and_every_kind_of_line_end),
        cmocka_unit_test(formatting_fits_any_length),
        cmocka_unit_test(only_ascii_letters_are_folded),
        cmocka_unit_test(a_number_must_be_the_whole_string),
        cmocka_unit_test(numbers_are_shown_as_people_write_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
