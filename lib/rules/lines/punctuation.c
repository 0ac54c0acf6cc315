/* Wrong punctuation, which is the cause of whatever else is wrong with its line. */
#include "rules/lines/lines.h"

#include "model/parts.h"
#include "rules/report.h"
#include "syntax/quotes.h"

static bool holds_dice(const dcl_key *key)
{
    return key->type == DCL_VALUE_DICE || key->type == DCL_VALUE_EFFECT;
}

static bool is_rejected(dcl_check *check, const dcl_field *field)
{
    return dcl_design_rejects(check->design, check->scratch, check->database, field);
}

static bool is_term_edge(char c)
{
    return c == '\0' || c == ',';
}

/* Those around a whole name or number. Inside a name or a message they may well be meant. */
static dcl_quotes misplaced_quotes(const dcl_check *check, const dcl_field *field)
{
    const dcl_database *database = check->database;
    if (!database->document->has_unusual_bytes || dcl_field_is_inert(field) ||
        field->fault == DCL_FAULT_REMARK)
        return (dcl_quotes){0};
    const dcl_key *key = dcl_field_key(database, field);
    dcl_text value = dcl_field_value(field);
    if (key->type == DCL_VALUE_SPECIAL_ABILITY)
        value = dcl_split(key, value).terms[0];
    bool is_free = key->type == DCL_VALUE_FREE || key->type == DCL_VALUE_SCRIPT ||
                   (database->kind == DCL_KIND_SPECIAL_ABILITY && key->use != DCL_USE_NAME);
    /* UTF-8 in a design that has another code page is a finding already. */
    if (is_free || (!check->design->utf8 && dcl_text_find_utf8(value).bytes))
        return (dcl_quotes){0};

    dcl_quotes quotes = dcl_find_curly_quotes(value, check->design->utf8);
    if (quotes.opening.length == 0 || holds_dice(key))
        return quotes;
    size_t start = dcl_text_offset(value, quotes.opening);
    size_t end = dcl_text_offset(value, quotes.closing) + quotes.closing.length;
    bool is_whole =
        is_term_edge(dcl_text_at(value, start - 1)) && is_term_edge(dcl_text_at(value, end));
    bool is_message = key->type == DCL_VALUE_ATTACK && end == value.length &&
                      !dcl_field_next_reference(database, field, NULL);
    return is_whole && !is_message ? quotes : (dcl_quotes){0};
}

static void report_quotes(dcl_check *check, dcl_rule_id rule, const dcl_field *field,
                          dcl_quotes quotes)
{
    const dcl_database *database = check->database;
    const dcl_key *key = dcl_field_key(database, field);
    bool keeps_quotes = holds_dice(key) && dcl_text_has(quotes.inside, '_');
    dcl_text mark = keeps_quotes ? DCL_TEXT("\"") : DCL_TEXT("");
    dcl_edit edits[] = {{dcl_field_place(database, field, quotes.opening), mark},
                        {dcl_field_place(database, field, quotes.closing), mark}};
    dcl_location place = edits[0].location;
    place.span.end = edits[1].location.span.end;

    const char *effect = is_rejected(check, field)  ? "the editor rejects the line"
                         : holds_dice(key)          ? "the editor misreads the dice"
                         : key->use == DCL_USE_NAME ? "they stay in the name"
                         : dcl_key_has_name(key)
                             ? "they stay in the name, which then does not match"
                             : "they stay in the value";
    const char *cure = keeps_quotes ? "use the keyboard's plain `\"`" : "delete the quotes";
    dcl_finding *finding = dcl_report(
        check, rule, place,
        "these are a word processor's curly quotes, so %s\n%s, and edit the file in Notepad",
        effect, cure);
    dcl_offer_edits(check, finding, DCL_UNSAFE, cure, edits, DCL_COUNT(edits));
}

static bool is_stop(char c)
{
    return c == '.' || c == ';';
}

/* Takes one part off `rest`, and notes the stop that ends it, if one does. */
static dcl_text take_part(dcl_check *check, const dcl_field *field, dcl_text *rest,
                          dcl_edit_list *stops)
{
    size_t end = 0;
    while (end < rest->length && rest->bytes[end] != ',' && !is_stop(rest->bytes[end]))
        end++;
    dcl_text part = dcl_text_slice(*rest, 0, end);
    if (is_stop(dcl_text_at(*rest, end)))
        DCL_PUSH(
            check->scratch, *stops,
            (dcl_edit){dcl_field_place(check->database, field, dcl_text_slice(*rest, end, end + 1)),
                       DCL_TEXT(",")});
    *rest = dcl_text_from(*rest, end + (end < rest->length));
    return part;
}

/* How many of its terms can tell a stop from a comma; -1 if the value may well hold stops. */
static int telling_terms(const dcl_key *key)
{
    if (key->type == DCL_VALUE_ATTACK)
        return 3;
    const char *shape = key->shape ? key->shape : "";
    return key->slots > 0 || strchr(shape, '#') ? (int)strlen(shape) : -1;
}

