/* Taking a change back. It reads no settings, so that only an edited file can stand in its way. */
#include "workspace/history/history.h"
#include "workspace/project/project.h"

typedef struct {
    dcl_workspace *workspace;
    const dcl_history_folder *folder;
    const dcl_history_entry *entry;
    dcl_draft draft;
    dcl_map copies;
    DCL_VECTOR(const dcl_changed_file *) edited;
} undoing;

static _Noreturn void fail_damaged(const undoing *u)
{
    dcl_call_fail(u->workspace, DCL_REFUSED,
                  "the copies in %s are damaged, so the last change cannot be undone; nothing was "
                  "changed",
                  u->folder->path);
}

static dcl_text copy_with(undoing *u, const dcl_changed_file *file)
{
    const char *name = dcl_history_copy_name(u->workspace, u->entry, file->copy);
    dcl_text *copy = dcl_map_get(&u->copies, name);
    if (!copy) {
        copy = DCL_NEW(u->workspace->scratch, dcl_text, 1);
        *copy = dcl_history_read(u->folder, name, u->draft.arena);
        dcl_map_add(u->workspace->scratch, &u->copies, name, copy);
    }
    return *copy;
}

static dcl_text old_bytes(undoing *u, const dcl_changed_file *file)
{
    if (!file->before.exists)
        return (dcl_text){0};
    dcl_text copy = copy_with(u, file);
    uint64_t start = (uint64_t)file->offset;
    if (!copy.bytes || start > copy.length || file->before.size > copy.length - start)
        fail_damaged(u);
    dcl_text old = {copy.bytes + start, (size_t)file->before.size};
    if (!dcl_digest_equal(dcl_digest_of(old), file->before))
        fail_damaged(u);
    return old;
}

/* With the file's own link resolved too. */
static const char *target_of(dcl_workspace *workspace, const char *path)
{
    return dcl_view_folder(workspace, path)->real;
}

/*
 * A history may have come with a downloaded design, and must not reach the user's other files.
 * Databases may be links to anywhere, and settings and baselines may lie above the design.
 */
static bool may_be_of_design(const undoing *u, const char *path)
{
    dcl_workspace *workspace = u->workspace;
    const char *home = dcl_view_folder(workspace, u->folder->home)->real;
    const char *real = target_of(workspace, path), *inside = dcl_path_below(home, real);
    if (dcl_path_ends(real, "txt") || (inside && inside[0] != '.' && !strstr(inside, "/.")))
        return true;
    return dcl_path_ends(real, ".json") &&
           (dcl_path_below(dcl_path_folder(workspace, real), dcl_path_join(workspace, home, "?")) ||
            strstr(dcl_path_name(workspace, real), "baseline"));
}

/* The words that end a refusal. A copy that holds several files is of no use to a person. */
static const char *offer_old_copy(undoing *u, const dcl_changed_file *file, const char *path)
{
    if (!file->before.exists)
        return "";
    dcl_text old = old_bytes(u, file);
    const char *name = dcl_history_copy_name(u->workspace, u->entry, file->copy);
    if (old.length < copy_with(u, file).length) {
        name = dcl_call_format(u->workspace, "%.*s-%zu.old", (int)(strlen(name) - strlen(".old")),
                               name, (size_t)(file - u->entry->files.items) + 1);
        dcl_draft_put(&u->draft, name, old, path);
    }
    return dcl_call_format(u->workspace, ", but the file as it was before is %s",
                           dcl_history_path(u->folder, name));
}

static void refuse(undoing *u, const dcl_changed_file *file)
{
    const char *path = dcl_history_file_path(u->folder, file);
    dcl_text now;
    const char *failure = dcl_view_read(u->workspace, dcl_view_entry(u->workspace, path),
                                        u->workspace->scratch, &now);
    const char *cause =
        failure ? dcl_call_format(u->workspace, "cannot read %s: %s", path, failure)
                : dcl_call_format(u->workspace,
                                  "%s has been edited since dclint changed it, and undoing would "
                                  "lose that",
                                  path);
    DCL_PUSH(u->draft.arena, u->draft.refusals,
             dcl_arena_format(u->draft.arena, "%s; nothing was undone%s", cause,
                              offer_old_copy(u, file, path)));
}

