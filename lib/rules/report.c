#include "rules/report.h"

#include "findings/fingerprint.h"
#include "findings/in_level.h"
#include "model/seam.h"
#include "rules/directives.h"
#include "syntax/kind.h"
#include "syntax/line.h"

const char *dcl_show(dcl_check *check, dcl_text text)
{
    return dcl_text_show(check->scratch, text);
}

const char *dcl_phrase(dcl_check *check, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *phrase = dcl_arena_vformat(check->scratch, format, arguments);
    va_end(arguments);
    return phrase;
}

const char *dcl_list_words(dcl_check *check, const char *const *words)
{
    const char *list = "";
    for (; *words; words++)
        list = dcl_list_with(check->scratch, list, dcl_phrase(check, "`%s`", *words));
    return list;
}

const char *dcl_invisible_name(dcl_check *check, char byte)
{
    if (byte == '\xA0')
        return "no-break space (often pasted from a web page)";
    if (byte == '\x1A')
        return "Ctrl-Z character (an old end-of-file mark)";
    return dcl_phrase(check, "control character (code %d)", byte);
}

bool dcl_is_group_on(const dcl_check *check, const char *group)
{
    for (dcl_rule_id rule = 0; rule < DCL_RULE_COUNT; rule++)
        if (dcl_is_on(check, rule) && strcmp(dcl_rule_at(rule)->group, group) == 0)
            return true;
    return false;
}

void dcl_skip(dcl_check *check, dcl_rule_id rule, dcl_kind wanted)
{
    check->undecided[rule] = true;
    check->skipped[wanted] |= dcl_is_on(check, rule);
}

/* The editor sees only the start of such a line, so the NUL is all there is to say about it. */
static bool is_on_line_with_nul(dcl_location location)
{
    return location.document->has_nul &&
           dcl_text_has(dcl_location_text(dcl_location_whole_line(location)), '\0');
}

static void count_omission(dcl_check *check, dcl_rule_id rule)
{
    const dcl_rule *described = dcl_rule_at(rule);
    uint32_t i = 0;
    while (i < check->omissions.count && check->omissions.items[i].rule != described)
        i++;
    if (i == check->omissions.count)
        DCL_PUSH(check->arena, check->omissions,
                 (dcl_omission){described, check->settings->severities[rule], 0});
    check->omissions.items[i].count++;
}

/* What a baseline knows a line by is the part of it that the finding's own file holds. */
static dcl_text line_in_file(const dcl_check *check, uint32_t line, dcl_location location)
{
    dcl_location text = dcl_database_line(check->database, line);
    if (!text.document->pieces)
        return dcl_location_text(text);
    dcl_location place = dcl_location_in_file(location);
    uint32_t own = dcl_document_line_at(place.document, place.span.start);
    return dcl_location_text(
        (dcl_location){place.document, dcl_document_line(place.document, own + 1)});
}

/* The same for a record's name, whose line may run on into the next fragment. */
static dcl_text name_in_file(const dcl_database *database, const dcl_file_record *record)
{
    if (!database->document->pieces || record->name_field == DCL_NONE)
        return record->name;
    dcl_location whole = dcl_field_location(database, &database->fields.items[record->name_field]);
    dcl_text own = dcl_location_text(dcl_location_in_file(whole));
    return own.length < dcl_location_text(whole).length ? own : record->name;
}

/* Nobody can look at a line of an export, so the record is the only way to find the place. */
static const char *words_for_export(dcl_check *check, const char *words, bool is_in_record)
{
    return dcl_phrase(
        check, "%s%s (first get text to edit: `dclint export FOLDER`)",
        is_in_record && !strchr(words, *DCL_OWN_RECORD) ? "in " DCL_OWN_RECORD ", " : "", words);
}

static bool is_silenced(dcl_check *check, dcl_rule_id rule, dcl_location location, uint32_t line)
{
    dcl_kind kind = check->database->kind;
    return (rule != DCL_RULE_NUL_BYTE && rule != DCL_RULE_BAD_HEADER &&
            is_on_line_with_nul(location)) ||
           dcl_directives_silence(dcl_directives_of(check, check->database), rule, line) ||
           (check->conflicts[kind].database == check->database && line != DCL_NONE &&
            check->conflicts[kind].holds_line[line] && rule != DCL_RULE_MERGE_CONFLICT);
}

/*
 * An export spells a value its own way, so the finding's words must stand for it. A script's text
 * is kept as it was written, and a line that the editor cannot read is in no export.
 */
