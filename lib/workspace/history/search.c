/* Which changes a path asks for. A copy of a design has a copy of its history, and is left alone.
 */
#include "workspace/history/history.h"
#include "workspace/project/project.h"

typedef struct {
    dcl_history_folder folder;
    bool is_named;
    uint32_t next;
} source;

typedef struct {
    dcl_workspace *workspace;
    dcl_arena *arena;
    DCL_VECTOR(source) sources;
} search;

static void add_source(search *s, const char *home, bool is_named)
{
    dcl_history_folder folder = dcl_history_open(s->workspace, home);
    if (folder.entries.count > 0)
        DCL_PUSH(s->workspace->scratch, s->sources, (source){folder, is_named, 0});
}

/* A folder also names the design in its `Data`, and the only one below it. */
static bool names(dcl_workspace *workspace, const char *root, const dcl_search *found,
                  const char *home)
{
    const dcl_folder *folder = dcl_view_folder(workspace, home);
    dcl_folder *asked = dcl_view_folder(workspace, root);
    if (folder == asked)
        return true;
    if (dcl_layout_design(workspace, root)->has_any)
        return false;
    const dcl_folder_entry *data = dcl_view_find(workspace, asked, "Data");
    if (data)
        return folder == dcl_view_folder(workspace, data->path);
    return found->designs.count == 1 &&
           folder == dcl_view_folder(workspace, found->designs.items[0]);
}

static void find_sources(search *s, const char *path)
{
    dcl_workspace *workspace = s->workspace;
    dcl_folder_entry *entry = dcl_view_entry(workspace, path);
    dcl_entry_type type = dcl_view_type(workspace, entry);
    if (type == DCL_ENTRY_MISSING)
        dcl_call_fail(workspace, DCL_UNREADABLE, "cannot read %s: %s", path,
                      dcl_view_obstacle(workspace, entry));
    const char *root = type == DCL_ENTRY_FOLDER ? path : dcl_path_folder(workspace, path);
    add_source(s, root, true);
    dcl_search found =
        type == DCL_ENTRY_FOLDER ? dcl_layout_search(workspace, root) : (dcl_search){0};
    for (uint32_t i = 1; i < found.folders.count; i++) {
        const char *home = found.folders.items[i];
        add_source(s, home, names(workspace, root, &found, home));
    }
    /* A folder of fragments has its history beside it. */
    const char *name = dcl_path_name(workspace, dcl_view_folder(workspace, root)->real);
    if (s->sources.count == 0 && dcl_kind_named(name))
        add_source(s, dcl_path_parent(workspace, root), true);
}

/* NULL once there is no more that was written in this very folder, unless it is named. */
static const dcl_history_entry *next_of(search *s, const source *from)
{
    const dcl_history_entry *entry = dcl_history_at(&from->folder, from->next);
    if (!entry || from->is_named)
        return entry;
    const char *place = dcl_history_place(s->workspace, from->folder.home);
    return place && dcl_string_equal(entry->place, place) ? entry : NULL;
}

static const dcl_history_entry *latest(search *s)
{
    const dcl_history_entry *last = NULL;
    for (uint32_t i = 0; i < s->sources.count; i++) {
        const dcl_history_entry *entry = next_of(s, &s->sources.items[i]);
        if (entry && (!last || entry->run > last->run))
            last = entry;
    }
    return last;
}

static const dcl_past_change *take_run(search *s, const dcl_history_entry *last)
{
    dcl_past_change *change = DCL_NEW(s->arena, dcl_past_change, 1);
    *change =
        (dcl_past_change){last->run, dcl_string_copy(s->arena, last->command), .is_readable = true};
    dcl_path_list homes = {0}, files = {0};
    for (uint32_t i = 0; i < s->sources.count; i++) {
        source *from = &s->sources.items[i];
        const dcl_history_entry *entry = next_of(s, from);
        if (!entry || entry->run != last->run)
            continue;
        change->is_unfinished |= from->next++ == 0 && from->folder.is_unfinished;
        change->is_readable &= entry->is_readable;
        DCL_PUSH(s->arena, homes, dcl_string_copy(s->arena, from->folder.home));
        for (uint32_t k = 0; k < entry->files.count; k++) {
            const char *path = dcl_history_file_path(&from->folder, &entry->files.items[k]);
            DCL_PUSH(s->arena, files, dcl_string_copy(s->arena, path));
        }
    }
    change->homes = homes.items;
    change->home_count = homes.count;
    change->files = files.items;
    change->file_count = files.count;
    return change;
}

static const dcl_history *history_of(dcl_workspace *workspace, const char *path, size_t most)
{
    search s = {.workspace = workspace, .arena = dcl_arena_renew(workspace, &workspace->history)};
    find_sources(&s, path);
    dcl_path_list copies = {0};
    for (uint32_t i = 0; i < s.sources.count; i++)
        if (!next_of(&s, &s.sources.items[i]))
            DCL_PUSH(s.arena, copies, dcl_string_copy(s.arena, s.sources.items[i].folder.home));
    DCL_VECTOR(const dcl_past_change *) changes = {0};
    for (const dcl_history_entry *last = NULL; changes.count < most && (last = latest(&s));)
        DCL_PUSH(s.arena, changes, take_run(&s, last));
    dcl_history *history = DCL_NEW(s.arena, dcl_history, 1);
    *history = (dcl_history){changes.items, changes.count, copies.items, copies.count};
    return history;
}

dcl_status dcl_workspace_history(dcl_workspace *workspace, const char *path, size_t most,
                                 const dcl_history **history)
{
    *history = NULL;
    DCL_CALL(workspace, dcl_call_abandon(workspace, NULL));
    *history = history_of(workspace, path, most);
    return dcl_call_end(workspace);
}