static void restore(undoing *u, const dcl_changed_file *file)
{
    const char *path = dcl_history_file_path(u->folder, file);
    dcl_folder_entry *there = dcl_view_entry(u->workspace, path);
    dcl_text now;
    bool is_known = !dcl_view_read(u->workspace, there, u->draft.arena, &now) ||
                    dcl_view_type(u->workspace, there) == DCL_ENTRY_MISSING;
    dcl_digest digest = dcl_digest_of(now);
    if (is_known && dcl_digest_equal(digest, file->before))
        return;
    if (!may_be_of_design(u, path))
        dcl_call_fail(u->workspace, DCL_REFUSED, "%s is no part of the design; nothing was undone",
                      path);
    if (dcl_digest_equal(digest, file->after))
        dcl_draft_add(&u->draft, (dcl_step){path, now, old_bytes(u, file), .is_of_design = true});
    else
        DCL_PUSH(u->workspace->scratch, u->edited, file);
}

/* A run that was killed may have left new files beside those on another disk. */
static void sweep_beside(undoing *u, const dcl_changed_file *file)
{
    const char *staged =
        dcl_call_format(u->workspace, "%s" DCL_STAGED_ENDING,
                        target_of(u->workspace, dcl_history_file_path(u->folder, file)));
    if (dcl_view_type(u->workspace, dcl_view_entry(u->workspace, staged)) == DCL_ENTRY_FILE)
        DCL_PUSH(u->draft.arena, u->draft.spares, dcl_string_copy(u->draft.arena, staged));
}

static void add_steps(undoing *u)
{
    const dcl_history_folder *folder = u->folder;
    /* If this is cut short in turn, the next undo goes on from there. */
    dcl_text text = dcl_arena_copy(u->draft.arena, u->entry->text);
    dcl_draft_put(&u->draft, DCL_UNFINISHED_NAME, text, NULL);
    for (uint32_t i = 0; i < u->entry->files.count; i++) {
        restore(u, &u->entry->files.items[i]);
        if (folder->is_unfinished)
            sweep_beside(u, &u->entry->files.items[i]);
    }
    const char *finished = folder->is_unfinished ? folder->superseded : u->entry->name;
    if (finished)
        dcl_draft_put(&u->draft, finished, (dcl_text){0}, NULL);
    dcl_draft_add(&u->draft,
                  (dcl_step){dcl_history_path(folder, DCL_UNFINISHED_NAME), .before = text});
    dcl_draft_keep_only(&u->draft, folder->entries.items + 1, folder->entries.count - 1);
}

static void undo(dcl_workspace *workspace, const char *home, int64_t run,
                 const dcl_writing **writing)
{
    dcl_history_folder folder = dcl_history_open(workspace, home);
    undoing u = {workspace, &folder, dcl_history_at(&folder, 0), .draft = dcl_draft_start(&folder)};
    if (!u.entry || u.entry->run != run)
        dcl_call_fail(workspace, DCL_REFUSED,
                      "another dclint has just changed the design in %s; nothing was undone", home);
    if (u.entry->is_newer)
        dcl_call_fail(workspace, DCL_REFUSED,
                      "a newer dclint made the last change, so only that one can undo it");
    if (!u.entry->is_readable)
        fail_damaged(&u);
    add_steps(&u);

    if (u.edited.count > 0)
        u.draft = (dcl_draft){.folder = &folder, .arena = u.draft.arena};
    for (uint32_t i = 0; i < u.edited.count; i++)
        refuse(&u, u.edited.items[i]);
    *writing = dcl_draft_finish(&u.draft);
    if (u.edited.count > 0)
        dcl_call_fail(workspace, DCL_REFUSED, "%s", u.draft.refusals.items[0]);
}

dcl_status dcl_workspace_undo(dcl_workspace *workspace, const char *home, int64_t run,
                              const dcl_writing **writing)
{
    *writing = NULL;
    DCL_CALL(workspace, dcl_call_abandon(workspace, NULL));
    undo(workspace, home, run, writing);
    return dcl_call_end(workspace);
}
