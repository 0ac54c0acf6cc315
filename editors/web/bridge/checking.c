/* Opening designs, and what a check finds in them. */
#include "bridge.h"

#include <stdlib.h>

/* The limit is for each rule, so that a flood of one mistake hides no other. */
enum { MOST_LISTED_OF_A_RULE = 1000 };

static json_t *rules_json(void)
{
    json_t *rules = json_array();
    const dcl_rule *rule = NULL;
    for (size_t i = 0; (rule = dcl_rule_at(i)); i++)
        append(rules,
               pack("{ss ss ss ss? ss?}", "id", rule->id, "summary", rule->summary, "explanation",
                    rule->explanation, "example", rule->example, "cure", rule->cure));
    return rules;
}

json_t *ask_about(page *self)
{
    (void)self;
    json_t *kinds = json_array();
    const dcl_kind_info *info = NULL;
    for (dcl_kind kind = DCL_KIND_CLASS; (info = dcl_kind_describe(kind)); kind++)
        append(kinds, pack("{ss ss ss ss}", "id", info->id, "noun", info->noun, "stem", info->stem,
                           "header", info->header));
    return pack("{ss so so}", "version", dcl_version(), "rules", rules_json(), "kinds", kinds);
}

json_t *ask_encoding(page *self)
{
    const char *name = NULL;
    dcl_status status = dcl_workspace_encoding(self->workspace, asked_string(self, "path"), &name);
    return workspace_did(self, status) ? pack("s", name) : NULL;
}

json_t *ask_kind_from_header(page *self)
{
    const dcl_kind_info *info = dcl_kind_describe(dcl_kind_from_header(self->payload));
    return pack("s?", info ? info->id : NULL);
}

json_t *ask_open(page *self)
{
    dcl_workspace_free(self->workspace);
    listing_fill(self->folder, self->question);
    dcl_files files = listing_as_files(self->folder);
    dcl_workspace_options options = {
        .size = sizeof options,
        .files = &files,
        .codec = &self->codec,
        .no_baseline = json_is_true(json_object_get(self->question, "noBaseline"))};
    self->workspace = dcl_workspace_new(&options);
    if (!self->workspace)
        abort();
    return json_null();
}

json_t *ask_set_file(page *self)
{
    const char *path = asked_string(self, "path");
    bool is_set =
        workspace_did(self, dcl_workspace_set_buffer(self->workspace, path, self->payload));
    return is_set ? json_null() : NULL;
}

json_t *ask_add(page *self)
{
    if (dcl_workspace_add(self->workspace, ".", DCL_SCOPE_PATH, NULL) == DCL_OK)
        return json_null();
    /* Files that were chosen one by one count under any name, as on the command line. */
    json_t *top = json_object_get(self->folder->entries, "");
    for (void *at = json_object_iter(top); at; at = json_object_iter_next(top, at)) {
        const char *name = json_object_iter_key(at);
        if (json_is_null(json_object_get(self->folder->entries, name)))
            dcl_workspace_add(self->workspace, name, DCL_SCOPE_PATH, NULL);
    }
    return json_null();
}

typedef struct {
    json_t *designs, *files, *findings, *notices;
    json_t *listed_by_rule;
    size_t found, accepted, unlisted[DCL_SEVERITY_ERROR + 1];
} report;

static void add_findings(report *all, const page *self)
{
    const dcl_outcome *outcome = self->outcome;
    for (size_t i = 0; i < outcome->finding_count; i++, all->found++) {
        const char *rule = outcome->findings[i]->rule->id;
        json_int_t listed = json_integer_value(json_object_get(all->listed_by_rule, rule));
        if (listed == MOST_LISTED_OF_A_RULE) {
            all->unlisted[outcome->findings[i]->severity]++;
            continue;
        }
        put(all->listed_by_rule, rule, json_integer(listed + 1));
        json_t *finding = listed_json(self, *outcome->findings[i]);
        put(finding, "index", json_integer((json_int_t)all->found));
        append(all->findings, finding);
    }
    for (size_t i = 0; i < outcome->omission_count; i++)
        all->unlisted[outcome->omissions[i]->severity] += outcome->omissions[i]->count;
    all->accepted += outcome->accepted_count;
}

static void add_design(report *all, const page *self)
{
    const dcl_outcome *outcome = self->outcome;
    int design = (int)json_array_size(all->designs);
    const char *folder = dcl_project_folder(self->project);
    const char *home = dcl_project_home(self->project);
    append(all->designs, pack("{ss ss ss? so}", "folder", listing_path(folder ? folder : ""),
                              "home", listing_path(home ? home : ""), "unchecked",
                              outcome->unchecked, "skipped", skipped_json(outcome->result)));
    for (size_t i = 0; i < outcome->file_count; i++) {
        const dcl_file *file = outcome->files[i];
        if (!file->failure)
            append(all->files,
                   pack("{ss si ss sb sb}", "path", listing_path(file->path), "design", design,
                        "encoding", outcome->encoding, "saved", file->role == DCL_ROLE_SAVED,
                        "level", file->kind == DCL_KIND_NONE));
    }
    for (size_t i = 0; i < outcome->notice_count; i++)
        append(all->notices, notice_json(outcome->notices[i]));
    add_findings(all, self);
}

json_t *ask_wanted(page *self)
{
    json_t *object = self->folder->wanted;
    json_t *keys = json_array();
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at))
        append(keys, json_string(json_object_iter_key(at)));
    return keys;
}

json_t *ask_check(page *self)
{
    report all = {.designs = json_array(),
                  .files = json_array(),
                  .findings = json_array(),
                  .notices = json_array(),
                  .listed_by_rule = json_object()};
    for (size_t i = 0; (self->project = dcl_workspace_project(self->workspace, i)); i++)
        if (workspace_did(self, dcl_project_check(self->project, &self->outcome)))
            add_design(&all, self);
    json_decref(all.listed_by_rule);
    json_t *unlisted = json_object();
    for (dcl_severity severity = DCL_SEVERITY_NOTE; severity <= DCL_SEVERITY_ERROR; severity++)
        put(unlisted, severity_name(severity), json_integer((json_int_t)all.unlisted[severity]));
    return pack("{so so so so so si so}", "designs", all.designs, "files", all.files, "findings",
                all.findings, "notices", all.notices, "unlisted", unlisted, "accepted",
                (int)all.accepted, "wanted", ask_wanted(self));
}
