/* Records that the editor drops or loses, and the way in to the checks on a whole record. */
#include "rules/lines/lines.h"

#include "rules/report.h"
#include "syntax/line.h"

static const char *subject(dcl_check *check, const dcl_file_record *record)
{
    const char *noun = dcl_kind_noun(check->database->kind);
    if (record->name.length == 0)
        return dcl_phrase(check, "this %s", noun);
    return DCL_OWN_RECORD;
}

static void report_damaged_begin(dcl_check *check, const dcl_file_record *record)
{
    dcl_location line = dcl_database_line(check->database, record->first_line);
    dcl_text text = dcl_location_text(line);
    const char *line_break = "";
    const char *cause = dcl_phrase(check, "`%s` is not `\\(BEGIN)`", dcl_show(check, text));
    if (dcl_line_classify(text) == DCL_LINE_END) {
        cause = "`\\(BEGIN)` is on the same line as `\\(END)`";
        line.span.start += (uint32_t)dcl_text_search(text, DCL_BEGIN);
        line_break = dcl_document_newline(line.document);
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
                                      cause, subject(check, record));
    dcl_offer(check, finding, DCL_UNSAFE, "write `\\(BEGIN)`", line,
              dcl_text_of(dcl_phrase(check, "%s%s", line_break,
                                     dcl_mend_delimiter(check, line, DCL_BEGIN).bytes)));
}

static void report_missing_begin(dcl_check *check, const dcl_file_record *record)
{
    dcl_location line = dcl_database_line(check->database, record->first_line);
    if (record->name.length == 0) {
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
                   subject(check, record));
    dcl_offer(check, finding, DCL_UNSAFE, "add `\\(BEGIN)`", dcl_location_start(line),
              dcl_text_of(dcl_phrase(check, "\\(BEGIN)%s", dcl_document_newline(line.document))));
}

static bool has_inert_field(const dcl_database *database, const dcl_file_record *record)
{
    DCL_EACH_FIELD (field, database, record)
        if (dcl_field_is_inert(field))
            return true;
    return false;
}

static void report_nameless(dcl_check *check, const dcl_file_record *record)
{
    const dcl_database *database = check->database;
    bool has_values = record->has_begin;
    DCL_EACH_FIELD (field, database, record)
        has_values |= !dcl_field_is_inert(field);
    if (!has_values || dcl_file_record_attempts(database, record, DCL_USE_NAME) ||
        (database->kind == DCL_KIND_SPECIAL_ABILITY && has_inert_field(database, record)))
        return;

    bool is_blank = record->name_field != DCL_NONE;
    uint32_t line = is_blank ? database->fields.items[record->name_field].line : record->first_line;
    const char *advice = is_blank ? "write a name after the `=`" : "add a line `name = ...`";
    if (!is_blank && database->kind == DCL_KIND_SPECIAL_ABILITY)
        advice = "add a line `name = ...`, with `name` in small letters";
    else if (!is_blank && !record->has_begin)
        advice = "move the line down, inside the record that it belongs to";
    else if (record->field_count == 0)
        advice = "add a line `name = ...`, or delete the empty record";
    dcl_report(check, DCL_RULE_MISSING_NAME, dcl_database_line(database, line),
               "%s has no name, so the editor drops it%s\n%s", subject(check, record),
               database->kind == DCL_KIND_SPECIAL_ABILITY && record->field_count > is_blank
                   ? " and adds its entries to the next one"
                   : "",
               advice);
}

static void report_duplicate(dcl_check *check, const dcl_file_record *record)
{
    const dcl_database *database = check->database;
    bool last_wins = database->kind == DCL_KIND_SPECIAL_ABILITY;
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_DUPLICATE_NAME, dcl_file_record_name_location(database, record),
        "this is a second %s named `" DCL_OWN_NAME "`, and the editor %s\ngive one of them another "
        "name, or delete it",
        dcl_kind_noun(database->kind),
        last_wins ? "keeps this last one and drops the earlier"
                  : "keeps the first and drops this one");
    dcl_relate(finding,
               dcl_file_record_name_location(database, &database->records.items[record->namesake]),
               last_wins ? "the one that is dropped" : "the one that is kept");
}

