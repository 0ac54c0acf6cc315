/* Records that the editor drops, loses or merges. */
#include "model/number.h"
#include "rules/check.h"
#include "syntax/entry.h"
#include "syntax/line.h"

static const char *subject(dcl_check *check, const dcl_block *block)
{
    const char *noun = dcl_kind_noun(check->database->kind);
    if (block->name.length == 0)
        return dcl_phrase(check, "this %s", noun);
    return dcl_phrase(check, "the %s `%s`", noun, dcl_show(check, block->name));
}

static void report_damaged_begin(dcl_check *check, const dcl_block *block)
{
    dcl_location line = dcl_database_line(check->database, block->first_line);
    dcl_text text = dcl_location_text(line), mended = DCL_BEGIN;
    const char *newline = dcl_document_newline(line.document);
    const char *cause = dcl_phrase(check, "`%s` is not `\\(BEGIN)`", dcl_show(check, text));
    if (dcl_line_classify(text) == DCL_LINE_END) {
        cause = "`\\(BEGIN)` is on the same line as `\\(END)`";
        line.span.start += (uint32_t)dcl_text_search(text, DCL_BEGIN);
        mended = dcl_text_of(dcl_phrase(check, "%s\\(BEGIN)", newline));
    } else if (dcl_text_starts(text, DCL_BYTE_ORDER_MARK)) {
        cause = "an invisible byte-order mark (from saving as UTF-8) stands before `\\(BEGIN)`";
    } else if (dcl_line_classify(dcl_text_trim(text)) == DCL_LINE_BEGIN) {
        cause =
            dcl_is_blank(text.bytes[0])
                ? "`\\(BEGIN)` is indented"
                : "in this file `\\(BEGIN)` must be in capitals with nothing after it, not even "
                  "a space";
    }
    dcl_finding *finding = dcl_report(check, DCL_RULE_LOST_RECORD, line,
                                      "%s, so the editor skips %s and it is missing from the "
                                      "game\nwrite exactly `\\(BEGIN)` on a line of its own",
                                      cause, subject(check, block));
    dcl_offer(check, finding, DCL_UNSAFE, "write `\\(BEGIN)`", line, mended);
}

static void report_missing_begin(dcl_check *check, const dcl_block *block)
{
    dcl_location line = dcl_database_line(check->database, block->first_line);
    if (block->name.length == 0) {
        dcl_report(
            check, DCL_RULE_LOST_RECORD, line,
            "this line comes after `\\(END)`, where the editor skips everything\nmove it above "
            "the `\\(END)`, or start a new record with `\\(BEGIN)`");
        return;
    }
    dcl_finding *finding =
        dcl_report(check, DCL_RULE_LOST_RECORD, line,
                   "%s has no `\\(BEGIN)`, so the editor skips it and it is missing from the "
                   "game\nadd a `\\(BEGIN)` line above this one",
                   subject(check, block));
    dcl_offer(check, finding, DCL_UNSAFE, "add `\\(BEGIN)`", dcl_location_start(line),
              dcl_text_of(dcl_phrase(check, "\\(BEGIN)%s", dcl_document_newline(line.document))));
}

static bool has_inert_field(const dcl_database *database, const dcl_block *block)
{
    DCL_EACH_FIELD (field, database, block)
        if (dcl_field_is_inert(field))
            return true;
    return false;
}

static void report_nameless(dcl_check *check, const dcl_block *block)
{
    const dcl_database *database = check->database;
    bool has_values = block->has_begin;
    DCL_EACH_FIELD (field, database, block)
        has_values |= !dcl_field_is_inert(field);
    if (!has_values || dcl_block_attempts(database, block, DCL_USE_NAME) ||
        (database->kind == DCL_KIND_SPECIAL_ABILITY && has_inert_field(database, block)))
        return;

    bool is_blank = block->name_field != DCL_NONE;
    uint32_t line = is_blank ? database->fields.items[block->name_field].line : block->first_line;
    const char *advice = is_blank ? "write a name after the `=`" : "add a line `name = ...`";
    if (!is_blank && database->kind == DCL_KIND_SPECIAL_ABILITY)
        advice = "add a line `name = ...`, with `name` in small letters";
    else if (!is_blank && !block->has_begin)
        advice = "move the line down, inside the record that it belongs to";
    else if (block->field_count == 0)
        advice = "add a line `name = ...`, or delete the empty record";
    dcl_report(check, DCL_RULE_MISSING_NAME, dcl_database_line(database, line),
               "%s has no name, so the editor drops it\n%s", subject(check, block), advice);
}

static void report_duplicate(dcl_check *check, const dcl_block *block)
{
    const dcl_database *database = check->database;
    bool last_wins = database->kind == DCL_KIND_SPECIAL_ABILITY;
    dcl_finding *finding =
        dcl_report(check, DCL_RULE_DUPLICATE_NAME, dcl_block_name_location(database, block),
                   "this is a second %s named `%s`, and the editor %s\ngive one of them another "
                   "name, or delete it",
                   dcl_kind_noun(database->kind), dcl_show(check, block->name),
                   last_wins ? "keeps this last one and drops the earlier"
                             : "keeps the first and drops this one");
    dcl_relate(finding, dcl_block_name_location(database, &database->blocks.items[block->namesake]),
               last_wins ? "the one that is dropped" : "the one that is kept");
}

