/* UROLL.TXT: the character creator's text, which the game places on screen by line number. */
#include <stdlib.h>

#include "reading.h"

enum { LINE_COUNT = 69 };

typedef struct {
    const char *name, *type;
    int first_line;
    char mark; /* how the game's own file starts it: a menu number, the final `-`, or 0 */
} section;

/* The first and last rows stand for the two ends of the file. */
static const section sections[] = {
    {NULL, NULL, 0, 0},
    {"Difficulty prompt", "text", 1, 0},
    {"Normal difficulty", "difficulty", 2, '1'},
    {"I Can Handle Anything difficulty", "difficulty", 7, '2'},
    {"Contest difficulty", "difficulty", 14, '3'},
    {"Creation prompt", "text", 28, 0},
    {"Creation heading", "text", 29, 0},
    {"Creation hints", "text", 30, 0},
    {"Continue prompt", "text", 40, 0},
    {"Race heading", "text", 41, 0},
    {"Race instructions", "text", 42, 0},
    {"Race table headings", "text", 44, 0},
    {"Humanoid", "race", 45, '1'},
    {"Ape", "race", 46, '2'},
    {"Childman", "race", 47, '3'},
    {"Rodent", "race", 48, '4'},
    {"Hobo", "race", 49, '5'},
    {"Giant", "race", 50, '6'},
    {"Midget", "race", 51, '7'},
    {"Shrimp", "race", 52, '8'},
    {"Class instructions", "text", 53, 0},
    {"Fighter", "class", 54, '1'},
    {"Worshipper", "class", 56, '2'},
    {"Monk", "class", 58, '3'},
    {"Wizard", "class", 60, '4'},
    {"Priest", "class", 62, '5'},
    {"Sage", "class", 64, '6'},
    {"Mage", "class", 67, '7'},
    {"End mark", "unused", LINE_COUNT, '-'},
    {NULL, NULL, LINE_COUNT + 1, 0},
};

static const section *const file_end = &sections[DCL_COUNT(sections) - 1];

static void add_sections(game_reading *reading)
{
    int count = (int)reading->document->line_count;
    for (const section *at = sections + 1; at < file_end && at->first_line <= count; at++) {
        game_values lines = {0}, values = {0};
        int line = at->first_line;
        for (; line < at[1].first_line && line <= count; line++)
            DCL_PUSH(reading->scratch, lines, game_text(NULL, game_line(reading, (uint32_t)line)));
        DCL_PUSH(reading->scratch, values, game_text("type", dcl_text_of(at->type)));
        DCL_PUSH(reading->scratch, values, game_number("line", at->first_line));
        DCL_PUSH(reading->scratch, values, game_number("end_line", line - 1));
        DCL_PUSH(reading->scratch, values, game_parts("lines", GAME_LIST, lines));
        game_add_record(reading, dcl_text_of(at->name), &values);
    }
}

/* They all come from one way of saving, so they are one finding. */
static void check_line_endings(game_reading *reading)
{
    const dcl_document *document = reading->document;
    dcl_text first = {0};
    unsigned count = 0;
    for (uint32_t line = 1; line <= document->line_count; line++) {
        dcl_text ending = dcl_text_slice(reading->content, dcl_document_line(document, line).end,
                                         document->line_starts[line]);
        if (ending.length > 0 && !dcl_text_equal(ending, DCL_TEXT("\r\n")) && count++ == 0)
            first = ending;
    }
    if (count == 0)
        return;
    const char *found = first.length > 1 ? "CR CR LF" : *first.bytes == '\n' ? "LF" : "CR";
    game_report(reading, (game_fault){UNFORGIVEN_LINE_ENDING, .text = {first.bytes, 0}},
                "the line ends in %s instead of CR LF%s, so the game may lose count of the "
                "lines\nsave the file with Windows (CR LF) line endings",
                found, count > 1 ? game_phrase(reading, " (the first of %u)", count) : "");
}

static void check_characters(game_reading *reading, uint32_t line)
{
    dcl_text text = game_line(reading, line);
    if (line == 1 && dcl_text_starts(text, DCL_BYTE_ORDER_MARK)) {
        game_report(reading, (game_fault){UNFORGIVEN_NON_ASCII, .text = {text.bytes, 0}},
                    "the file starts with an invisible UTF-8 mark, which the game takes for "
                    "text\nsave it with the encoding ANSI (in Notepad: File > Save As > Encoding)");
        text = dcl_text_without_mark(text);
    }
    size_t start = dcl_text_leading_ascii(text), end = start;
    while (!dcl_is_ascii(dcl_text_at(text, end)))
        end++;
    if (end > start)
        game_report(reading,
                    (game_fault){UNFORGIVEN_NON_ASCII, .text = dcl_text_slice(text, start, end)},
                    "this character (byte 0x%02X) is not plain ASCII, so the game will not show it "
                    "as it was typed\nuse only unaccented letters, straight quotes and `-`",
                    (unsigned char)text.bytes[start]);
}

/*
 * Where the lines slipped. The game needs none of the marks, and a modder may drop them or write
 * lines that look like them. So marks are paired with lines in whichever way needs the least
 * explaining, at these prices.
 */
enum { SLIP_COST = 2, SLIPPED_LINE_COST = 1, OTHER_MARK_COST = 1, NO_MARK_COST = 11 };
enum { LINES_SEARCHED = 400, MOST_SLIPS_LISTED = 4 };

typedef struct anchor {
    const section *section;
    int line; /* where the section seems to start */
    int cost;
    const struct anchor *previous;
} anchor;

static char mark_of(dcl_text line)
{
    line = dcl_text_trim(line);
    bool is_numbered = dcl_is_digit(dcl_text_at(line, 0)) && dcl_text_at(line, 1) == ')';
    return (char)(is_numbered || dcl_text_equal(line, DCL_TEXT("-")) ? line.bytes[0] : 0);
}

