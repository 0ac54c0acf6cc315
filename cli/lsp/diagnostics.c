#include "lsp/diagnostics.h"

#include "lsp/message.h"

/* Editors slow to a crawl over many more, and VS Code shows no more. */
enum { MOST_DIAGNOSTICS = 1000 };

static json_t *diagnostic_new(json_t *range, dcl_severity severity, json_t *message)
{
    notice_type type = severity == DCL_SEVERITY_ERROR     ? NOTICE_ERROR
                       : severity == DCL_SEVERITY_WARNING ? NOTICE_WARNING
                                                          : NOTICE_INFORMATION;
    return json_pack("{sosissso}", "range", range, "severity", type, "source", "dclint", "message",
                     message);
}

json_t *diagnostic_of(design *loaded, const dcl_finding *finding)
{
    text_map *map = design_map(loaded, design_file_at(loaded, finding->location.document));
    json_t *diagnostic =
        diagnostic_new(text_map_range(map, finding->location.span), finding->severity,
                       design_string(loaded, text_of(finding->message)));
    json_object_set_new(diagnostic, "code", json_string(finding->rule->id));
    if (finding->related.document)
        json_object_set_new(diagnostic, "relatedInformation",
                            json_pack("[{soso}]", "location",
                                      design_location(loaded, finding->related), "message",
                                      design_string(loaded, text_of(finding->related_label))));
    return diagnostic;
}

static void add_at_top(json_t *diagnostics, dcl_severity severity, const char *pattern, ...)
    PRINTF(3, 4);

static void add_at_top(json_t *diagnostics, dcl_severity severity, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    char *message = vformat(pattern, arguments);
    va_end(arguments);
    json_t *top = json_pack("{sisi}", "line", 0, "character", 0);
    json_t *range = json_pack("{sOso}", "start", top, "end", top);
    json_array_append_new(diagnostics, diagnostic_new(range, severity, json_path(message)));
    free(message);
}

void diagnostics_add_findings(json_t *diagnostics, design *loaded, const buffer *open)
{
    const design_file *file = design_file_of(loaded, open);
    const dcl_document *document = file ? design_document(loaded, file) : NULL;
    size_t count = 0;
    /* The gravest go first, so that a flood of notes cannot crowd out an error. */
    size_t room[DCL_SEVERITY_ERROR + 1] = {0}, left = MOST_DIAGNOSTICS;
    for (size_t i = 0; i < loaded->findings.count; i++)
        if (loaded->findings.items[i]->location.document == document)
            room[loaded->findings.items[i]->severity]++;
    for (size_t severity = DCL_SEVERITY_ERROR; severity > DCL_SEVERITY_OFF; severity--) {
        count += room[severity];
        room[severity] = room[severity] < left ? room[severity] : left;
        left -= room[severity];
    }

    for (size_t i = 0; i < loaded->findings.count; i++) {
        const dcl_finding *finding = loaded->findings.items[i];
        if (finding->location.document == document && room[finding->severity] > 0) {
            room[finding->severity]--;
            json_array_append_new(diagnostics, diagnostic_of(loaded, finding));
        }
    }
    if (count > MOST_DIAGNOSTICS)
        add_at_top(diagnostics, DCL_SEVERITY_NOTE,
                   "only %d of this file's %zu findings are shown; mend some to see the rest",
                   MOST_DIAGNOSTICS, count);
}

void diagnostics_add_troubles(json_t *diagnostics, const design *loaded, const buffer *open)
{
    const design_file *held = design_file_of(loaded, open);
    if (!held || !held->file.is_reported)
        return;
    const settings *current = &loaded->current;
    const char *config_failure =
        current->read_failure ? current->read_failure : current->rule_failure;
    if (config_failure)
        add_at_top(diagnostics, DCL_SEVERITY_ERROR,
                   "%s; until that is mended, dclint uses its standard settings", config_failure);
    if (current->baseline_failure)
        add_at_top(diagnostics, DCL_SEVERITY_ERROR, "%s; until then, every finding is shown",
                   current->baseline_failure);

    const design_file *broken = loaded->broken_fragment[held->file.kind];
    if (held->file.failure)
        add_at_top(diagnostics, DCL_SEVERITY_ERROR, "dclint cannot check this file: %s",
                   held->file.failure);
    else if (broken)
        add_at_top(diagnostics, DCL_SEVERITY_ERROR,
                   "dclint cannot check this database without its fragment %s: %s",
                   broken->file.path, broken->file.failure);
    else if (loaded->check_failure)
        add_at_top(diagnostics, DCL_SEVERITY_ERROR, "dclint cannot check this design: %s",
                   loaded->check_failure);
}

void diagnostics_show_skipped_files(design *loaded, FILE *output)
{
    for (size_t i = 0; loaded->result && i < loaded->files.count; i++) {
        design_file *held = loaded->files.items[i];
        if (!held->file.failure || held->open || held->is_excused ||
            !dcl_result_skipped(loaded->result, held->file.kind))
            continue;
        char *notice = project_skip_notice(&held->file);
        message_show(output, NOTICE_WARNING, "dclint %s", notice);
        free(notice);
        held->is_excused = true;
    }
}
