#include "lsp/diagnostics.h"

/* Editors slow to a crawl over many more in a file, and VS Code shows no more. */
enum { MOST_DIAGNOSTICS = 1000 };

/* Each is a box for the user to dismiss. */
enum { MOST_MESSAGES = 3 };

static json_t *diagnostic_new(json_t *range, dcl_severity severity, char *message)
{
    message_type type = severity == DCL_SEVERITY_ERROR     ? MESSAGE_ERROR
                        : severity == DCL_SEVERITY_WARNING ? MESSAGE_WARNING
                                                           : MESSAGE_INFORMATION;
    json_t *diagnostic = json_pack("{sosissso}", "range", range, "severity", type, "source",
                                   "dclint", "message", json_path(message));
    free(message);
    return diagnostic;
}

json_t *diagnostic_of(design *loaded, const dcl_finding *finding)
{
    json_t *diagnostic = diagnostic_new(design_range(loaded, finding->location), finding->severity,
                                        copy_string(finding->message));
    json_object_set_new(diagnostic, "code", json_string(finding->rule->id));
    const dcl_document *related = finding->related.document;
    if (related && dcl_document_source(related)->role != DCL_ROLE_SAVED &&
        client_can(loaded->editor, "textDocument.publishDiagnostics.relatedInformation"))
        json_object_set_new(diagnostic, "relatedInformation",
                            json_pack("[{soso}]", "location",
                                      design_location(loaded, finding->related), "message",
                                      json_path(finding->related_label)));
    return diagnostic;
}

/* Takes over the message. */
static void add_at_top(json_t *diagnostics, dcl_severity severity, char *message)
{
    json_array_append_new(diagnostics, diagnostic_new(range_at_top(), severity, message));
}

/* Whether another check of the file, if any, has it too. `next` follows them down the file. */
static bool has_alike(const design_file *other, const dcl_finding *finding, size_t *next)
{
    for (size_t i = *next; other && i < other->findings.count; i++) {
        const dcl_finding *own = other->findings.items[i];
        if (own->location.span.start < finding->location.span.start)
            *next = i + 1;
        else if (own->location.span.start > finding->location.span.start)
            break;
        else if (own->rule == finding->rule)
            return true;
    }
    return false;
}

/* It leaves out those that `shown` has, which may be NULL. */
static void add_findings(json_t *diagnostics, design *loaded, const design_file *held,
                         const design_file *shown)
{
    /* The gravest go first, so that a flood of notes cannot crowd out an error. */
    size_t room[DCL_SEVERITY_ERROR + 1] = {0}, left = MOST_DIAGNOSTICS;
    for (size_t i = 0; i < held->findings.count; i++)
        room[held->findings.items[i]->severity]++;
    for (size_t severity = DCL_SEVERITY_ERROR; severity > DCL_SEVERITY_OFF; severity--) {
        room[severity] = room[severity] < left ? room[severity] : left;
        left -= room[severity];
    }

    for (size_t i = 0, next = 0; i < held->findings.count; i++) {
        const dcl_finding *finding = held->findings.items[i];
        if (room[finding->severity] > 0 && !has_alike(shown, finding, &next)) {
            room[finding->severity]--;
            json_array_append_new(diagnostics, diagnostic_of(loaded, finding));
        }
    }
    if (held->findings.count > MOST_DIAGNOSTICS)
        add_at_top(
            diagnostics, DCL_SEVERITY_NOTE,
            format("only %d of this file's %zu findings are shown; mend some to see the rest",
                   MOST_DIAGNOSTICS, held->findings.count));
}

/* The command needs such a notice for its exit status. Here a finding says the same in its place.
 */
static bool repeats_finding(const dcl_notice *notice)
{
    return notice->type == DCL_NOTICE_LIMIT && notice->path;
}

/* Whether a notice is about a file, or explains why an open one is not checked as it should be. */
static bool bears_on(const dcl_notice *notice, const design_file *held)
{
    if (notice->type == DCL_NOTICE_SKIPPED || repeats_finding(notice) || !held->file->is_reported)
        return false;
    if (same_string(notice->path, held->path))
        return true;
    if (notice->type == DCL_NOTICE_UNREADABLE)
        return held->open && notice->kind == held->file->kind;
    return held->open && (notice->type == DCL_NOTICE_SETTINGS ||
                          notice->type == DCL_NOTICE_BASELINE || !notice->path);
}

