/* Theories about comments, and about how a script's lines are written in the file. */
#include "rules/scripts/syntax/syntax.h"

static dcl_text text_from(const dcl_diagnosis *d, uint32_t token)
{
    return dcl_token_lex(d, token) == DCL_LEX_END
               ? DCL_TEXT("")
               : dcl_text_from(d->script->mapped.text, dcl_token_span(d, token).start);
}

static void suspect_dash(dcl_diagnosis *d, uint32_t token)
{
    bool starts_line = dcl_token_starts_line(d, token);
    if (dcl_text_at(text_from(d, token), 0) != '-' || (!starts_line && token != d->start))
        return;
    dcl_theory_try(
        d, (dcl_theory){.place = dcl_token_span(d, token),
                        .problem =
                            !d->script->source.field ? "the lines of an event's script take no `-`"
                            : token == 0             ? "the first line of a script takes no `-`"
                            : starts_line ? "this line starts with two dashes, and only the first "
                                            "continues the script"
                                          : "this `-` continues a script only at the very start of "
                                            "a line",
                        .advice = "delete this dash",
                        .cure = {dcl_replace(d, token, "")}});
}

/* `[Name] =` inside a script was meant to start the next one. */
static void suspect_next_entry(dcl_diagnosis *d, uint32_t token)
{
    dcl_text rest = text_from(d, token), line = dcl_text_take(&rest, '\n');
    dcl_text key = dcl_text_trim(dcl_text_take(&line, '='));
    if (d->script->source.role != DCL_SCRIPT_HOOK || dcl_text_at(key, 0) != '[' ||
        dcl_text_find(key, ']') != key.length - 1)
        return;
    uint32_t start = dcl_token_span(d, token).start;
    dcl_theory theory = {.place = {start, start + (uint32_t)key.length},
                         .problem = dcl_phrase(d->check, "`%s` has run into the script above it",
                                               dcl_show(d->check, key)),
                         .advice = "move it to the very start of a line of its own, with no `-`"};
    if (token > 0 && dcl_token_starts_line(d, token)) {
        /* The line break before it is where the dash was written. */
        uint32_t dash = start - 1;
        while (d->script->mapped.text.bytes[dash] != '\n')
            dash--;
        theory.cure[0] = (dcl_script_change){{dash, start}, ""};
    }
    dcl_theory_conclude(d, theory);
}

static void suspect_foreign_comment(dcl_diagnosis *d, uint32_t token)
{
    static const char *const marks[] = {"/*", "--", "\\\\", "# ", "/", "'"};
    dcl_text text = text_from(d, token);
    size_t i = 0;
    while (i < DCL_COUNT(marks) && !dcl_text_starts(text, dcl_text_of(marks[i])))
        i++;
    if (i == DCL_COUNT(marks) || (i > 0 && token != d->start && !dcl_token_starts_line(d, token)))
        return;
    uint32_t start = dcl_token_span(d, token).start;
    dcl_text mark = dcl_text_trim(dcl_text_of(marks[i]));
    dcl_span place = {start, start + (uint32_t)mark.length};
    dcl_theory theory = {.place = place,
                         .problem =
                             dcl_phrase(d->check, "`%s` does not start a comment in a script",
                                        dcl_show(d->check, mark)),
                         .advice = !dcl_script_is_a_spells(d->script->source.role)
                                       ? "write `//`, which makes the rest of its line a comment"
                                       : "delete the comment",
                         .cure = {{place, "//"}},
                         /* Code may follow a comment that has an end. */
                         .is_unsure = i == 0};
    if (i == 0)
        dcl_theory_conclude(d, theory);
    else
        dcl_theory_try(d, theory);
}

/* A spell's script is one line, and the engine puts the end of its wrapper on that line too. */
static void suspect_spell_comment(dcl_diagnosis *d)
{
    const dcl_script *script = d->script;
    uint32_t length = (uint32_t)script->mapped.text.length;
    for (uint32_t i = 0; i < script->asides.count; i++) {
        dcl_span span = script->asides.items[i].span;
        if (script->asides.items[i].type != DCL_LEX_COMMENT ||
            span.start > dcl_token_span(d, d->at).start)
            continue;
        bool is_last = span.end > length;
        span.end = is_last ? length : span.end;
        dcl_text words = dcl_script_slice(script, span);
        dcl_theory theory = {.place = span,
                             .problem = "a spell's script is one line, and this comment hides "
                                        "the end of it from the game",
                             .advice = "move the comment to a line of its own above this one",
                             .cure = {{span, ""}},
                             .is_unsure = true};
        if (is_last)
            dcl_theory_conclude(d, theory);
        else if (dcl_text_has(words, ';') || dcl_text_has(words, '$') || dcl_text_has(words, '}'))
            dcl_theory_assume(d, theory);
    }
}

/* A script that was pasted from a web page may be indented with no-break spaces. */
static void suspect_invisible(dcl_diagnosis *d, uint32_t token)
{
    dcl_text text = text_from(d, token);
    uint32_t length = 0;
    while (dcl_token_lex(d, token + length) == DCL_LEX_STRAY && length < text.length &&
           dcl_text_is_invisible(text, length))
        length++;
    if (length == 0)
        return;
    uint32_t start = dcl_token_span(d, token).start;
    dcl_span run = {start, start + length};
    dcl_theory_conclude(
        d, (dcl_theory){.place = run,
                        .problem = dcl_phrase(d->check, "there is an invisible %s here",
                                              dcl_invisible_name(d->check, text.bytes[0])),
                        .advice = "type plain spaces in its place",
                        .cure = {{run, dcl_phrase(d->check, "%*s", (int)length, "")}}});
}

static void suspect_word_for_none(dcl_diagnosis *d)
{
    if (d->script->own_tokens == 1 && dcl_script_is_word_for_none(dcl_script_text(d->script, 0)))
        dcl_theory_try(d,
                       (dcl_theory){.place = dcl_token_span(d, 0),
                                    .problem = dcl_phrase(d->check,
                                                          "here %s does not stand for no script, "
                                                          "but is read as one",
                                                          dcl_token_words(d, 0)),
                                    .advice = "leave the value blank",
                                    .cure = {dcl_replace(d, 0, "")}});
}

void dcl_suspect_lines(dcl_diagnosis *d)
{
    suspect_word_for_none(d);
    /* The compiler skips a single one, unless the script ends there. */
    if (dcl_token_lex(d, d->at) == DCL_LEX_STRAY || dcl_token_lex(d, d->at) == DCL_LEX_END)
        suspect_invisible(d, d->at - 1);
    suspect_invisible(d, d->at);
    if (dcl_script_is_a_spells(d->script->source.role))
        suspect_spell_comment(d);
    suspect_next_entry(d, d->at);
    suspect_next_entry(d, d->at + 1);
    suspect_dash(d, d->at);
    suspect_foreign_comment(d, d->at);
    if (d->at > 0 && dcl_token_lex(d, d->at - 1) == DCL_LEX_STRAY)
        suspect_foreign_comment(d, d->at - 1);
}
