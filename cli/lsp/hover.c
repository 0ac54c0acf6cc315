/* Hover: what a key means, a bonus table by score, the range of dice, and a name as it is drawn. */
#include <ctype.h>

#include "lsp/request.h"

typedef struct {
    const request *asked;
    bool is_markdown;
    LIST(char) text;
} note;

static void say(note *written, const char *pattern, ...) PRINTF(2, 3);

static void say(note *written, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    char *words = vformat(pattern, arguments);
    va_end(arguments);
    for (const char *at = words; *at; at++)
        APPEND(written->text, *at);
    free(words);
}

/* For text that is not ours to format: it must never become a link, a picture or a table. */
static void quote(note *written, dcl_text bytes)
{
    json_t *string = design_string(written->asked->home, bytes);
    dcl_text text = json_text(string);
    for (size_t i = 0; i < text.length; i++) {
        unsigned char c = (unsigned char)text.bytes[i];
        bool could_link = (c == '.' || c == ':') && isgraph((unsigned char)text.bytes[i + 1]);
        if (written->is_markdown && c && (strchr("\\`*_[]<>|~&#!$@", c) || could_link))
            APPEND(written->text, '\\');
        APPEND(written->text, (char)(iscntrl(c) ? ' ' : c));
    }
    json_decref(string);
}

static const char *bold(const note *written)
{
    return written->is_markdown ? "**" : "";
}

static void emphasise(note *written, dcl_text bytes)
{
    say(written, "%s", bold(written));
    quote(written, bytes);
    say(written, "%s", bold(written));
}

static void start_paragraph(note *written)
{
    if (written->text.count > 0)
        say(written, "\n\n");
}

static void describe_key(note *written, const dcl_key_info *key)
{
    emphasise(written, text_of(key->name));
    start_paragraph(written);
    quote(written, text_of(key->meaning));
    for (size_t i = 0; key->words && key->words[i]; i++) {
        say(written, "%s", i == 0 ? "\n\nIts fixed words: " : ", ");
        quote(written, text_of(key->words[i]));
    }
}

static void describe_name(note *written, const dcl_mention *mention, dcl_text shown)
{
    const char *noun = dcl_kind_describe(mention->kind)->noun;
    say(written, "%c%s ", toupper((unsigned char)noun[0]), noun + 1);
    emphasise(written, mention->name);
    if (mention->kind == DCL_KIND_SPECIAL_ABILITY)
        return;
    start_paragraph(written);
    say(written, "The player sees%s", shown.length > 0 ? ": " : " nothing of this name.");
    quote(written, shown);
}

static void describe_range(note *written, const dcl_range *range)
{
    start_paragraph(written);
    if (range->min == range->max)
        say(written, "Always gives %s%ld%s.", bold(written), (long)range->min, bold(written));
    else
        say(written, "%s %s%ld to %ld%s.", range->exact ? "Gives" : "Stays within", bold(written),
            (long)range->min, (long)range->max, bold(written));
}

static void describe_score(note *written, const dcl_bonus *bonus, unsigned score)
{
    say(written, "This value is for %s", bold(written));
    quote(written, bonus->ability);
    say(written, " %u%s", score, bold(written));
    if (score <= bonus->defined) {
        int value = (int)bonus->values[score - 1];
        say(written, ": %s%d hit point%s for each level", value > 0 ? "+" : "", value,
            plural((size_t)abs(value)));
    }
    say(written, ".");
}

static void add_row(note *written, unsigned first, unsigned last, const char *value)
{
    unsigned score = written->asked->cursor->score;
    const char *mark = first <= score && score <= last ? bold(written) : "";
    say(written, "\n| %s%u", mark, first);
    if (last > first)
        say(written, " to %u", last);
    say(written, "%s | %s%s%s |", mark, mark, value, mark);
}

/* Scores that give the same share a row, so that the table fits in a hover. */
static void describe_table(note *written, const dcl_bonus *bonus)
{
    start_paragraph(written);
    say(written, "| ");
    quote(written, bonus->ability);
    say(written, " | Hit points for each level |%s", written->is_markdown ? "\n|---|--:|" : "");
    for (unsigned first = 1, last = 1; first <= bonus->defined; first = ++last) {
        int value = (int)bonus->values[first - 1];
        while (last < bonus->defined && bonus->values[last] == value)
            last++;
        char *spelt = format("%s%d", value > 0 ? "+" : "", value);
        add_row(written, first, last, spelt);
        free(spelt);
    }
    if (bonus->defined < DCL_SCORE_COUNT)
        add_row(written, bonus->defined + 1U, DCL_SCORE_COUNT, "not read");
}

static void describe(note *written, const dcl_cursor *cursor)
{
    if (cursor->mention)
        describe_name(written, cursor->mention, cursor->shown_name);
    else if (cursor->bonus && cursor->score > 0)
        describe_score(written, cursor->bonus, cursor->score);
    if (cursor->bonus)
        describe_table(written, cursor->bonus);
    if (cursor->range)
        describe_range(written, cursor->range);
    if (cursor->key && written->text.count == 0)
        describe_key(written, cursor->key);
}

json_t *answer_hover(request *asked)
{
    const json_t *formats = json_at(asked->capabilities, "hover.contentFormat");
    note written = {.asked = asked,
                    .is_markdown = !formats || json_holds_string(formats, "markdown")};
    const dcl_cursor *cursor = asked->cursor;
    describe(&written, cursor);
    if (written.text.count == 0)
        return NULL;
    dcl_span span = cursor->mention ? cursor->mention->location.span : cursor->word;
    json_t *hover = json_pack(
        "{s{ssss%}so}", "contents", "kind", written.is_markdown ? "markdown" : "plaintext", "value",
        written.text.items, written.text.count, "range", text_map_range(asked->map, span));
    free(written.text.items);
    return hover;
}