dcl_location dcl_swallowed_end(const dcl_database *database, const dcl_file_record *record)
{
    dcl_text line =
        dcl_text_trim(dcl_location_text(dcl_database_line(database, record->last_line)));
    if (record->has_end || line.length <= DCL_END.length ||
        !dcl_text_ends_any_case(line, DCL_END) || dcl_line_classify(line) != DCL_LINE_CONTENT ||
        dcl_field_is_inert(dcl_file_record_field(database, record, record->field_count - 1)))
        return (dcl_location){0};
    return dcl_document_place(database->document,
                              dcl_text_from(line, line.length - DCL_END.length));
}

/* Adding another `\(END)` would take away the only sign of that. */
static void report_swallowed_end(dcl_check *check, const dcl_field *field, dcl_location end)
{
    dcl_finding *finding = dcl_report(
        check, field->rejected ? DCL_RULE_BAD_VALUE : DCL_RULE_VALUE_MISREAD, end,
        "the line break before `\\(END)` is missing, so the editor %s\npress Enter before it",
        field->rejected ? "rejects the line" : "takes it as part of the value");
    dcl_offer(check, finding, DCL_UNSAFE, "give `\\(END)` a line of its own",
              dcl_location_start(end), dcl_text_of(dcl_document_newline(end.document)));
}

static void check_end(dcl_check *check, const dcl_file_record *record)
{
    const dcl_database *database = check->database;
    if (record->has_end || (record->fate == DCL_FATE_NAMELESS && !record->has_begin) ||
        record->field_count == 0)
        return;
    /* A damaged `\(END)` has its own finding, and after a bad entry nothing more is read. */
    const dcl_field *last = dcl_file_record_field(database, record, record->field_count - 1);
    if (dcl_field_is_inert(last) &&
        (database->kind == DCL_KIND_SPECIAL_ABILITY ||
         dcl_line_meant_delimiter(dcl_field_value(last)) == DCL_LINE_END))
        return;
    dcl_location swallowed = dcl_swallowed_end(database, record);
    if (swallowed.document) {
        report_swallowed_end(check, last, swallowed);
        return;
    }
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_MISSING_END, dcl_database_line(database, record->first_line),
        "%s has no `\\(END)`, which does the import no harm\nadd one after its last line",
        subject(check, record));
    bool ends_lost_line = dcl_is_lost_last_line(database, record->last_line);
    dcl_offer_line(check, finding, ends_lost_line ? DCL_UNSAFE : DCL_SAFE, record->last_line,
                   "\\(END)");
}

void dcl_check_record(dcl_check *check, const dcl_file_record *record)
{
    const dcl_database *database = check->database;
    if (record->fate == DCL_FATE_LOST) {
        if (dcl_check_lost_at_seam(check, record))
            return;
        if (record->has_begin)
            report_damaged_begin(check, record);
        else
            report_missing_begin(check, record);
        return;
    }
    if (record->fate == DCL_FATE_NAMELESS)
        report_nameless(check, record);
    if (record->namesake != DCL_NONE)
        report_duplicate(check, record);
    if (record->fate == DCL_FATE_SURPLUS && !dcl_file_record_is_scaffolding(record))
        dcl_report(check, DCL_RULE_TOO_MANY_RECORDS,
                   dcl_file_record_name_location(database, record),
                   "the editor keeps only the first %u records of this database, so it drops %s\n"
                   "delete it, or one above it",
                   (unsigned)dcl_database_record_limit(database), subject(check, record));
    check_end(check, record);
    dcl_check_repeats(check, record);
    dcl_check_blanks(check, record);
}
