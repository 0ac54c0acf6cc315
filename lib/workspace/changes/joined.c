#include "workspace/changes/joined.h"

typedef struct {
    dcl_project *project;
    dcl_arena *arena;
    dcl_kind kind;
    DCL_VECTOR(uint32_t) fragments; /* in the order of joining */
} joining;

static joining start(dcl_project *project, dcl_kind kind)
{
    joining j = {.project = project, .arena = project->workspace->scratch, .kind = kind};
    const dcl_members *members = &project->loaded.members;
    const dcl_document *document = NULL;
    for (size_t i = 0; (document = dcl_linter_document(project->loaded.linter, i)); i++) {
        const dcl_source *source = dcl_document_source(document);
        if (source->kind == kind && source->role == DCL_ROLE_FRAGMENT)
            DCL_PUSH(j.arena, j.fragments,
                     (uint32_t)(dcl_members_by_path(members, source->name) - members->files.items));
    }
    return j;
}

uint32_t dcl_joined_file(const dcl_project *project, dcl_kind kind)
{
    const dcl_member_list *members = &project->loaded.members.files;
    for (uint32_t i = 0; i < members->count; i++)
        if (members->items[i].file.kind == kind && members->items[i].file.is_joined)
            return i;
    return DCL_NONE;
}

dcl_text dcl_joined_body(dcl_text text)
{
    while (dcl_text_at(text, text.length - 1) == '\x1A')
        text.length--;
    return text;
}

static dcl_text join(const joining *j, const dcl_text *texts)
{
    dcl_buffer joined = {0};
    for (uint32_t i = 0; i < j->fragments.count; i++)
        dcl_buffer_add(j->arena, &joined, dcl_joined_body(texts[j->fragments.items[i]]));
    return dcl_buffer_text(&joined);
}

dcl_text dcl_joined_text(dcl_project *project, dcl_kind kind, const dcl_text *texts)
{
    joining j = start(project, kind);
    return join(&j, texts);
}

static bool try_document(const joining *j, dcl_linter *linter, const char *name, dcl_text text,
                         dcl_role role)
{
    dcl_source source = {.size = sizeof source,
                         .name = name,
                         .content = text,
                         .kind = j->kind,
                         .role = role,
                         .reference_only = role == DCL_ROLE_FRAGMENT,
                         .borrowed = true};
    return dcl_call_succeeded(j->project->workspace, dcl_linter_set_document(linter, &source));
}

/* The rule decides that, whether or not the project has it on. */
static bool is_up_to_date(const joining *j, const dcl_text *texts, dcl_text joined)
{
    dcl_workspace *workspace = j->project->workspace;
    const dcl_loaded *loaded = &j->project->loaded;
    dcl_linter *linter = dcl_call_linter(workspace, dcl_code_page_is_utf8(loaded->code_page));
    bool is = try_document(j, linter, "", joined, DCL_ROLE_TEXT);
    for (uint32_t i = 0; i < j->fragments.count && is; i++) {
        uint32_t index = j->fragments.items[i];
        is = try_document(j, linter, loaded->members.files.items[index].file.path, texts[index],
                          DCL_ROLE_FRAGMENT);
    }
    dcl_result **result = dcl_call_answer(workspace);
    is = is && dcl_call_succeeded(workspace, dcl_linter_check(linter, result));
    const dcl_finding *finding = NULL;
    for (size_t i = 0; is && (finding = dcl_result_finding(*result, i)); i++)
        is = !finding->rule->is_mended_by_joining;
    return is;
}

/* Replaces each changed fragment that stands in the joined file, and keeps every other byte. */
static dcl_text splice(const joining *j, const dcl_text *before, const dcl_text *after,
                       dcl_text joined)
{
    dcl_buffer spliced = {0};
    for (uint32_t i = 0; i < j->fragments.count; i++) {
        dcl_text old = dcl_joined_body(before[j->fragments.items[i]]);
        dcl_text new = dcl_joined_body(after[j->fragments.items[i]]);
        size_t at = old.length == 0 || dcl_text_equal(old, new) ? joined.length
                                                                : dcl_text_search(joined, old);
        if (at == joined.length)
            continue;
        dcl_buffer_add(j->arena, &spliced, dcl_text_slice(joined, 0, at));
        dcl_buffer_add(j->arena, &spliced, new);
        joined = dcl_text_from(joined, at + old.length);
    }
    dcl_buffer_add(j->arena, &spliced, joined);
    return dcl_buffer_text(&spliced);
}

static bool has_lines_of_its_own(const joining *j, dcl_text joined, dcl_text fragments)
{
    dcl_table lines = {0};
    while (fragments.length > 0)
        dcl_table_add(j->arena, &lines, dcl_text_trim_space(dcl_text_take(&fragments, '\n')), 0);
    for (joined = dcl_joined_body(joined); joined.length > 0;) {
        dcl_text line = dcl_text_trim_space(dcl_text_take(&joined, '\n'));
        if (line.length > 0 && !dcl_table_has(&lines, line))
            return true;
    }
    return false;
}

/* Keeps the Ctrl-Z that `copy` may have put at the end. */
static dcl_text rebuild(const joining *j, const dcl_text *texts, dcl_text old)
{
    dcl_buffer rebuilt = {0};
    dcl_buffer_add(j->arena, &rebuilt, join(j, texts));
    dcl_buffer_add(j->arena, &rebuilt, dcl_text_from(old, dcl_joined_body(old).length));
    return dcl_buffer_text(&rebuilt);
}

static bool has_changed(const joining *j, const dcl_text *before, const dcl_text *after)
{
    for (uint32_t i = 0; i < j->fragments.count; i++)
        if (!dcl_text_equal(before[j->fragments.items[i]], after[j->fragments.items[i]]))
            return true;
    return false;
}

bool dcl_joined_follow(dcl_project *project, dcl_kind kind, const dcl_text *before, dcl_text *after)
{
    uint32_t index = dcl_joined_file(project, kind);
    if (index == DCL_NONE || project->loaded.members.files.items[index].file.failure)
        return true;
    joining j = start(project, kind);
    if (!has_changed(&j, before, after))
        return true;
    dcl_text old = before[index], as_joined = join(&j, before);
    bool is_exact = dcl_text_equal(dcl_joined_body(old), as_joined);
    /* A rename has edited the joined file too, and a fix of its header may have. */
    if (is_exact && dcl_text_equal(old, after[index])) {
        after[index] = rebuild(&j, after, old);
        return true;
    }
    if (!is_exact && !is_up_to_date(&j, before, old))
        return true;
    const dcl_text starts[] = {after[index], old};
    for (size_t i = 0; i < DCL_COUNT(starts); i++) {
        dcl_text spliced = splice(&j, before, after, starts[i]);
        if (is_up_to_date(&j, after, spliced)) {
            after[index] = spliced;
            return true;
        }
    }
    if (has_lines_of_its_own(&j, old, as_joined))
        return false;
    after[index] = rebuild(&j, after, old);
    return true;
}
