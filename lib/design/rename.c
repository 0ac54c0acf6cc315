#include "design/rename.h"

#include "design/encoding.h"
#include "design/engine_names.h"
#include "design/parameters.h"
#include "model/dice.h"
#include "model/parts.h"
#include "syntax/fragments.h"
#include "syntax/kind.h"
#include "syntax/line.h"
#include "syntax/quotes.h"

const char *dcl_name_obstacle(dcl_text name)
{
    if (name.length == 0 || dcl_text_equal(name, DCL_TEXT("*")))
        return "the editor drops a record without a name";
    if (dcl_text_equal_any_case(name, DCL_TEXT("template")))
        return "the editor drops a record named `template`";
    if (dcl_text_unquote(name).length != name.length || dcl_text_invisible_edge(name).length > 0)
        return "a name cannot have blanks or quotes around it";
    if (dcl_line_find_remark(name) < name.length)
        return "a name should not hold `//`, which looks like a comment";
    for (size_t i = 0; i < name.length; i++)
        if (dcl_is_control(name.bytes[i]))
            return "a name cannot hold a tab, a line break or another control character";
    return NULL;
}

const char *dcl_reference_obstacle(const dcl_database *database, const dcl_reference *reference,
                                   dcl_text name)
{
    const dcl_field *field = dcl_reference_field(database, reference);
    const dcl_key *key = dcl_field_key(database, field);
    if (reference->form == DCL_FORM_PARAMETER && dcl_text_has(name, '$') &&
        (dcl_parameter_is_list(name) ||
         dcl_parameter_is_list(dcl_field_parts(database, field).terms[1])))
        return "it is used in a special ability's parameter, where a `$` would end the name";
    bool is_in_dice = dcl_reference_is_in_dice(reference);
    if (is_in_dice && (dcl_text_has(name, ' ') || dcl_text_has(name, '"')))
        return "dice refer to it, and a name in dice cannot have a space or a quote";
    if ((reference->form == DCL_FORM_TERM || key->type == DCL_VALUE_EFFECT) &&
        dcl_text_has(name, ','))
        return "it is used in a list, where a comma would end the name";
    if (!is_in_dice && (dcl_text_among(name, key->info.words, true) ||
                        dcl_text_equal_any_case(name, DCL_TEXT("No Spell"))))
        return "that word has a meaning of its own where the name is used";
    return dcl_name_obstacle(name);
}

static dcl_text escaped(dcl_arena *arena, dcl_text name)
{
    return dcl_text_replace(arena, name, '\\', DCL_TEXT("\\\\"));
}

static bool needs_quotes_in_dice(dcl_text name)
{
    for (size_t i = 0; i < name.length; i++)
        if (!dcl_dice_is_in_name(name.bytes[i]))
            return true;
    return false;
}

static dcl_text dice_prefix(dcl_kind kind)
{
    return kind == DCL_KIND_RACE    ? DCL_TEXT("Race_")
           : kind == DCL_KIND_CLASS ? DCL_TEXT("Class_")
                                    : DCL_TEXT("");
}

static dcl_edit respell(dcl_arena *arena, const dcl_database *database,
                        const dcl_reference *reference, dcl_text name)
{
    const dcl_field *field = dcl_reference_field(database, reference);
    dcl_span part = reference->part;
    dcl_buffer spelling = {0};
    bool adds_quotes = reference->form == DCL_FORM_DICE && needs_quotes_in_dice(name);
    if (adds_quotes) {
        dcl_text prefix = dice_prefix(reference->kind);
        for (size_t left = prefix.length; left > 0;)
            left -= !dcl_is_blank(field->bytes[--part.start]);
        DCL_PUSH(arena, spelling, '"');
        dcl_buffer_add(arena, &spelling, prefix);
    }
    dcl_buffer_add(arena, &spelling, escaped(arena, name));
    if (adds_quotes)
        DCL_PUSH(arena, spelling, '"');
    return (dcl_edit){dcl_field_place(database, field, dcl_field_slice(field, part)),
                      dcl_buffer_text(&spelling)};
}