static char *words_of(const dcl_notice *notice)
{
    const char *until = notice->type == DCL_NOTICE_SETTINGS
                            ? "; until that is mended, dclint uses its standard settings"
                        : notice->type == DCL_NOTICE_BASELINE
                            ? "; until then, every finding is shown"
                            : "";
    return format("%s%s", notice->message, until);
}

static json_t *diagnostics_of(design *loaded, const design_file *held)
{
    json_t *diagnostics = json_array();
    for (size_t i = 0; i < loaded->outcome->notice_count; i++) {
        const dcl_notice *notice = loaded->outcome->notices[i];
        if (bears_on(notice, held))
            add_at_top(diagnostics, notice->is_failure ? DCL_SEVERITY_ERROR : DCL_SEVERITY_WARNING,
                       words_of(notice));
    }
    design *alone = held->open ? held->open->alone : NULL;
    const design_file *by_itself = alone ? design_file_of(alone, held->open) : NULL;
    add_findings(diagnostics, loaded, held, by_itself);
    if (by_itself)
        add_findings(diagnostics, alone, by_itself, NULL);
    return diagnostics;
}

void diagnostics_pass_on_touches(design *loaded)
{
    for (size_t i = 0; i < loaded->touched.count; i++) {
        const buffer *open = loaded->touched.items[i]->open;
        design_file *at_home =
            open && open->alone == loaded ? design_file_of(open->home, open) : NULL;
        if (at_home)
            design_touch(open->home, at_home);
    }
}

static bool is_in_sight(const design *loaded, const dcl_notice *notice)
{
    for (size_t i = 0; i < loaded->files.count; i++)
        if (loaded->files.items[i]->open && bears_on(notice, loaded->files.items[i]))
            return true;
    return false;
}

/* Takes over the words. They are not shown again while they stay true. */
static void show_once(const design *loaded, json_t *shown, char *words, bool is_known)
{
    if (!is_known && !json_object_get(loaded->shown_notices, words))
        message_show(loaded->editor->output, MESSAGE_WARNING, "dclint: %s", words);
    json_object_set_new_nocheck(shown, words, json_true());
    free(words);
}

static void show_new_notices(design *loaded)
{
    json_t *shown = json_object();
    if (loaded->failure)
        show_once(loaded, shown, format("cannot check this design: %s", loaded->failure), false);
    if (loaded->outcome->omission_count > 0)
        show_once(loaded, shown,
                  copy_string("this design has more findings than can be listed; mend the "
                              "commonest mistake to see the rest"),
                  false);
    for (size_t i = 0; i < loaded->outcome->notice_count && i < MOST_MESSAGES; i++) {
        const dcl_notice *notice = loaded->outcome->notices[i];
        show_once(loaded, shown, words_of(notice),
                  repeats_finding(notice) || is_in_sight(loaded, notice));
    }
    json_decref(loaded->shown_notices);
    loaded->shown_notices = shown;
}

/* A project of one file lends it the names of others, which are their own design's to report on. */
static bool speaks_for(const design *loaded, const design_file *held)
{
    if (held->open)
        return held->open->home == loaded;
    return held->published || dcl_project_is_whole(loaded->project);
}

static void publish_touched(design *loaded, bool only_owed)
{
    for (size_t i = 0; i < loaded->touched.count; i++) {
        design_file *held = loaded->touched.items[i];
        if (!held->is_touched || (only_owed && !held->is_owed))
            continue;
        held->is_touched = false;
        if (speaks_for(loaded, held))
            design_publish(loaded, held, diagnostics_of(loaded, held));
    }
}

void diagnostics_publish(design *loaded)
{
    /* The file that is being typed in does not wait for the others. */
    publish_touched(loaded, true);
    fflush(loaded->editor->output);
    publish_touched(loaded, false);
    loaded->touched.count = 0;
    if (loaded->has_new_notices)
        show_new_notices(loaded);
    loaded->has_new_notices = false;
}
