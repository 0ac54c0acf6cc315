#include "workspace/changes/joined.h"

#include "dclint/fragments.h"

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

/* `copy` stops reading a fragment at its first Ctrl-Z. */
static dcl_text copied_part(dcl_text fragment)
{
    return dcl_text_take(&fragment, '\x1A');
}

static dcl_text join(const joining *j, const dcl_text *texts)
{
    dcl_buffer joined = {0};
    for (uint32_t i = 0; i < j->fragments.count; i++)
        dcl_buffer_add(j->arena, &joined, copied_part(texts[j->fragments.items[i]]));
    return dcl_buffer_text(&joined);
}

dcl_text dcl_joined_text(dcl_project *project, dcl_kind kind, const dcl_text *texts)
{
    joining j = start(project, kind);
    return join(&j, texts);
}

static const dcl_source *source_of(const joining *j, uint32_t index, dcl_text text)
{
    dcl_source *source = DCL_NEW(j->arena, dcl_source, 1);
    *source = (dcl_source){.size = sizeof *source,
                           .name = j->project->loaded.members.files.items[index].file.path,
                           .content = text,
                           .kind = j->kind};
    return source;
}

/* `joined` may be NULL. The answer lasts until the call ends, and is NULL past a limit. */
static const dcl_join *try_join(const joining *j, const dcl_text *texts, const dcl_source *joined)
{
    dcl_workspace *workspace = j->project->workspace;
    const dcl_source **fragments = DCL_NEW(j->arena, const dcl_source *, j->fragments.count);
    for (uint32_t i = 0; i < j->fragments.count; i++)
        fragments[i] = source_of(j, j->fragments.items[i], texts[j->fragments.items[i]]);
    dcl_result **result = dcl_call_answer(workspace);
    dcl_status status = dcl_linter_try_join(j->project->loaded.linter, fragments,
                                            j->fragments.count, joined, result);
    return dcl_call_succeeded(workspace, status) ? dcl_result_join(*result) : NULL;
}

static bool is_up_to_date(const joining *j, const dcl_text *texts, dcl_text joined)
{
    const dcl_join *tried =
        try_join(j, texts, source_of(j, dcl_joined_file(j->project, j->kind), joined));
    return tried && tried->is_current;
}

void dcl_joined_add_losses(dcl_planning *p, dcl_kind kind, dcl_places *losses)
{
    dcl_project *project = p->project;
    joining j = start(project, kind);
    uint32_t index = dcl_joined_file(project, kind);
    if (j.fragments.count == 0 ||
        (index != DCL_NONE &&
         dcl_text_equal(dcl_joined_body(p->before[index]), join(&j, p->before))))
        return;
    /* One that is past a limit is replaced unread. */
    bool is_read = index != DCL_NONE && !p->members->items[index].file.failure;
    const dcl_join *tried =
        try_join(&j, p->before, is_read ? source_of(&j, index, p->before[index]) : NULL);
    if (!tried)
        dcl_call_fail(project->workspace, DCL_REFUSED, "%s; nothing was joined",
                      dcl_project_linter_error(project));
    const char *noun = dcl_kind_describe(kind)->noun;
    for (size_t i = 0; i < tried->loss_count; i++) {
        const dcl_join_loss *loss = tried->losses[i];
        const char *lost = loss->name.length
                               ? dcl_arena_format(j.arena, "the %s `%s`", noun,
                                                  dcl_project_show(project, loss->name))
                               : dcl_arena_format(j.arena, "every %s", noun);
        dcl_places_add(p, losses, NULL,
                       dcl_arena_format(j.arena, "%s: %s %s",
                                        dcl_project_place(project, loss->location), lost,
                                        loss->cause));
    }
}

/* Replaces each changed fragment that stands in the joined file, and keeps every other byte. */
static dcl_text splice(const joining *j, const dcl_text *before, const dcl_text *after,
                       dcl_text joined)
{
    /* Each one that is not there costs a search of all the rest. */
    enum { MOST_MISSED = 32 };
    dcl_buffer spliced = {0};
    for (uint32_t i = 0, missed = 0; i < j->fragments.count && missed < MOST_MISSED; i++) {
        dcl_text old = copied_part(before[j->fragments.items[i]]);
        dcl_text new = copied_part(after[j->fragments.items[i]]);
        /* A new fragment goes in with the one before it. */
        while (i + 1 < j->fragments.count && before[j->fragments.items[i + 1]].length == 0)
            new = dcl_text_concat(j->arena, new, copied_part(after[j->fragments.items[++i]]));
        if (old.length == 0 || dcl_text_equal(old, new))
            continue;
        size_t at = dcl_text_search(joined, old);
        missed += at == joined.length;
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

dcl_following dcl_joined_follow(dcl_project *project, dcl_kind kind, const dcl_text *before,
                                dcl_text *after)
{
    uint32_t index = dcl_joined_file(project, kind);
    if (index == DCL_NONE || project->loaded.members.files.items[index].file.failure)
        return DCL_JOINED_FOLLOWS;
    joining j = start(project, kind);
    if (!has_changed(&j, before, after))
        return DCL_JOINED_FOLLOWS;
    dcl_text old = before[index], as_joined = join(&j, before);
    bool is_exact = dcl_text_equal(dcl_joined_body(old), as_joined);
    /* A rename has edited the joined file too, and a fix of its header may have. */
    if (is_exact && dcl_text_equal(old, after[index])) {
        after[index] = rebuild(&j, after, old);
        return DCL_JOINED_FOLLOWS;
    }
    if (!is_exact && !is_up_to_date(&j, before, old))
        return DCL_JOINED_WAS_STALE;
    const dcl_text starts[] = {after[index], old};
    for (size_t i = 0; i < DCL_COUNT(starts); i++) {
        dcl_text spliced = splice(&j, before, after, starts[i]);
        if (is_up_to_date(&j, after, spliced)) {
            after[index] = spliced;
            return DCL_JOINED_FOLLOWS;
        }
    }
    if (has_lines_of_its_own(&j, old, as_joined))
        return DCL_JOINED_HAS_OWN_LINES;
    after[index] = rebuild(&j, after, old);
    return DCL_JOINED_FOLLOWS;
}
