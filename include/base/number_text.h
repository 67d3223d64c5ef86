// Numbers in messages, as people write them: 1000000, 0.00001, and only beyond that 1e30.
#pragma once

typedef struct {
    char digits[32];
} NumberText;

// A number that a float holds exactly gets only the digits that tell it from other floats.
NumberText number_text(double number);

// For a "%s". The string lasts until the end of the statement.
#define NUMBER_TEXT(number) (number_text(number).digits)