static uint64_t identity_of(const dcl_check *check, const dcl_finding *finding,
                            const dcl_file_record *record, uint32_t line, const char *words)
{
    const dcl_database *database = check->database;
    const dcl_field *field = record ? dcl_database_field_before(database, line) : NULL;
    bool is_in_entry = field && database->kind == DCL_KIND_SPECIAL_ABILITY;
    if (!field || dcl_field_is_inert(field) || (field->line != line && !is_in_entry))
        return dcl_identity(finding, words, DCL_TEXT(""),
                            line_in_file(check, line, finding->location));
    if (is_in_entry || dcl_field_key(database, field)->type == DCL_VALUE_SCRIPT)
        return dcl_identity(finding, words,
                            dcl_location_text(dcl_field_key_location(database, field)),
                            dcl_location_text(finding->location));
    return dcl_identity(finding, words, DCL_TEXT(""),
                        field->rejected ? dcl_field_value(field) : DCL_TEXT(""));
}

/* The end of a fragment does not lie in the record that the next one begins on the same line. */
static const dcl_file_record *record_at(const dcl_database *database, dcl_location location,
                                        uint32_t line)
{
    const dcl_file_record *record = dcl_database_record_at(database, line);
    dcl_seam seam;
    if (!record || record->first_line < line || !record->has_begin || !location.document->pieces ||
        !dcl_seam_after(database, dcl_location_piece(location), &seam) ||
        seam.place.span.start != location.span.start ||
        dcl_line_classify(seam.before) == DCL_LINE_BEGIN)
        return record;
    return record > database->records.items && record[-1].last_line == line ? record - 1 : NULL;
}

static dcl_finding finding_in_database(dcl_check *check, dcl_rule_id rule, dcl_location location,
                                       uint32_t line, const char *words)
{
    const dcl_file_record *record = record_at(check->database, location, line);
    dcl_text name = record ? record->name : DCL_TEXT("");
    const char *own_words = words;
    if (check->caveat.words)
        words = dcl_phrase(check, "%s%s", words, check->caveat.words);
    if (dcl_is_in_export(location))
        words = words_for_export(check, words, record != NULL);
    /* In a file that is no database, a `name =` is there by chance. Baselines have it even so. */
    dcl_finding finding =
        dcl_finding_make(check->arena, dcl_rule_at(rule), location,
                         check->database->is_legible ? name : DCL_TEXT(""), words);
    dcl_text known_as = record ? name_in_file(check->database, record) : name;
    finding.fingerprint =
        dcl_fingerprint_line(&(dcl_finding){.rule = finding.rule, .record_name = known_as},
                             line_in_file(check, line, location));
    finding.identity = identity_of(check, &finding, record, line, own_words);
    return finding;
}

dcl_finding *dcl_report(dcl_check *check, dcl_rule_id rule, dcl_location location,
                        const char *format, ...)
{
    check->attempts++;
    if (!dcl_is_on(check, rule) || !dcl_location_is_reported(location))
        return NULL;
    bool is_in_level = location.document->level_file != NULL;
    uint32_t line = is_in_level ? DCL_NONE : dcl_database_line_at(check->database, location);
    if (!is_in_level && is_silenced(check, rule, location, line))
        return NULL;
    if (!dcl_limit_keeps(check->findings.count, check->kept[rule])) {
        count_omission(check, rule);
        return NULL;
    }
    check->kept[rule]++;

    va_list arguments;
    va_start(arguments, format);
    const char *words = dcl_arena_vformat(check->scratch, format, arguments);
    va_end(arguments);

    dcl_finding *finding = dcl_arena_raw(check->arena, 1, sizeof *finding);
    *finding = is_in_level ? dcl_finding_in_level(check->arena, check->scratch, dcl_rule_at(rule),
                                                  location, words)
                           : finding_in_database(check, rule, location, line, words);
    dcl_finding_set_severity(finding, check->settings->severities[rule]);
    DCL_PUSH(check->arena, check->findings, finding);
    return finding;
}

static dcl_text rule_and_line(dcl_arena *arena, const dcl_rule *rule, dcl_location place)
{
    const void *key[] = {rule, dcl_location_text(dcl_location_whole_line(place)).bytes};
    return dcl_arena_copy(arena, (dcl_text){(const char *)key, sizeof key});
}

dcl_finding *dcl_vreport_once(dcl_check *check, dcl_rule_id rule, dcl_location location,
                              const char *format, va_list arguments)
{
    check->attempts++;
    for (; check->findings_seen < check->findings.count; check->findings_seen++) {
        const dcl_finding *finding = check->findings.items[check->findings_seen];
        dcl_table_add(check->work, &check->said,
                      rule_and_line(check->work, finding->rule, finding->location), 0);
    }
    if (dcl_table_has(&check->said, rule_and_line(check->scratch, dcl_rule_at(rule), location)))
        return NULL;
    return dcl_report(check, rule, location, "%s",
                      dcl_arena_vformat(check->scratch, format, arguments));
}

void dcl_relate(dcl_finding *finding, dcl_location location, const char *label)
{
    if (!finding)
        return;
    finding->related = location;
    finding->related_label = label;
}

void dcl_stand_for(dcl_finding *finding, uint32_t count)
{
    if (!finding)
        return;
    finding->fingerprint += count - 1;
    finding->identity += count - 1;
}
