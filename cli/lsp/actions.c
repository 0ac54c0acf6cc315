/* Code actions: a finding's own fix, every safe fix at once, and comments that silence. */
#include <ctype.h>
#include <dclint/editing.h>

#include "host.h"
#include "lsp/diagnostics.h"
#include "lsp/edits.h"
#include "lsp/request.h"
#include "lsp/warnings.h"

/* More would not fit in a menu. */
enum { MOST_FINDINGS = 50 };

/* Kinds nest: a client that asks for `source` wants `source.fixAll` too. */
static bool is_wanted(const request *asked, const char *kind)
{
    const json_t *only = json_at(asked->params, "context.only");
    for (size_t i = 0; i < json_array_size(only); i++) {
        const char *wanted = json_string_value(json_array_get(only, i));
        if (wanted && dcl_text_starts(dcl_text_of(kind), dcl_text_of(wanted)) &&
            strchr(".", kind[strlen(wanted)]))
            return true;
    }
    return json_array_size(only) == 0;
}

typedef struct {
    const char *kind, *title;
    const dcl_plan *plan;
    const dcl_fix *fix;         /* NULL for a plan of many */
    const dcl_finding *finding; /* likewise */
} offer;

/* Takes over the edit and the warnings. The edit may be NULL. */
static json_t *command_of(const json_t *title, json_t *edit, json_t *warnings)
{
    return json_pack("{sOsss[{so*so}]}", "title", title, "command", FINISH_COMMAND, "arguments",
                     "edit", edit, "warnings", warnings);
}

static json_t *action_of(const request *asked, offer offered, const json_t *title, json_t *edit)
{
    json_t *action = json_pack("{sOssso}", "title", title, "kind", offered.kind, "edit", edit);
    if (offered.plan->notice_count > 0)
        json_object_set_new(action, "command", command_of(title, NULL, warnings_of(offered.plan)));
    if (!offered.finding)
        return action;
    json_object_set_new(action, "diagnostics",
                        json_pack("[o]", diagnostic_of(asked->home, offered.finding)));
    if (client_can(asked->editor, "textDocument.codeAction.isPreferredSupport"))
        json_object_set_new(action, "isPreferred", json_boolean(offered.fix->safe));
    return action;
}

static json_t *title_of(const char *words)
{
    char *capitalised = copy_string(words);
    capitalised[0] = (char)toupper((unsigned char)capitalised[0]);
    json_t *title = json_path(capitalised);
    free(capitalised);
    return title;
}

static void add_action(const request *asked, json_t *actions, offer offered)
{
    json_t *edit = workspace_edit_of(asked->home, offered.fix, offered.plan);
    if (!edit)
        return;
    json_t *title = title_of(offered.title);
    json_array_append_new(actions, client_takes_code_actions(asked->editor)
                                       ? action_of(asked, offered, title, edit)
                                       : command_of(title, edit, warnings_of(offered.plan)));
    json_decref(title);
}

/* The plan keeps a joined file in step with the fragment that is fixed. */
static void add_quick_fix(const request *asked, json_t *actions, const dcl_finding *finding,
                          const dcl_fix *fix)
{
    const dcl_plan *plan = NULL;
    dcl_fix offered = *fix;
    /* A comment that silences is never the preferred fix. */
    offered.safe &= fix == finding->fix;
    dcl_status status = host_preview(asked->home->project, &offered, &plan);
    if (status == DCL_OK)
        add_action(asked, actions, (offer){"quickfix", fix->title, plan, &offered, finding});
    else if (status == DCL_REFUSED &&
             client_can(asked->editor, "textDocument.codeAction.disabledSupport"))
        json_array_append_new(actions,
                              json_pack("{sosss{so}}", "title", title_of(fix->title), "kind",
                                        "quickfix", "disabled", "reason",
                                        json_path(dcl_workspace_error(asked->home->workspace))));
}

static bool has_title(const json_t *actions, const char *title)
{
    for (size_t i = 0; i < json_array_size(actions); i++)
        if (dcl_text_equal_any_case(
                dcl_text_of(json_string_value(json_at(json_array_get(actions, i), "title"))),
                dcl_text_of(title)))
            return true;
    return false;
}

static void add_suppressions(const request *asked, json_t *actions, const dcl_finding *finding)
{
    dcl_result *result = NULL;
    if (dcl_linter_suppress(asked->linter, finding, &result) != DCL_OK)
        return;
    const dcl_fix *comment = NULL;
    for (size_t i = 0; (comment = dcl_result_suppression(result, i)); i++)
        if (!has_title(actions, comment->title))
            add_quick_fix(asked, actions, finding, comment);
    dcl_result_free(result);
}

/* The whole line counts, so that nobody has to aim at one character. */
static bool is_asked_about(const request *asked, dcl_span span)
{
    uint32_t first = dcl_document_locate(asked->document, asked->span.start, DCL_UNIT_BYTE).line;
    uint32_t last = dcl_document_locate(asked->document, asked->span.end, DCL_UNIT_BYTE).line;
    return span.end >= dcl_document_line(asked->document, first).start &&
           span.start <= dcl_document_line(asked->document, last).end;
}

static bool is_in_file(void *path, const dcl_finding *finding)
{
    return strcmp(dcl_document_source(finding->location.document)->name, path) == 0;
}

/* What `dclint --fix` would do to this file. The design's findings do not outlive it. */
static void add_fix_all(request *asked, json_t *actions, bool is_quick_fix)
{
    static const char source[] = "source.fixAll.dclint";
    /* A menu that lists all kinds together should not list this twice. */
    offer offered = {.kind = is_wanted(asked, source) ? source : "quickfix",
                     .title = "apply every safe fix in this file"};
    if (offered.kind != source && !is_quick_fix)
        return;
    dcl_fix_choice choice = {
        .size = sizeof choice, .wants = is_in_file, .context = asked->file->path};
    if (dcl_project_fix(asked->home->project, &choice, &offered.plan) == DCL_OK)
        add_action(asked, actions, offered);
    dcl_project_revert(asked->home->project);
}

json_t *answer_code_action(request *asked)
{
    if (!client_takes_code_actions(asked->editor) &&
        !client_can(asked->editor, "workspace.applyEdit"))
        return json_array();
    const dcl_finding *chosen[MOST_FINDINGS];
    size_t count = 0, safe_fixes = 0;
    bool wants_quick_fixes = is_wanted(asked, "quickfix");
    for (size_t i = 0; i < asked->file->findings.count; i++) {
        const dcl_finding *finding = asked->file->findings.items[i];
        safe_fixes += finding->fix && finding->fix->safe;
        if (wants_quick_fixes && count < MOST_FINDINGS &&
            is_asked_about(asked, finding->location.span))
            chosen[count++] = finding;
    }

    json_t *actions = json_array();
    for (size_t i = 0; i < count; i++)
        if (chosen[i]->fix)
            add_quick_fix(asked, actions, chosen[i], chosen[i]->fix);
    bool has_fix = json_array_size(actions) > 0;
    for (size_t i = 0; i < count; i++)
        add_suppressions(asked, actions, chosen[i]);
    if (safe_fixes > 0)
        add_fix_all(asked, actions, has_fix && safe_fixes > 1);
    return actions;
}