/* The length of the quote that starts a text, or 0. */
static size_t quote_length(dcl_text text)
{
    char first = dcl_text_at(text, 0);
    return first == '"' || first == '\''
               ? 1
               : dcl_curly_quote_length(text, dcl_text_find_utf8(text).bytes);
}

static size_t closing_quote_length(dcl_text text)
{
    enum { IN_UTF8 = 3 };
    if (text.length >= IN_UTF8 &&
        quote_length(dcl_text_from(text, text.length - IN_UTF8)) == IN_UTF8)
        return IN_UTF8;
    return text.length ? quote_length(dcl_text_from(text, text.length - 1)) : 0;
}

dcl_edit dcl_reference_respell(dcl_arena *arena, const dcl_database *database,
                               const dcl_reference *reference, dcl_text name)
{
    dcl_edit edit = respell(arena, database, reference, name);
    const dcl_field *field = dcl_reference_field(database, reference);
    dcl_location value = dcl_field_location(database, field), rest = value;
    rest.span.start = edit.location.span.end;
    size_t closing = closing_quote_length(dcl_location_text(rest));
    dcl_text old = dcl_location_text(edit.location), after = dcl_location_text(rest);
    /* In `"name,1"` the quote that closes the value must go with the one that opens the name. */
    if (reference->form != DCL_FORM_TERM || reference->part.start > 0 || closing == 0 ||
        quote_length(old) == 0 || quote_length(name) > 0 || closing_quote_length(old) > 0)
        return edit;
    dcl_buffer spelling = {0};
    dcl_buffer_add(arena, &spelling, edit.replacement);
    dcl_buffer_add(arena, &spelling, dcl_text_slice(after, 0, after.length - closing));
    return (dcl_edit){value, dcl_buffer_text(&spelling)};
}

/* A name in dice with its prefix and quotes; empty if only those part it from a neighbour. */
static dcl_text quoted_term(const dcl_field *field, dcl_span name)
{
    dcl_text value = dcl_field_value(field);
    size_t start = name.start, end = name.end;
    while (value.bytes[start] != '"')
        start--;
    end += dcl_text_find(dcl_text_from(value, end), '"');
    end += end < value.length;
    dcl_text before = dcl_text_trim_end(dcl_text_slice(value, 0, start));
    dcl_text after = dcl_text_trim_start(dcl_text_from(value, end));
    bool has_neighbour = dcl_dice_is_in_name(dcl_text_at(before, before.length - 1)) ||
                         dcl_dice_is_in_name(dcl_text_at(after, 0));
    return dcl_text_slice(value, start, has_neighbour ? start : end);
}

/* The same as respelling, except that quotes in dice go when the name no longer needs them. */
static dcl_edit rename_reference(dcl_arena *arena, const dcl_use *use, dcl_text name)
{
    const dcl_reference *reference = use->reference;
    const dcl_field *field = dcl_reference_field(use->database, reference);
    dcl_text term = reference->form == DCL_FORM_QUOTED_DICE && !needs_quotes_in_dice(name)
                        ? quoted_term(field, reference->part)
                        : DCL_TEXT("");
    if (term.length == 0)
        return respell(arena, use->database, reference, name);
    dcl_buffer spelling = {0};
    dcl_buffer_add(arena, &spelling, dice_prefix(reference->kind));
    dcl_buffer_add(arena, &spelling, name);
    return (dcl_edit){dcl_field_place(use->database, field, term), dcl_buffer_text(&spelling)};
}

#define SAVE_AS_ANSI                                                                               \
    "; first save it with the encoding ANSI (in Notepad: File > Save As > Encoding)"

const char *dcl_encoding_obstacle(const dcl_design *design, dcl_text old_name, dcl_location *where)
{
    dcl_location found = dcl_find_name_in_other_encoding(design, old_name);
    if (!found.document)
        return NULL;
    *where = found;
    return dcl_text_is_utf16(found.document->source.content)
               ? "this file is saved as UTF-16 (\"Unicode\"), so the old name in it would be "
                 "missed" SAVE_AS_ANSI
               : "this file is saved as UTF-8, so the old name in it would be missed" SAVE_AS_ANSI;
}

