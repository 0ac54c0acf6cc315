/* ROKINFO.<node>: the ten lines with which ROK tells an EGO who is playing. */
#include "reading.h"

enum { LINE_COUNT = 10, ALIAS_LINE = 4, LONGEST_ALIAS = 15 };

typedef enum { NUMBER, SIGNED_NUMBER, NAME, OPTIONAL_NAME, DRIVER } line_form;

static const struct {
    const char *name, *noun;
    line_form form;
} lines[LINE_COUNT] = {
    {"record_number", "player's record number", NUMBER},
    {"graphics", "graphics code", SIGNED_NUMBER},
    {"time_left", "time left", SIGNED_NUMBER},
    {"alias", "alias", NAME},
    {"first_name", "first name", NAME},
    {"last_name", "last name", OPTIONAL_NAME},
    {"com_port", "COM port", NUMBER},
    {"baud_rate", "actual baud rate", NUMBER},
    {"locked_baud_rate", "locked baud rate", NUMBER},
    {"communications", "communications type", DRIVER},
};

static dcl_text line_text(const game_reading *reading, uint32_t line)
{
    return dcl_text_trim(game_line(reading, line));
}

/* As Pascal reads a LongInt. */
static bool read_number(dcl_text text, int64_t *number)
{
    char sign = dcl_text_at(text, 0);
    size_t start = sign == '-' || sign == '+', end = start;
    for (*number = 0; dcl_is_digit(dcl_text_at(text, end)) && *number <= INT32_MAX; end++)
        *number = *number * 10 + (text.bytes[end] - '0');
    bool is_number = end > start && end == text.length && *number <= INT32_MAX;
    *number = sign == '-' ? -*number : *number;
    return is_number;
}

/* What should stand on a line instead of `text`, or NULL if it will do. */
static const char *find_demand(uint32_t line, dcl_text text)
{
    static const char *const drivers[] = {"FOSSIL", "XFOSSIL", "INTERNAL", NULL};
    int64_t number = 0;
    switch (lines[line - 1].form) {
    case NUMBER:
        return read_number(text, &number) && number >= 0 ? NULL : "a whole number, 0 or more";
    case SIGNED_NUMBER:
        return read_number(text, &number) ? NULL : "a whole number";
    case NAME:
        if (line == ALIAS_LINE && text.length > LONGEST_ALIAS)
            return "the alias as it is in PLAYER.DAT, at most 15 characters";
        return text.length > 0 ? NULL : "the name as it is in PLAYER.DAT";
    case DRIVER:
        return dcl_text_among(text, drivers, true) ? NULL : "`FOSSIL`, `XFOSSIL` or `INTERNAL`";
    default:
        return NULL;
    }
}

static void check_line(game_reading *reading, uint32_t line)
{
    dcl_text text = line_text(reading, line);
    const char *demand = find_demand(line, text);
    game_fault fault = {ROK_DROP_FILE, dcl_text_of(lines[line - 1].name), .text = text};
    if (line == 1 && dcl_text_starts(text, DCL_BYTE_ORDER_MARK))
        game_report(reading, fault,
                    "the file starts with an invisible UTF-8 mark, so an EGO cannot read the first "
                    "number\nsave it with the encoding ANSI");
    else if (demand)
        game_report(
            reading, fault, "the %s is %s, which an EGO cannot use\nwrite %s", lines[line - 1].noun,
            text.length ? game_phrase(reading, "`%s`", game_show(reading, text)) : "blank", demand);
}

/* The lines below a missing or added one are all in the wrong place, so they are one finding. */
static void report_line_count(game_reading *reading, uint32_t count)
{
    uint32_t line = 1;
    while (line <= count && line <= LINE_COUNT && !find_demand(line, line_text(reading, line)))
        line++;
    const char *advice = "delete the text after line 10";
    if (count == LINE_COUNT - 1 && line == LINE_COUNT)
        advice = "add the line that is new in ROK 2.03: `FOSSIL`, `XFOSSIL` or `INTERNAL`";
    else if (line <= LINE_COUNT)
        advice = game_phrase(reading, "%s at or above line %u, which should be the %s",
                             count < LINE_COUNT ? "add what is missing" : "delete what was added",
                             (unsigned)line, lines[line - 1].noun);
    game_report(
        reading,
        (game_fault){ROK_DROP_FILE, .text = game_line(reading, line > count ? count : line)},
        "the drop file has %u line%s, but an EGO reads exactly %d\n%s", (unsigned)count,
        count == 1 ? "" : "s", LINE_COUNT, advice);
}

static void add_record(game_reading *reading, uint32_t count)
{
    game_values values = {0};
    for (uint32_t i = 0; i < count && i < LINE_COUNT; i++) {
        dcl_text text = line_text(reading, i + 1);
        int64_t number = 0;
        bool is_number = (lines[i].form == NUMBER || lines[i].form == SIGNED_NUMBER) &&
                         read_number(text, &number);
        DCL_PUSH(reading->scratch, values,
                 is_number ? game_number(lines[i].name, number) : game_text(lines[i].name, text));
    }
    game_add_record(reading, line_text(reading, ALIAS_LINE), &values);
}

void rok_read_drop_file(game_reading *reading)
{
    if (game_report_utf16(reading, ROK_DROP_FILE))
        return;
    uint32_t count = reading->document->line_count;
    while (count > LINE_COUNT && line_text(reading, count).length == 0)
        count--;
    if (count > 0)
        add_record(reading, count);
    if (count != LINE_COUNT)
        report_line_count(reading, count);
    else
        for (uint32_t line = 1; line <= LINE_COUNT; line++)
            check_line(reading, line);
}
