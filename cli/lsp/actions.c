/* Code actions: a finding's own fix, every safe fix at once, and comments that silence. */
#include <ctype.h>
#include <dclint/editing.h>

#include "lsp/diagnostics.h"
#include "lsp/edits.h"
#include "lsp/request.h"

/* More would not fit in a menu. */
enum { MOST_FINDINGS = 50 };

/* Kinds nest: a client that asks for `source` wants `source.fixAll` too. */
static bool is_wanted(const request *asked, const char *kind)
{
    const json_t *only = json_at(asked->params, "context.only");
    for (size_t i = 0; i < json_array_size(only); i++) {
        const char *wanted = json_string_value(json_array_get(only, i));
        if (wanted && starts_with(text_of(kind), wanted) && strchr(".", kind[strlen(wanted)]))
            return true;
    }
    return json_array_size(only) == 0;
}

/* Takes over the title and the edit. Without an edit it adds nothing, and gives NULL. */
static json_t *add_action(json_t *actions, const char *kind, char *title, json_t *edit)
{
    title[0] = (char)toupper((unsigned char)title[0]);
    json_t *action =
        edit ? json_pack("{sossso}", "title", json_path(title), "kind", kind, "edit", edit) : NULL;
    json_array_append_new(actions, action);
    free(title);
    return action;
}

static json_t *add_quick_fix(const request *asked, json_t *actions, const dcl_finding *finding,
                             char *title, json_t *edit)
{
    json_t *action = add_action(actions, "quickfix", title, edit);
    json_object_set_new(action, "diagnostics",
                        json_pack("[o]", diagnostic_of(asked->home, finding)));
    return action;
}

static void add_fix(const request *asked, json_t *actions, const dcl_finding *finding)
{
    const dcl_fix *fix = finding->fix;
    json_t *action =
        add_quick_fix(asked, actions, finding,
                      encoding_decode_string(&asked->home->current.opened.page, fix->title),
                      workspace_edit_of(asked->home, fix->edits, fix->edit_count));
    json_object_set_new(action, "isPreferred", json_boolean(fix->safe));
}

static bool has_title(const json_t *actions, const char *title)
{
    for (size_t i = 0; i < json_array_size(actions); i++)
        if (equal_any_case(json_string_value(json_at(json_array_get(actions, i), "title")), title))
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
            add_quick_fix(asked, actions, finding, copy_string(comment->title),
                          workspace_edit_of(asked->home, comment->edits, comment->edit_count));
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

static bool is_line_start(dcl_text text, size_t at)
{
    return at == 0 || text.bytes[at - 1] == '\n';
}

/* The one edit, of whole lines, that turns the request's file into `after`. */
static dcl_edit difference(const request *asked, dcl_text after)
{
    dcl_text before = asked->map->bytes;
    size_t hidden = asked->map->hidden;
    /* The editor keeps its hidden mark whether or not a fix removed it. */
    size_t kept = starts_with(after, asked->file->stored.mark) ? hidden : 0;
    before = (dcl_text){before.bytes + hidden, before.length - hidden};
    after = (dcl_text){after.bytes + kept, after.length - kept};

    size_t shorter = before.length < after.length ? before.length : after.length;
    size_t head = 0, tail = 0;
    while (head < shorter && before.bytes[head] == after.bytes[head])
        head++;
    while (!is_line_start(before, head))
        head--;
    while (tail < shorter - head &&
           before.bytes[before.length - 1 - tail] == after.bytes[after.length - 1 - tail])
        tail++;
    while (tail > 0 && !is_line_start(before, before.length - tail))
        tail--;
    dcl_span replaced = {(uint32_t)(hidden + head), (uint32_t)(hidden + before.length - tail)};
    return (dcl_edit){{.span = replaced}, {after.bytes + head, after.length - tail - head}};
}

/* What `dclint --fix` would do to this file, or NULL. The design's findings do not outlive it. */
static json_t *fix_all(request *asked)
{
    json_t *edit = NULL;
    size_t fixed = 0;
    if (dcl_linter_fix(asked->linter, false, &fixed) == DCL_OK) {
        const dcl_document *document = design_document(asked->home, asked->file);
        dcl_edit change = difference(asked, dcl_document_source(document)->content);
        change.location.document = document;
        if (!same_text(request_text(asked, change.location.span), change.replacement))
            edit = workspace_edit_of(asked->home, &change, 1);
    }
    design_restore(asked->home);
    return edit;
}

static void add_fix_all(request *asked, json_t *actions, bool is_quick_fix)
{
    static const char title[] = "Apply every safe fix in this file";
    static const char kind[] = "source.fixAll.dclint";
    /* A menu that lists all kinds together should not list this twice. */
    bool is_source = is_wanted(asked, kind);
    if (is_source || is_quick_fix)
        add_action(actions, is_source ? kind : "quickfix", copy_string(title), fix_all(asked));
}

json_t *answer_code_action(request *asked)
{
    const dcl_finding *chosen[MOST_FINDINGS];
    size_t count = 0, safe_fixes = 0;
    bool wants_quick_fixes = is_wanted(asked, "quickfix");
    for (size_t i = 0; i < asked->home->findings.count; i++) {
        const dcl_finding *finding = asked->home->findings.items[i];
        if (finding->location.document != asked->document)
            continue;
        safe_fixes += finding->fix && finding->fix->safe;
        if (wants_quick_fixes && count < MOST_FINDINGS &&
            is_asked_about(asked, finding->location.span))
            chosen[count++] = finding;
    }

    json_t *actions = json_array();
    for (size_t i = 0; i < count; i++)
        if (chosen[i]->fix)
            add_fix(asked, actions, chosen[i]);
    bool has_fix = json_array_size(actions) > 0;
    for (size_t i = 0; i < count; i++)
        add_suppressions(asked, actions, chosen[i]);
    if (safe_fixes > 0)
        add_fix_all(asked, actions, has_fix && safe_fixes > 1);
    return actions;
}
