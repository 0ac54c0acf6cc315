#include "assist/hover.h"

#include "assist/completion.h"
#include "assist/hooks.h"

void dcl_hover_start(dcl_hover *hover, dcl_hover_line_type type)
{
    DCL_PUSH(hover->arena, hover->lines, (dcl_hover_line){.type = type});
    memset(&hover->pieces, 0, sizeof hover->pieces);
}

void dcl_hover_add(dcl_hover *hover, bool is_strong, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *words = dcl_arena_vformat(hover->arena, format, arguments);
    va_end(arguments);
    for (char *at = words; *at; at++)
        if (dcl_is_control(*at))
            *at = ' ';
    DCL_PUSH(hover->arena, hover->pieces, (dcl_hover_piece){dcl_text_of(words), is_strong});
    dcl_hover_line *line = &hover->lines.items[hover->lines.count - 1];
    line->pieces = hover->pieces.items;
    line->piece_count = hover->pieces.count;
}

void dcl_hover_explain(dcl_hover *hover, const char *heading, const char *help)
{
    dcl_hover_start(hover, DCL_HOVER_PARAGRAPH);
    dcl_hover_stress(hover, "%s", heading);
    dcl_hover_paragraph(hover, "%s", help);
}

static void describe_key(dcl_hover *hover, const dcl_key_info *key)
{
    dcl_hover_explain(hover, key->name, key->meaning);
    if (key->words)
        dcl_hover_start(hover, DCL_HOVER_PARAGRAPH);
    for (size_t i = 0; key->words && key->words[i]; i++)
        dcl_hover_say(hover, "%s%s", i == 0 ? "Its fixed words: " : ", ", key->words[i]);
}

static void describe_name(dcl_hover *hover, const dcl_spot *spot)
{
    const dcl_mention *mention = spot->cursor.mention;
    const char *noun = dcl_kind_describe(mention->kind)->noun;
    hover->span = mention->location.span;
    dcl_hover_paragraph(hover, "%c%s ", dcl_to_upper(noun[0]), noun + 1);
    dcl_hover_stress(hover, "%.*s", DCL_SPELT(mention->name));
    dcl_text id_name = dcl_id_name_of(spot->design, mention->kind, mention->name);
    if (id_name.length > 0)
        dcl_hover_say(hover, ", identified as %.*s", DCL_SPELT(id_name));
    if (mention->kind == DCL_KIND_SPECIAL_ABILITY)
        return;

    dcl_text shown = spot->cursor.shown_name;
    dcl_hover_paragraph(hover, "The player sees%s%.*s",
                        shown.length ? ": " : " nothing of this name.", DCL_SPELT(shown));
}

static void describe_parameters(dcl_hover *hover, const dcl_parameter_tally *tally)
{
    dcl_hover_start(hover, DCL_HOVER_PARAGRAPH);
    const char *noun = dcl_kind_noun(tally->kind);
    if (tally->is_stated)
        dcl_hover_say(hover, "This ability's parameters are %s names, as the settings say.", noun);
    else
        dcl_hover_say(hover,
                      "This ability's parameters are %s names, going by %lu of their %lu words in "
                      "this design.",
                      noun, (unsigned long)tally->names[tally->kind].count,
                      (unsigned long)tally->words);
}

static void describe_range(dcl_hover *hover, const dcl_range *range)
{
    dcl_hover_start(hover, DCL_HOVER_PARAGRAPH);
    if (range->min == range->max) {
        dcl_hover_say(hover, "Always gives ");
        dcl_hover_stress(hover, "%ld", (long)range->min);
    } else {
        dcl_hover_say(hover, "%s ", range->exact ? "Gives" : "Stays within");
        dcl_hover_stress(hover, "%ld to %ld", (long)range->min, (long)range->max);
    }
    dcl_hover_say(hover, ".");
}

dcl_hover dcl_hover_at(const dcl_spot *spot)
{
    const dcl_cursor *cursor = &spot->cursor;
    dcl_hover hover = {.arena = spot->arena, .span = cursor->word};
    if (cursor->mention)
        describe_name(&hover, spot);
    if (spot->parameters && spot->parameters->kind)
        describe_parameters(&hover, spot->parameters);
    if (spot->script) {
        dcl_hover_script(&hover, spot);
        return hover;
    }
    if (cursor->in_key && spot->field && spot->database->kind == DCL_KIND_SPECIAL_ABILITY)
        dcl_hover_hook(&hover, spot);
    if (spot->is_in_value)
        dcl_hover_numbers(&hover, spot);
    if (cursor->range)
        describe_range(&hover, cursor->range);
    if (cursor->key && hover.lines.count == 0) {
        describe_key(&hover, cursor->key);
        dcl_hover_script_key(&hover, cursor->key);
    }
    return hover;
}
