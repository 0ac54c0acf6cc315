/* Entries of the special-ability file that the editor rejects, and what each was meant to be. */
#include "rules/lines/lines.h"

#include "rules/scripts/scripts.h"
#include "syntax/entry.h"
#include "syntax/line.h"

#define DISCARDS ", so the editor discards the rest of this special ability\n"
#define LOST_DASH "this line of a script does not start with `-`"
#define ADD_DASH "start the line with `-`"

static void report_bad_key(dcl_check *check, const dcl_field *field, dcl_location line)
{
    dcl_text key = dcl_location_text(dcl_field_key_location(check->database, field));
    char closing = dcl_entry_closing_bracket(key);
    if (dcl_is_rest_of_script(check, dcl_database_record_at(check->database, field->line), field))
        dcl_offer(check, dcl_report(check, DCL_RULE_UNKNOWN_KEY, line, LOST_DASH DISCARDS ADD_DASH),
                  DCL_UNSAFE, ADD_DASH, dcl_location_start(line), DCL_TEXT("-"));
    else if (!closing)
        dcl_report(
            check, DCL_RULE_UNKNOWN_KEY, line,
            "there is nothing before the `=`" DISCARDS
            "write a key there, or start the line with `-` if it goes on from the one above");
    else
        dcl_report(check, DCL_RULE_UNKNOWN_KEY, line,
                   "`%s` is not a name between `%c` and `%c`" DISCARDS
                   "write it as `%cname%c = ...`",
                   dcl_show(check, key), key.bytes[0], closing, key.bytes[0], closing);
}

static void report_no_equals(dcl_check *check, const dcl_field *field, dcl_location line)
{
    dcl_text text = dcl_location_text(line), trimmed = dcl_text_trim(text);
    dcl_location mended = line; /* at first, the indent */
    mended.span.end = line.span.start + (uint32_t)dcl_text_offset(text, trimmed);
    const dcl_file_record *record = dcl_database_record_at(check->database, field->line);
    bool is_continued = field->length > text.length;

    const char *cause = "there is no `=` in this entry";
    const char *cure =
        "write it as `key = value`, or start it with `-` if it goes on from the line above";
    const char *replacement = NULL;
    bool is_a_note = false; /* the fix makes the editor pass over the line, and joins nothing */
    if (trimmed.length == 0) {
        cause =
            is_continued ? "an empty line breaks this script off" : "this line holds only blanks";
        cure = is_continued ? "put a `-` on the empty line" : "delete the blanks";
        replacement = is_continued ? "-" : "";
        is_a_note = !is_continued;
    } else if (dcl_text_starts(trimmed, DCL_TEXT("//"))) {
        cause = "`//` does not start a comment inside a special ability";
        cure = is_continued ? "start the line with `-`, to make it a comment of the script"
                            : "start the line with two backslashes instead";
        replacement = is_continued ? "-//" : "\\\\";
        mended.span.end += 2;
        is_a_note = !is_continued;
    } else if (dcl_text_starts(trimmed, DCL_ENTRY_COMMENT)) {
        cause = "this comment is indented";
        cure = "move its two backslashes to the very start of the line";
        replacement = "";
        is_a_note = !is_continued;
    } else if (dcl_line_meant_delimiter(text) != DCL_LINE_CONTENT) {
        replacement = dcl_line_meant_delimiter(text) == DCL_LINE_END ? "\\(END)" : "\\(BEGIN)";
        cause = dcl_phrase(check, "`%s` is not exactly `%s`", dcl_show(check, text), replacement);
        cure = "write it in capitals at the very start of the line";
        mended = line;
        replacement = dcl_mend_delimiter(check, line, dcl_text_of(replacement)).bytes;
    } else if (text.bytes[0] == '-') {
        cause = "this line continues nothing, because a comment or `\\(BEGIN)` stands above it";
        cure = "move the comment out of the script, or begin the script with `[name] =`";
    } else if (trimmed.bytes[0] == '-') {
        cause = "the `-` that continues a script is indented";
        cure = "move it to the very start of the line";
        replacement = "";
    } else if (dcl_text_is_invisible(trimmed, 0)) {
        cause = dcl_phrase(check, "there is an invisible %s here",
                           dcl_invisible_name(check, trimmed.bytes[0]));
        cure = "delete it";
    } else if (dcl_is_rest_of_script(check, record, field)) {
        cause = LOST_DASH;
        cure = ADD_DASH;
        replacement = "-";
        mended = dcl_location_start(line);
    }
    dcl_finding *finding =
        dcl_report(check, DCL_RULE_MISSING_EQUALS, line, "%s" DISCARDS "%s", cause, cure);
    /* Joining the line to a name above would change that name. */
    bool joins_above = dcl_text_at(trimmed, 0) == '-' || (replacement && replacement[0] == '-');
    if (joins_above && (field == dcl_file_record_field(check->database, record, 0) ||
                        field[-1].use == DCL_USE_NAME))
        replacement = NULL;
    dcl_safety safety = is_a_note ? dcl_safety_of_reading_on(check->database, field) : DCL_UNSAFE;
    if (replacement)
        dcl_offer(check, finding, safety, cure, mended, dcl_text_of(replacement));
}

void dcl_check_entry_fault(dcl_check *check, const dcl_field *field)
{
    dcl_location line = dcl_database_line(check->database, field->line);
    if (field->fault == DCL_FAULT_BAD_ENTRY_KEY)
        report_bad_key(check, field, line);
    else if (field->fault == DCL_FAULT_NO_EQUALS)
        report_no_equals(check, field, line);
}
