/* Words of explanation that stand after a value, as they do all through the tutorial's examples. */
#include "rules/lines/lines.h"

#include "base/words.h"
#include "rules/report.h"

/* Where the first run of `needed` words in small letters starts, or the text's length. */
static size_t find_small_words(dcl_text text, unsigned needed)
{
    size_t start = text.length;
    unsigned run = 0;
    for (dcl_text rest = text; rest.length > 0 && run < needed;) {
        dcl_text word = dcl_text_take(&rest, ' ');
        if (word.length == 0)
            continue;
        run = dcl_is_lower(word.bytes[0]) ? run + 1 : 0;
        if (run == 1)
            start = dcl_text_offset(text, word);
    }
    return run == needed ? start : text.length;
}

dcl_text dcl_find_prose(dcl_text value)
{
    enum { WORDS_OF_PROSE = 3 };
    dcl_text after_first = dcl_text_from(value, dcl_text_find(value, ' '));
    return dcl_text_from(after_first, find_small_words(after_first, WORDS_OF_PROSE));
}

bool dcl_is_prose(dcl_text text)
{
    text = dcl_text_trim(text);
    text = dcl_text_from(text, dcl_text_at(text, 0) == '(');
    return dcl_is_letter(dcl_text_at(text, 0)) && dcl_is_letter(dcl_text_at(text, 1));
}

void dcl_offer_remark_move(dcl_check *check, dcl_finding *finding, const dcl_field *field,
                           dcl_text remark)
{
    const dcl_database *database = check->database;
    dcl_location line = dcl_database_line(database, field->line);
    dcl_text value = dcl_field_value(field);
    dcl_text kept = dcl_text_trim_end(dcl_text_slice(value, 0, dcl_text_offset(value, remark)));
    dcl_location cut = dcl_field_place(database, field, dcl_text_from(value, kept.length));
    cut.span.end = line.span.end;
    while (dcl_text_has(DCL_TEXT("/#; \t"), dcl_text_at(remark, 0)))
        remark = dcl_text_from(remark, 1);

    dcl_buffer comment = {0};
    dcl_buffer_add(check->scratch, &comment,
                   database->kind == DCL_KIND_SPECIAL_ABILITY ? DCL_TEXT("\\\\ ")
                                                              : DCL_TEXT("// "));
    dcl_buffer_add(check->scratch, &comment,
                   dcl_location_text(dcl_field_place(database, field, remark)));
    dcl_buffer_add(check->scratch, &comment, dcl_text_of(dcl_document_newline(line.document)));
    dcl_edit edits[] = {{dcl_location_start(line), dcl_buffer_text(&comment)}, {cut, DCL_TEXT("")}};
    /* Above line 1, or inside an entry, a new line would do harm. */
    if (field->line > 0 && cut.span.start <= cut.span.end)
        dcl_offer_edits(check, finding, DCL_UNSAFE, "move the words to a comment line above", edits,
                        DCL_COUNT(edits));
}

bool dcl_is_explained_name(dcl_text value, dcl_text name)
{
    return name.length > 0 && dcl_text_at(value, name.length) == ' ' &&
           dcl_text_starts(value, name) && dcl_find_prose(value).length > 0;
}

/* Prose after numbers, a fixed word or a name used elsewhere shows how the class was written. */
static bool has_certain_prose(const dcl_database *database, const dcl_class *class)
{
    const dcl_field *hit_dice = class->hit_dice_baseclass;
    if (hit_dice && dcl_text_at(dcl_field_value(hit_dice), 0) == '*' &&
        !dcl_field_is_broken(hit_dice) && dcl_find_prose(dcl_field_value(hit_dice)).length > 0)
        return true;
    for (uint32_t i = 0; class->bonus_count > 0 && i < class->baseclasses.count; i++)
        if (dcl_is_explained_name(class->baseclasses.items[i].name,
                                  class->bonuses[0].bonus.baseclass))
            return true;
    DCL_EACH_FIELD (field, database, class->record)
        if ((field->fault == DCL_FAULT_BAD_SLOT || field->fault == DCL_FAULT_BAD_DICE) &&
            dcl_find_prose(dcl_field_value(field)).length > 0)
            return true;
    return false;
}

/*
 * A name or a special ability may hold any words, so there prose is reported only in a class that
 * is known to have some, and only on lines that no other rule has spoken of.
 */
void dcl_check_pasted_prose(dcl_check *check, const dcl_class *class, uint32_t first)
{
    const dcl_database *database = check->database;
    const dcl_file_record *record = class->record;
    if (!has_certain_prose(database, class))
        return;

    bool *is_reported = DCL_NEW(check->scratch, bool, record->last_line - record->first_line + 1);
    for (uint32_t i = first; i < check->findings.count; i++) {
        const dcl_finding *finding = check->findings.items[i];
        uint32_t line = dcl_database_line_at(database, finding->location);
        is_reported[line - record->first_line] |=
            line != database->fields.items[record->name_field].line &&
            finding->severity > DCL_SEVERITY_NOTE;
    }
    DCL_EACH_FIELD (field, database, record) {
        dcl_text value = dcl_field_value(field), prose = dcl_find_prose(value);
        if (!dcl_holds_explanation(prose) || field->fault != DCL_FAULT_NONE ||
            is_reported[field->line - record->first_line])
            continue;
        dcl_finding *finding = dcl_report(
            check, DCL_RULE_TRAILING_COMMENT, dcl_field_place(database, field, prose),
            "these words look like an explanation, but the editor takes them as part of the %s\n"
            "delete them, or move them to a line of their own that starts with `//`",
            field->use == DCL_USE_NAME ? "name" : "value");
        if (dcl_is_explanation(prose))
            dcl_offer_remark_move(check, finding, field, prose);
    }
}
