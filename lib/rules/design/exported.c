/* Findings in the export that stands in for a database with no text. */
#include "rules/design/design.h"

#include "findings/finding.h"
#include "rules/report.h"
#include "syntax/kind.h"

static bool edits_an_export(const dcl_fix *fix)
{
    for (size_t i = 0; i < fix->edit_count; i++)
        if (fix->edits[i].location.document->source.role == DCL_ROLE_SAVED)
            return true;
    return false;
}

/* Nobody can look at the line, so the record is the only way to find the place. */
static const char *record_phrase(dcl_check *check, const dcl_finding *finding, const char *problem)
{
    const dcl_database *database =
        dcl_design_database_of(check->design, finding->location.document);
    const dcl_file_record *record =
        dcl_database_record_at(database, dcl_database_line_at(database, finding->location));
    if (!record)
        return "";
    const char *phrase = dcl_phrase(check, "the %s `%s`", dcl_kind_noun(database->kind),
                                    dcl_show(check, record->name));
    return strstr(problem, phrase) ? "" : dcl_phrase(check, "in %s, ", phrase);
}

static void reword(dcl_check *check, dcl_finding *finding)
{
    const char *problem = dcl_phrase(check, "%.*s", (int)finding->problem_length, finding->message);
    const char *record = record_phrase(check, finding, problem);
    const char *stem = dcl_kind_describe(finding->location.document->source.kind)->stem;
    const char *words =
        dcl_phrase(check, "%s%s\n%s (first get text to edit: `dclint export %s.dat > %s.txt`)",
                   record, problem, finding->advice, stem, stem);
    dcl_finding_set_words(check->arena, finding, words);
}

void dcl_adapt_to_exports(dcl_check *check)
{
    for (uint32_t i = 0; i < check->findings.count; i++) {
        dcl_finding *finding = check->findings.items[i];
        bool is_in_export = finding->location.document->source.role == DCL_ROLE_SAVED;
        if (finding->fix && (is_in_export || edits_an_export(finding->fix)))
            finding->fix = NULL;
        if (is_in_export) {
            reword(check, finding);
            dcl_arena_reset(check->scratch);
        }
    }
}