static int shift_of(const anchor *at)
{
    return at->line - at->section->first_line;
}

static int step_cost(const char *marks, const anchor *from, const anchor *to)
{
    int slip = abs(shift_of(to) - shift_of(from));
    int cost = slip ? SLIP_COST + slip * SLIPPED_LINE_COST : 0;
    for (const section *passed = from->section + 1; passed < to->section; passed++) {
        int line = passed->first_line + shift_of(from);
        char found = (char)(line < LINES_SEARCHED ? marks[line] : 0);
        if (passed->mark)
            cost += found && found != passed->mark ? OTHER_MARK_COST : NO_MARK_COST;
    }
    return cost;
}

static void link_cheapest(const char *marks, const anchor *first, anchor *added)
{
    for (const anchor *from = first; from < added && from->section < added->section; from++) {
        int cost = from->cost + step_cost(marks, from, added);
        if (from->line < added->line && (!added->previous || cost <= added->cost)) {
            added->cost = cost;
            added->previous = from;
        }
    }
}

/* The game reads no further than the closing `-`, so blank lines after it do no harm. */
static uint32_t count_lines(const game_reading *reading)
{
    uint32_t count = reading->document->line_count, last = count;
    while (last > 0 && dcl_text_trim(game_line(reading, last)).length == 0)
        last--;
    return last > 0 && mark_of(game_line(reading, last)) == '-' ? last : count;
}

/* The anchor for the end of the file, from which the others lead back to its start. */
static const anchor *align(game_reading *reading)
{
    char marks[LINES_SEARCHED] = {0};
    int end = (int)count_lines(reading) + 1;
    int searched = end < LINES_SEARCHED ? end : LINES_SEARCHED;
    for (int line = 1; line < searched; line++)
        marks[line] = mark_of(game_line(reading, (uint32_t)line));

    DCL_VECTOR(anchor) anchors = {0};
    DCL_PUSH(reading->arena, anchors, (anchor){.section = sections});
    for (const section *at = sections + 1; at < file_end; at++)
        for (int line = 1; at->mark && line < searched; line++)
            if (marks[line] == at->mark)
                DCL_PUSH(reading->arena, anchors, (anchor){at, .line = line});
    DCL_PUSH(reading->arena, anchors, (anchor){file_end, .line = end});
    for (uint32_t i = 1; i < anchors.count; i++)
        link_cheapest(marks, anchors.items, &anchors.items[i]);
    return &anchors.items[anchors.count - 1];
}

static const char *describe(game_reading *reading, const anchor *at)
{
    if (!at->section->name)
        return at->section == file_end ? "the end of the file" : "the start of the file";
    const char *mark = at->section->mark == '-'
                           ? "the closing `-`"
                           : game_phrase(reading, "`%c)` %s", at->section->mark, at->section->name);
    return game_phrase(reading, "%s on line %d", mark, at->line);
}

/* A surplus blank line, or else the surplus lines at the end of the stretch; or what follows it. */
static int line_to_blame(game_reading *reading, const anchor *from, const anchor *to, int slip)
{
    int blank = 0, blank_count = 0, last = (int)reading->document->line_count;
    for (int line = from->line + 1; line < to->line; line++)
        if (dcl_text_trim(game_line(reading, (uint32_t)line)).length == 0 && blank_count++ == 0)
            blank = line;
    if (slip > 0)
        return blank_count == slip ? blank : to->line - slip;
    return to->line < last ? to->line : last;
}

static void report_slip(game_reading *reading, const anchor *to, const char *remark)
{
    const anchor *from = to->previous;
    int slip = shift_of(to) - shift_of(from), size = abs(slip);
    const char *lines = size == 1 ? "1 line" : game_phrase(reading, "%d lines", size);
    const char *outcome = "shows the text below in the wrong places";
    if (to->section == file_end)
        outcome = slip > 0 ? "never shows the last of them" : "runs out of text";
    game_fault fault = {slip > 0 ? UNFORGIVEN_EXTRA_LINE : UNFORGIVEN_MISSING_LINE,
                        .text =
                            game_line(reading, (uint32_t)line_to_blame(reading, from, to, slip))};
    int wanted = to->section->first_line - from->section->first_line - 1;
    game_report(reading, fault,
                "there %s %s too %s between %s and %s, so the game %s%s\n%s %s there, to leave %d "
                "between them and %d in the file",
                size == 1 ? "is" : "are", lines, slip > 0 ? "many" : "few", describe(reading, from),
                describe(reading, to), outcome, remark, slip > 0 ? "remove" : "add", lines, wanted,
                LINE_COUNT);
}

static void check_line_places(game_reading *reading)
{
    const anchor *slips[DCL_COUNT(sections)];
    unsigned count = 0;
    for (const anchor *at = align(reading); at->previous; at = at->previous)
        if (shift_of(at) != shift_of(at->previous))
            slips[count++] = at;
    /* So many have one cause, such as an editor that wrapped or double-spaced the lines. */
    if (count > MOST_SLIPS_LISTED)
        report_slip(reading, slips[count - 1],
                    game_phrase(reading, " (the first of %u such places)", count));
    else
        while (count > 0)
            report_slip(reading, slips[--count], "");
}

void unforgiven_read_roll(game_reading *reading)
{
    if (game_report_utf16(reading, UNFORGIVEN_NON_ASCII))
        return;
    add_sections(reading);
    check_line_endings(reading);
    check_line_places(reading);
    for (uint32_t line = 1; line <= reading->document->line_count; line++) {
        dcl_arena_reset(reading->scratch);
        check_characters(reading, line);
    }
}