static bool fits(dcl_check *check, const dcl_key *key, size_t index, dcl_text part)
{
    bool is_number = dcl_is_plain_number(dcl_text_trim_start(part));
    if (dcl_key_term(key, index) == DCL_KIND_NONE || is_number)
        return part.length > 0 && is_number == dcl_text_has(DCL_TEXT("0#"), key->shape[index]);
    return dcl_text_among(part, dcl_standard_abilities, false) ||
           dcl_design_look_up(check->design, dcl_key_term(key, index), part) != DCL_MISSING;
}

/* The stops which, as commas, would give the value just the form that its key needs. */
static dcl_edit_list misplaced_stops(dcl_check *check, const dcl_field *field)
{
    dcl_edit_list stops = {0}, none = {0};
    dcl_text rest = dcl_field_value(field);
    if (dcl_field_is_inert(field) || (!dcl_text_has(rest, '.') && !dcl_text_has(rest, ';')))
        return none;
    const dcl_key *key = dcl_field_key(check->database, field);
    int terms = telling_terms(key);
    if (terms < 0)
        return none;
    for (size_t i = 0; i < (size_t)terms; i++)
        if (!fits(check, key, i, take_part(check, field, &rest, &stops)))
            return none;
    if (key->slots == 0)
        return rest.length == 0 || key->type == DCL_VALUE_ATTACK ? stops : none;

    uint32_t among_words = stops.count, count = 0;
    bool has_commas = dcl_text_has(rest, ',');
    for (; rest.length > 0; count++)
        if (!dcl_is_plain_number(dcl_text_trim_start(take_part(check, field, &rest, &stops))))
            return none;
    /* Otherwise `19.5` is more likely a fraction. */
    uint32_t among_numbers = stops.count - among_words;
    return count > 0 &&
                   (among_numbers == 0 || count == key->slots || (among_numbers > 1 && !has_commas))
               ? stops
               : none;
}

static void report_stops(dcl_check *check, dcl_rule_id rule, const dcl_field *field,
                         const dcl_edit_list *stops)
{
    dcl_location first = stops->items[0].location;
    const char *name = dcl_location_text(first).bytes[0] == '.' ? "full stop" : "semicolon";
    const char *cure = stops->count > 1 ? "write commas" : "write a comma";
    dcl_finding *finding =
        dcl_report(check, rule, first, "%s, so %s\n%s instead",
                   stops->count > 1 ? dcl_phrase(check, "%ss stand where commas belong", name)
                                    : dcl_phrase(check, "a %s stands where a comma belongs", name),
                   is_rejected(check, field) ? "the editor rejects the line"
                                             : "the line does not work as written",
                   cure);
    dcl_offer_edits(check, finding, DCL_UNSAFE, cure, stops->items, stops->count);
}

bool dcl_is_mispunctuated(dcl_check *check, const dcl_field *field)
{
    return misplaced_quotes(check, field).opening.length > 0 ||
           misplaced_stops(check, field).count > 0;
}

bool dcl_report_punctuation(dcl_check *check, dcl_rule_id rule, const dcl_field *field)
{
    dcl_quotes quotes = misplaced_quotes(check, field);
    if (quotes.opening.length > 0) {
        report_quotes(check, rule, field, quotes);
        return true;
    }
    dcl_edit_list stops = misplaced_stops(check, field);
    if (stops.count > 0)
        report_stops(check, rule, field, &stops);
    return stops.count > 0;
}

bool dcl_blame_punctuation(dcl_check *check, dcl_rule_id rule, const dcl_field *field)
{
    return field->fault == DCL_FAULT_NONE ? dcl_report_punctuation(check, rule, field)
                                          : dcl_is_mispunctuated(check, field);
}

/* A name that is missing has its own finding, and one that is found is spelt as it must be. */
static bool is_left_to_references(dcl_check *check, const dcl_field *field)
{
    const dcl_database *database = check->database;
    DCL_EACH_REFERENCE (reference, database, field) {
        dcl_presence presence = dcl_design_look_up(check->design, reference->kind,
                                                   dcl_reference_text(database, reference));
        if (presence == DCL_FOUND
                ? !dcl_is_ascii(dcl_reference_text(database, reference).bytes[0])
                : presence == DCL_MISSING && reference->kind != DCL_KIND_SPECIAL_ABILITY)
            return true;
    }
    return dcl_field_key(database, field)->flags & DCL_KEY_CLASS_RULE;
}

void dcl_check_quotes(dcl_check *check, const dcl_file_record *record)
{
    const dcl_database *database = check->database;
    if (!database->document->has_unusual_bytes || dcl_file_record_is_scaffolding(record))
        return;
    DCL_EACH_FIELD (field, database, record) {
        dcl_quotes quotes = misplaced_quotes(check, field);
        if (quotes.opening.length > 0 && field->fault == DCL_FAULT_NONE &&
            !is_left_to_references(check, field))
            report_quotes(check, DCL_RULE_VALUE_MISREAD, field, quotes);
    }
}
