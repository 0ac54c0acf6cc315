/* Lines that the editor cannot take as `key = value`, and what each was meant to be. */
#include "rules/lines/lines.h"

#include "syntax/line.h"

typedef struct {
    dcl_check *check;
    const dcl_field *field;
    dcl_rule_id rule;
    dcl_location place; /* the line without its outer blanks */
    dcl_text text;
} bad_line;

static bool report_comment(const bad_line *line)
{
    dcl_check *check = line->check;
    dcl_location indent = dcl_field_location(check->database, line->field);
    indent.span.end = line->place.span.start;
    if (dcl_text_starts(line->text, DCL_TEXT("//"))) {
        dcl_finding *finding = dcl_report(check, line->rule, line->place,
                                          "this comment is indented" DCL_REJECTED
                                          "move its `//` to the very start of the line");
        dcl_offer(check, finding, DCL_SAFE, "remove the indent", indent, DCL_TEXT(""));
        return true;
    }
    char mark = dcl_text_at(line->text, 0);
    if (mark != '#' && mark != ';' && mark != '/' && mark != '\'')
        return false;
    dcl_finding *finding = dcl_report(check, line->rule, line->place,
                                      "`%c` does not start a comment here" DCL_REJECTED
                                      "put `//` at the very start of the line",
                                      mark);
    dcl_offer(check, finding, DCL_UNSAFE, "make it a comment", indent, DCL_TEXT("// "));
    return true;
}

/* Only at the very edge of its record does mending a delimiter leave the same records. */
static bool is_at_edge(const bad_line *line, dcl_line_type delimiter)
{
    uint32_t number = line->field->line;
    const dcl_file_record *record = dcl_database_record_at(line->check->database, number);
    return delimiter == DCL_LINE_BEGIN ? !record->has_begin && number == record->first_line
                                       : !record->has_end && number == record->last_line;
}

static bool report_delimiter(const bad_line *line)
{
    dcl_check *check = line->check;
    const dcl_database *database = check->database;
    dcl_line_type meant = dcl_line_meant_delimiter(line->text);
    if (meant == DCL_LINE_CONTENT)
        return false;
    dcl_text delimiter = meant == DCL_LINE_BEGIN ? DCL_BEGIN : DCL_END;
    dcl_location whole = dcl_field_location(database, line->field);
    bool is_indented = dcl_text_equal_any_case(line->text, delimiter);
    dcl_finding *finding =
        dcl_report(check, line->rule, line->place,
                   "%s, so the editor rejects the line and does not %s a record here\nwrite "
                   "exactly `%s` at the very start of the line",
                   is_indented ? dcl_phrase(check, "`%s` is indented", delimiter.bytes)
                               : dcl_phrase(check, "`%s` is not `%s`", dcl_show(check, line->text),
                                            delimiter.bytes),
                   meant == DCL_LINE_BEGIN ? "begin" : "end", delimiter.bytes);

    dcl_offer(check, finding, is_indented && is_at_edge(line, meant) ? DCL_SAFE : DCL_UNSAFE,
              dcl_phrase(check, "write `%s`", delimiter.bytes), whole,
              dcl_mend_delimiter(check, whole, delimiter));
    return true;
}

static dcl_safety safety_of_deleting(const bad_line *line, dcl_text culprit)
{
    dcl_check *check = line->check;
    size_t start = dcl_text_offset(line->text, culprit);
    dcl_buffer rest = {0};
    dcl_buffer_add(check->scratch, &rest, dcl_text_slice(line->text, 0, start));
    dcl_buffer_add(check->scratch, &rest, dcl_text_from(line->text, start + culprit.length));
    dcl_text mended = dcl_text_trim(dcl_buffer_text(&rest));

    dcl_line_type type = dcl_line_classify(mended);
    if (type == DCL_LINE_BLANK || type == DCL_LINE_COMMENT)
        return DCL_SAFE;
    if (type != DCL_LINE_CONTENT)
        return is_at_edge(line, type) ? DCL_SAFE : DCL_UNSAFE;
    dcl_pair pair = dcl_line_split(mended);
    const dcl_key *key = dcl_field_meant_key(check->database, line->field);
    bool is_plain = key && dcl_key_is_strict(key) && !pair.has_escapes &&
                    dcl_key_find_written(check->database->table, pair.key, 0) == line->field->key;
    return is_plain ? dcl_safety_of_setting(check->database, line->field, pair.value) : DCL_UNSAFE;
}

/* Looks at the edges of the key, which is all of a line that has no `=`. */
static bool report_invisible(const bad_line *line)
{
    dcl_text key = dcl_line_split(line->text).key;
    dcl_text culprit = dcl_text_invisible_edge(key);
    const char *name = "byte-order mark (from saving as UTF-8)";
    if (dcl_text_starts(key, DCL_BYTE_ORDER_MARK))
        culprit = dcl_text_slice(key, 0, DCL_BYTE_ORDER_MARK.length);
    else if (culprit.length > 0)
        name = dcl_invisible_name(line->check, culprit.bytes[0]);
    else
        return false;
    dcl_location place = dcl_field_place(line->check->database, line->field, culprit);
    dcl_finding *finding =
        dcl_report(line->check, line->rule, place,
                   "there is an invisible %s here" DCL_REJECTED "delete it", name);
    dcl_offer(line->check, finding, safety_of_deleting(line, culprit), "delete it", place,
              DCL_TEXT(""));
    return true;
}