static const char *mixing_obstacle(dcl_location place, dcl_text new_name)
{
    const dcl_document *file = dcl_location_in_file(place).document;
    if (dcl_text_is_ascii(new_name) || !dcl_has_foreign_lines(file))
        return NULL;
    return file->utf8 ? "this file is not saved as UTF-8, as the design is, so the new name would "
                        "mix two encodings in it; first save it as UTF-8"
                      : "this file is saved as UTF-8, so the new name would mix two encodings in "
                        "it" SAVE_AS_ANSI;
}

const char *dcl_new_name_obstacle(dcl_design *design, const dcl_uses *uses, dcl_text name,
                                  dcl_location *where)
{
    const dcl_use *use = dcl_uses_first(uses, name);
    while (use && !use->record)
        use = dcl_uses_next(uses, use);
    if (use)
        *where = dcl_use_location(use);
    const dcl_document *saved = design->files[uses->kind].saved;
    if (!use && saved && dcl_table_has(&saved->saved.table, name))
        return "that name is already taken, but only in the .dat file; if the text is the newer, "
               "import it in the editor and save first";
    if (use || dcl_design_look_up(design, uses->kind, name) == DCL_FOUND)
        return "that name is already taken";
    return dcl_name_obstacle(name);
}

const char *dcl_use_obstacle(const dcl_use *use, dcl_text name)
{
    const char *obstacle = NULL;
    if (use->reference)
        obstacle = dcl_reference_obstacle(use->database, use->reference, name);
    else if (use->literal)
        obstacle = dcl_script_string_obstacle(&use->literal->source, name);
    return obstacle ? obstacle : mixing_obstacle(dcl_use_location(use), name);
}

const char *dcl_rename_obstacle(dcl_design *design, const dcl_uses *uses, dcl_text old_name,
                                dcl_text new_name, dcl_location *where)
{
    if (dcl_game_looks_up(uses->kind, old_name))
        return "the game itself looks for that exact name, so it would stop working";
    const char *obstacle = dcl_new_name_obstacle(design, uses, new_name, where);
    if (!obstacle)
        obstacle = dcl_encoding_obstacle(design, old_name, where);
    for (const dcl_use *use = dcl_uses_first(uses, old_name); use && !obstacle;
         use = dcl_uses_next(uses, use)) {
        obstacle = dcl_use_obstacle(use, new_name);
        if (obstacle)
            *where = dcl_use_location(use);
    }
    return obstacle;
}

dcl_edit dcl_use_respell(dcl_arena *arena, const dcl_use *use, dcl_text name)
{
    if (use->reference)
        return rename_reference(arena, use, name);
    dcl_buffer spelling = {0};
    if (use->literal)
        dcl_buffer_add(arena, &spelling,
                       dcl_script_string_spelling(arena, &use->literal->source, name));
    else if (use->database->kind == DCL_KIND_SPECIAL_ABILITY)
        dcl_buffer_add(arena, &spelling, name);
    else
        dcl_buffer_add(arena, &spelling, escaped(arena, name));
    return (dcl_edit){dcl_use_location(use), dcl_buffer_text(&spelling)};
}

void dcl_rename_edits(dcl_arena *arena, const dcl_uses *uses, dcl_text old_name, dcl_text new_name,
                      dcl_edit_list *edits)
{
    for (const dcl_use *use = dcl_uses_first(uses, old_name); use; use = dcl_uses_next(uses, use)) {
        dcl_edit edit = dcl_use_respell(arena, use, new_name);
        DCL_PUSH(arena, *edits, edit);
    }
}

bool dcl_rename_misses(dcl_design *design, dcl_kind kind, dcl_kind from)
{
    if (from == DCL_KIND_NONE)
        return kind != DCL_KIND_ABILITY && design->files[from].is_unreadable;
    if (!dcl_kind_may_use(from, kind) || !dcl_design_has(design, from))
        return false;
    if (design->files[from].is_unreadable)
        return true;
    /* dcl_encoding_obstacle() looks inside UTF-16. */
    const dcl_document *text = dcl_design_source(design, from);
    return text ? !dcl_design_names(design, from) && !dcl_text_is_utf16(text->source.content)
                : !dcl_design_trusted(design, from);
}