static void check_end(dcl_check *check, const dcl_block *block)
{
    const dcl_database *database = check->database;
    if (block->has_end || (block->fate == DCL_FATE_NAMELESS && !block->has_begin) ||
        block->field_count == 0)
        return;
    /* A damaged `\(END)` has its own finding, and after a bad entry nothing more is read. */
    const dcl_field *last = dcl_block_field(database, block, block->field_count - 1);
    if (dcl_field_is_inert(last) &&
        (database->kind == DCL_KIND_SPECIAL_ABILITY ||
         dcl_line_meant_delimiter(dcl_field_value(last)) == DCL_LINE_END))
        return;
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_MISSING_END, dcl_database_line(database, block->first_line),
        "%s has no `\\(END)`, which does the import no harm\nadd one after its last line",
        subject(check, block));
    dcl_offer_line(check, finding, DCL_SAFE, block->last_line, "\\(END)");
}

static bool are_alike(dcl_arena *arena, const dcl_key *key, dcl_text a, dcl_text b)
{
    static const char *const yes[] = {"yes", "true", NULL};
    switch (key->type) {
    case DCL_VALUE_TEXT:
        return dcl_text_equal(dcl_text_unquote(a), dcl_text_unquote(b));
    case DCL_VALUE_INTEGER:
        return dcl_slot_take(&a, 0).value == dcl_slot_take(&b, 0).value;
    case DCL_VALUE_BOOLEAN:
        return !dcl_text_among(a, yes, true) == !dcl_text_among(b, yes, true);
    case DCL_VALUE_FLAGS:
    case DCL_VALUE_DAMAGE:
    case DCL_VALUE_DICE:
    case DCL_VALUE_LIST:
        return dcl_text_equal_any_case(dcl_text_squeeze(arena, a), dcl_text_squeeze(arena, b));
    default:
        return dcl_text_equal(a, b);
    }
}

static void report_repeat(dcl_check *check, const dcl_field *earlier, const dcl_field *field)
{
    const dcl_database *database = check->database;
    const dcl_key *key = dcl_field_key(database, field);
    if (are_alike(check->scratch, key, dcl_field_value(earlier), dcl_field_value(field)))
        return;
    dcl_location place = dcl_field_key_location(database, field);
    const char *old = dcl_show(check, dcl_field_value(earlier));
    dcl_finding *finding =
        key->use == DCL_USE_NAME
            ? dcl_report(
                  check, DCL_RULE_REPEATED_KEY, place,
                  "this is a second `name` in one record, so the editor merges everything "
                  "under it and `%s` is lost\nif a new record starts here, put `\\(END)` and "
                  "`\\(BEGIN)` above this line",
                  old)
            : dcl_report(check, DCL_RULE_REPEATED_KEY, place,
                         "`%s` is set again, so the editor keeps this %s and forgets `%s`\ndelete "
                         "the line that you do not want",
                         dcl_show(check, dcl_location_text(place)),
                         field->length ? "value" : "blank", old);
    dcl_relate(finding, dcl_field_location(database, earlier), "the earlier value");
}

/* The place of the last line that set the same thing as this one. */
static uint32_t *last_setting(dcl_check *check, const dcl_field *field, uint32_t *by_row,
                              dcl_table *by_text)
{
    const dcl_database *database = check->database;
    if (database->kind != DCL_KIND_SPECIAL_ABILITY)
        return &by_row[field->key - !!(dcl_field_key(database, field)->flags & DCL_KEY_SYNONYM)];
    dcl_text key = dcl_location_text(dcl_field_key_location(database, field));
    return dcl_table_place(check->scratch, by_text, dcl_entry_bare_key(key));
}

static void check_repeats(dcl_check *check, const dcl_block *block)
{
    const dcl_database *database = check->database;
    uint32_t by_row[DCL_MOST_KEYS];
    memset(by_row, 0xFF, database->table->count * sizeof by_row[0]);
    dcl_table by_text = {0};
    DCL_EACH_FIELD (field, database, block) {
        if (dcl_field_is_spoilt(field)) {
            /* What follows a damaged delimiter repeats only because of that. */
            if (block->is_merged &&
                dcl_line_meant_delimiter(dcl_field_value(field)) != DCL_LINE_CONTENT)
                return;
            continue;
        }
        bool is_name = field->use == DCL_USE_NAME;
        if ((dcl_field_key(database, field)->flags & DCL_KEY_REPEATS) ||
            (block->is_merged && !is_name) ||
            (field->length == 0 && (is_name || field->use == DCL_USE_STRENGTH_DICE)))
            continue;
        uint32_t *last = last_setting(check, field, by_row, &by_text);
        if (*last != DCL_NONE && database->fields.items[*last].length > 0)
            report_repeat(check, &database->fields.items[*last], field);
        *last = (uint32_t)(field - database->fields.items);
    }
}

void dcl_check_record(dcl_check *check, const dcl_block *block)
{
    const dcl_database *database = check->database;
    if (block->fate == DCL_FATE_LOST) {
        if (block->has_begin)
            report_damaged_begin(check, block);
        else
            report_missing_begin(check, block);
        return;
    }
    if (block->fate == DCL_FATE_NAMELESS)
        report_nameless(check, block);
    if (block->namesake != DCL_NONE)
        report_duplicate(check, block);
    if (block->fate == DCL_FATE_SURPLUS && !dcl_block_is_scaffolding(block))
        dcl_report(check, DCL_RULE_TOO_MANY_RECORDS, dcl_block_name_location(database, block),
                   "the editor keeps only the first %u records of this database, so it drops %s\n"
                   "delete it, or one above it",
                   (unsigned)dcl_database_record_limit(database), subject(check, block));
    check_end(check, block);
    check_repeats(check, block);
}