bool dcl_is_wrapped_list(const dcl_database *database, const dcl_field *field)
{
    if (field->fault != DCL_FAULT_NO_EQUALS || field == database->fields.items ||
        field[-1].line + 1 != field->line || dcl_field_is_broken(&field[-1]) ||
        dcl_field_key(database, &field[-1])->slots < 2)
        return false;
    for (uint32_t i = 0; i < field->length; i++)
        if (!dcl_text_has(DCL_TEXT("0123456789-, \t"), field->bytes[i]))
            return false;
    return true;
}

static bool report_wrapped_list(const bad_line *line)
{
    dcl_check *check = line->check;
    if (!dcl_is_wrapped_list(check->database, line->field))
        return false;
    dcl_finding *finding = dcl_report(check, line->rule, line->place,
                                      "a list cannot go on to a second line" DCL_REJECTED
                                      "move these numbers up to the end of the line above");
    dcl_location gap = dcl_location_end(dcl_field_location(check->database, &line->field[-1]));
    gap.span.end = line->place.span.start;
    dcl_text above = dcl_field_value(&line->field[-1]);
    bool has_comma = dcl_text_at(above, above.length - 1) == ',' || line->text.bytes[0] == ',';
    dcl_offer(check, finding, DCL_UNSAFE, "join the lines", gap,
              has_comma || above.length == 0 ? DCL_TEXT("") : DCL_TEXT(","));
    return true;
}

static void report_no_equals(const bad_line *line)
{
    dcl_check *check = line->check;
    const dcl_key *key = dcl_field_meant_key(check->database, line->field);
    if (!key) {
        dcl_report(check, line->rule, line->place,
                   "there is no `=` in this line" DCL_REJECTED
                   "write it as `key = value`; if it is a note, put `//` at the very start; if it "
                   "belongs to the line above, join them");
        return;
    }
    dcl_pair meant = dcl_key_split_meant(key, line->text);
    const char *name = dcl_phrase(check, "%s%s", key->info.name,
                                  dcl_show(check, dcl_text_from(meant.key, key->length)));
    dcl_finding *finding = dcl_report(check, line->rule, line->place,
                                      "there is no `=` after `%s`" DCL_REJECTED "write `%s = %s`",
                                      name, name, dcl_show(check, meant.value));
    dcl_location gap = line->place;
    gap.span.start += (uint32_t)meant.key.length;
    gap.span.end -= (uint32_t)meant.value.length;
    dcl_offer(check, finding, DCL_UNSAFE, "add `=`", gap, DCL_TEXT(" = "));
}

static const char *list_of_keys(dcl_check *check)
{
    enum { MOST_LISTED = 10 };
    const dcl_key_table *table = check->database->table;
    if (table->count > MOST_LISTED)
        return "check its spelling against another record";
    const char *names[MOST_LISTED + 1] = {0};
    for (size_t i = 0; i < table->count; i++)
        names[i] = table->keys[i].info.name;
    return dcl_phrase(check, "use one of %s", dcl_list_words(check, names));
}

static void report_unknown_key(const bad_line *line)
{
    dcl_check *check = line->check;
    const dcl_database *database = check->database;
    dcl_location place = dcl_field_key_location(database, line->field);
    dcl_text written = dcl_location_text(place);
    const dcl_key *key = dcl_field_meant_key(database, line->field);
    const char *problem = dcl_phrase(check, "`%s` is not a key of the %s database",
                                     dcl_show(check, written), dcl_kind_noun(database->kind));
    if (!key) {
        dcl_report(check, line->rule, place,
                   "%s" DCL_REJECTED "%s, or put `//` in front to make it a note", problem,
                   list_of_keys(check));
        return;
    }

    /* A number after the key decides which effect a script is for, so it must survive. */
    size_t digits = written.length;
    while (digits > 0 && dcl_is_digit(written.bytes[digits - 1]))
        digits--;
    dcl_text number = dcl_text_from(written, digits);
    bool keeps_number = number.length > 0 && number.bytes[0] != '0' &&
                        !dcl_is_digit(key->info.name[key->length - 1]);
    const char *meant = keeps_number
                            ? dcl_phrase(check, "%s %s", key->info.name, dcl_show(check, number))
                            : key->info.name;
    bool is_spacing = dcl_near_distance(written, dcl_text_of(meant)) == 0;
    dcl_finding *finding =
        dcl_report(check, line->rule, place, "%s" DCL_REJECTED "write `%s`%s", problem, meant,
                   is_spacing ? ", with exactly that spacing" : "");
    dcl_offer_text(check, finding, place, meant);
}

static void report_bad_escape(const bad_line *line)
{
    dcl_location backslash = line->place;
    backslash.span.start = backslash.span.end - 1;
    dcl_finding *finding =
        dcl_report(line->check, DCL_RULE_BAD_ESCAPE, backslash,
                   "the line ends in a backslash, so the editor drops it without even logging "
                   "it\ndelete the backslash (a value cannot go on to the next line), or write two "
                   "for a real one");
    dcl_offer(line->check, finding, DCL_UNSAFE, "delete the backslash", backslash, DCL_TEXT(""));
}

void dcl_check_line_fault(dcl_check *check, const dcl_field *field)
{
    bool has_equals = field->fault != DCL_FAULT_NO_EQUALS;
    bad_line line = {.check = check,
                     .field = field,
                     .rule = has_equals ? DCL_RULE_UNKNOWN_KEY : DCL_RULE_MISSING_EQUALS,
                     .text = dcl_text_trim(dcl_field_value(field))};
    line.place = dcl_field_place(check->database, field, line.text);
    if (report_invisible(&line) || report_delimiter(&line) || report_comment(&line) ||
        report_wrapped_list(&line))
        return;
    if (field->fault == DCL_FAULT_BAD_ESCAPE)
        report_bad_escape(&line);
    else if (has_equals)
        report_unknown_key(&line);
    else
        report_no_equals(&line);
}
