#include "workspace/files/view.h"

#include <stdlib.h>

#include "workspace/files/reading.h"

/* A buffer, or the place where one was. */
typedef struct dcl_overlay {
    const char *key, *real;
    dcl_arena *arena; /* NULL while there is no buffer */
    dcl_text content;
    uint64_t revision;
} overlay;

static dcl_arena *arena_of(dcl_workspace *workspace)
{
    dcl_view *view = &workspace->view;
    return view->arena ? view->arena : dcl_arena_renew(workspace, &view->arena);
}

void dcl_view_forget(dcl_workspace *workspace)
{
    dcl_arena_free(workspace->view.arena);
    workspace->view = (dcl_view){.revision = ++workspace->revisions};
}

void dcl_view_release(dcl_workspace *workspace)
{
    dcl_view_forget(workspace);
    for (uint32_t i = 0; i < workspace->overlays.values.count; i++)
        dcl_arena_free(((overlay *)workspace->overlays.values.items[i])->arena);
}

typedef size_t question(void *context, const char *path, char *answer, size_t room);

/* The answer lasts until the next question. */
static dcl_text ask(dcl_workspace *workspace, question *host, const char *path)
{
    enum { USUAL_ROOM = 64 * 1024 };
    dcl_buffer *room = &workspace->listing;
    for (size_t needed = USUAL_ROOM; host;) {
        DCL_RESERVE(workspace->arena, *room, needed);
        needed = host(workspace->files.context, path, room->items, room->capacity);
        if (needed <= room->capacity)
            return (dcl_text){room->items, needed};
    }
    return DCL_TEXT("");
}

static const char *key_of(dcl_workspace *workspace, const char *real)
{
    if (!workspace->files.has_windows_paths)
        return real;
    char *key = dcl_call_format(workspace, "%s", real);
    for (char *at = key; *at; at++)
        *at = dcl_to_upper(*at);
    return key;
}

/* What the host cannot resolve is taken as it is written. */
static const char *resolve(dcl_workspace *workspace, const char *path)
{
    dcl_text real = ask(workspace, workspace->files.resolve, path);
    if (real.length > 0)
        return dcl_string_copy(workspace->scratch, real.bytes);
    if (!path[0] || strcmp(path, ".") == 0)
        return "/";
    if (!path[dcl_path_root_length(workspace, path)])
        return dcl_path_with_slashes(workspace, path);
    const char *above = dcl_view_folder(workspace, dcl_path_folder(workspace, path))->real;
    const char *name = dcl_path_name(workspace, path);
    if (dcl_path_is_plain_name(name))
        return dcl_path_join(workspace, above, name);
    return strcmp(name, "..") == 0 ? dcl_path_folder(workspace, above) : above;
}

static dcl_folder *folder_at(dcl_workspace *workspace, const char *path, const char *real)
{
    dcl_arena *arena = arena_of(workspace);
    const char *key = key_of(workspace, real);
    dcl_folder *folder = dcl_map_get(&workspace->view.folders, key);
    if (!folder) {
        folder = DCL_NEW(arena, dcl_folder, 1);
        *folder = (dcl_folder){.path = dcl_string_copy(arena, path),
                               .real = dcl_string_copy(arena, real),
                               .key = dcl_string_copy(arena, key)};
        dcl_map_add(arena, &workspace->view.folders, folder->key, folder);
    }
    return folder;
}

dcl_folder *dcl_view_folder(dcl_workspace *workspace, const char *path)
{
    dcl_folder *folder = dcl_map_get(&workspace->view.folders_as_spelt, path);
    if (!folder) {
        folder = folder_at(workspace, path, resolve(workspace, path));
        dcl_arena *arena = arena_of(workspace);
        dcl_map_add(arena, &workspace->view.folders_as_spelt, dcl_string_copy(arena, path), folder);
    }
    return folder;
}

dcl_folder *dcl_view_above(dcl_workspace *workspace, const dcl_folder *folder)
{
    if (!dcl_path_name(workspace, folder->real)[0])
        return NULL;
    const char *real = dcl_path_folder(workspace, folder->real);
    return folder_at(workspace, real, real);
}

dcl_folder_entry *dcl_view_entry_in(dcl_workspace *workspace, dcl_folder *folder, const char *name)
{
    const char *key = dcl_path_join(workspace, folder->key, key_of(workspace, name));
    dcl_folder_entry *entry = dcl_map_get(&workspace->view.entries, key);
    if (!entry) {
        dcl_arena *arena = arena_of(workspace);
        const char *path = dcl_string_copy(arena, dcl_path_join(workspace, folder->path, name));
        entry = DCL_NEW(arena, dcl_folder_entry, 1);
        *entry = (dcl_folder_entry){.path = path,
                                    .name = path + strlen(path) - strlen(name),
                                    .key = dcl_string_copy(arena, key),
                                    .folder = folder,
                                    .overlay = dcl_map_get(&workspace->overlays, key)};
        dcl_map_add(arena, &workspace->view.entries, entry->key, entry);
    }
    return entry;
}

dcl_folder_entry *dcl_view_entry(dcl_workspace *workspace, const char *path)
{
    const char *name = dcl_path_name(workspace, path);
    if (!dcl_path_is_plain_name(name))
        return dcl_view_entry_in(workspace, dcl_view_folder(workspace, path), "");
    return dcl_view_entry_in(workspace,
                             dcl_view_folder(workspace, dcl_path_folder(workspace, path)), name);
}

const char *dcl_view_real_path(dcl_workspace *workspace, const dcl_folder_entry *entry)
{
    return dcl_path_join(workspace, entry->folder->real, entry->name);
}

static bool is_buffer(const dcl_folder_entry *entry)
{
    return entry->overlay && entry->overlay->arena;
}

static bool has_buffers_below(const dcl_workspace *workspace, const char *key)
{
    for (uint32_t i = 0; i < workspace->overlays.values.count; i++) {
        const overlay *laid = workspace->overlays.values.items[i];
        if (laid->arena && dcl_path_below(key, laid->key))
            return true;
    }
    return false;
}

static dcl_entry_status disk_status(dcl_workspace *workspace, dcl_folder_entry *entry)
{
    if (entry->has_status)
        return entry->on_disk;
    if (workspace->files.status)
        entry->on_disk = workspace->files.status(
            workspace->files.context, entry->name[0] ? entry->path : entry->folder->path);
    if (entry->on_disk.type == DCL_ENTRY_MISSING && !is_buffer(entry) &&
        has_buffers_below(workspace, entry->key))
        entry->on_disk.type = DCL_ENTRY_FOLDER;
    entry->has_status = true;
    return entry->on_disk;
}

dcl_stamp dcl_view_stamp(dcl_workspace *workspace, dcl_folder_entry *entry)
{
    const overlay *laid = entry->overlay;
    uint64_t revision = laid ? laid->revision : 0;
    if (laid && laid->arena)
        return (dcl_stamp){DCL_ENTRY_FILE, laid->content.length, 0, revision};
    dcl_entry_status status = disk_status(workspace, entry);
    return (dcl_stamp){status.type, status.size, status.modified, revision};
}

bool dcl_stamp_equal(dcl_stamp a, dcl_stamp b)
{
    return a.type == b.type && a.size == b.size && a.modified == b.modified &&
           a.revision == b.revision;
}

dcl_entry_type dcl_view_type(dcl_workspace *workspace, dcl_folder_entry *entry)
{
    return dcl_view_stamp(workspace, entry).type;
}

static void add_to_listing(dcl_workspace *workspace, dcl_folder *folder, const char *name)
{
    dcl_folder_entry *entry = dcl_view_entry_in(workspace, folder, name);
    if (entry->is_listed)
        return;
    /* On Windows it may have been asked for in another letter case. */
    if (strcmp(entry->name, name) != 0)
        entry->name = dcl_string_copy(arena_of(workspace), name);
    entry->is_listed = true;
    DCL_PUSH(arena_of(workspace), folder->entries, entry);
}

static void list_buffer(dcl_workspace *workspace, dcl_folder *folder, const overlay *laid)
{
    const char *below = laid->arena ? dcl_path_below(folder->key, laid->key) : NULL;
    if (!below)
        return;
    /* A key is as long as its path. */
    dcl_text name = {laid->real + (below - laid->key), strcspn(below, "/")};
    add_to_listing(workspace, folder, dcl_arena_copy(workspace->scratch, name).bytes);
}

static int name_order(const void *a, const void *b)
{
    return strcmp((*(dcl_folder_entry *const *)a)->name, (*(dcl_folder_entry *const *)b)->name);
}

dcl_folder_entries dcl_view_list(dcl_workspace *workspace, dcl_folder *folder)
{
    if (folder->is_listed)
        return folder->entries;
    for (dcl_text names = ask(workspace, workspace->files.list, folder->path); names.length > 0;) {
        const char *name = dcl_text_take(&names, '\0').bytes;
        if (dcl_path_is_plain_name(name))
            add_to_listing(workspace, folder, name);
    }
    for (uint32_t i = 0; i < workspace->overlays.values.count; i++)
        list_buffer(workspace, folder, workspace->overlays.values.items[i]);
    if (folder->entries.count > 1)
        qsort(folder->entries.items, folder->entries.count, sizeof(dcl_folder_entry *), name_order);
    folder->is_listed = true;
    return folder->entries;
}

dcl_folder_entry *dcl_view_find(dcl_workspace *workspace, dcl_folder *folder, const char *name)
{
    dcl_folder_entry *exact = dcl_view_entry_in(workspace, folder, name);
    if (dcl_view_type(workspace, exact) != DCL_ENTRY_MISSING)
        return exact;
    if (workspace->files.has_windows_paths)
        return NULL;
    dcl_text wanted = dcl_text_of(name);
    if (folder->is_listed || workspace->overlays.values.count > 0) {
        dcl_folder_entries entries = dcl_view_list(workspace, folder);
        for (uint32_t i = 0; i < entries.count; i++)
            if (dcl_text_equal_any_case(dcl_text_of(entries.items[i]->name), wanted))
                return entries.items[i];
        return NULL;
    }
    /* A folder far above the design may be large, and is wanted for nothing else. */
    for (dcl_text names = ask(workspace, workspace->files.list, folder->path); names.length > 0;) {
        dcl_text other = dcl_text_take(&names, '\0');
        if (dcl_text_equal_any_case(other, wanted))
            return dcl_view_entry_in(workspace, folder, other.bytes);
    }
    return NULL;
}

const char *dcl_view_obstacle(dcl_workspace *workspace, dcl_folder_entry *entry)
{
    return is_buffer(entry) ? NULL : dcl_reading_obstacle(disk_status(workspace, entry));
}

static char *room_in(void *arena, size_t size)
{
    return dcl_arena_raw(arena, size, 1);
}

const char *dcl_view_read(dcl_workspace *workspace, dcl_folder_entry *entry, dcl_arena *arena,
                          dcl_text *content)
{
    if (!is_buffer(entry))
        return dcl_reading_whole((dcl_reading){&workspace->files, room_in, arena}, entry->path,
                                 disk_status(workspace, entry), content);
    bool fits = entry->overlay->content.length <= DCL_MAX_FILE_SIZE;
    *content = fits ? dcl_arena_copy(arena, entry->overlay->content) : (dcl_text){0};
    return fits ? NULL : dcl_reading_too_large;
}

static bool has_begin(dcl_text text)
{
    for (size_t at = 0; (at += dcl_text_find(dcl_text_from(text, at), '(')) < text.length; at++)
        if (dcl_text_starts_any_case(dcl_text_from(text, at), DCL_TEXT("(BEGIN)")))
            return true;
    return false;
}

dcl_opening dcl_view_joined_opening(dcl_workspace *workspace, dcl_folder_entry *const *entries,
                                    uint32_t count)
{
    enum { LOOKED_AT = 16 * 1024 };
    dcl_arena *arena = dcl_arena_new(&workspace->heap);
    dcl_buffer joined = {0};
    for (uint32_t i = 0; i < count && joined.count < LOOKED_AT; i++) {
        dcl_text start = DCL_TEXT("");
        if (is_buffer(entries[i]))
            start = entries[i]->overlay->content;
        else
            dcl_reading_start((dcl_reading){&workspace->files, room_in, arena}, entries[i]->path,
                              disk_status(workspace, entries[i]), LOOKED_AT, &start);
        start.length = start.length < LOOKED_AT ? start.length : LOOKED_AT;
        dcl_buffer_add(arena, &joined, count > 1 ? dcl_text_take(&start, '\x1A') : start);
    }
    dcl_opening opening = {.header = dcl_kind_from_header(dcl_buffer_text(&joined))};
    opening.has_records = !opening.header && has_begin(dcl_buffer_text(&joined));
    dcl_arena_free(arena);
    return opening;
}

dcl_opening dcl_view_opening(dcl_workspace *workspace, dcl_folder_entry *entry)
{
    if (!entry->has_opening)
        entry->opening = dcl_view_joined_opening(workspace, &entry, 1);
    entry->has_opening = true;
    return entry->opening;
}

static overlay *overlay_of(dcl_workspace *workspace, dcl_folder_entry *entry)
{
    if (!entry->overlay) {
        overlay *laid = DCL_NEW(workspace->arena, overlay, 1);
        laid->key = dcl_string_copy(workspace->arena, entry->key);
        laid->real = dcl_string_copy(workspace->arena, dcl_view_real_path(workspace, entry));
        dcl_map_add(workspace->arena, &workspace->overlays, laid->key, laid);
        entry->overlay = laid;
    }
    return entry->overlay;
}

/* The way a file starts can decide what its folder is. */
static bool opens_otherwise(dcl_workspace *workspace, dcl_folder_entry *entry)
{
    if (!entry->has_opening)
        return false;
    dcl_opening before = entry->opening;
    entry->has_opening = false;
    dcl_opening now = dcl_view_opening(workspace, entry);
    return now.header != before.header || now.has_records != before.has_records;
}

void dcl_view_set_buffer(dcl_workspace *workspace, const char *path, dcl_text content)
{
    enum { MOST_TOUCHED = 64 * 1024 };
    dcl_folder_entry *entry = dcl_view_entry(workspace, path);
    bool comes_or_goes = is_buffer(entry) != (content.bytes != NULL);
    if (!comes_or_goes && (!content.bytes || dcl_text_equal(content, entry->overlay->content)))
        return;

    overlay *laid = overlay_of(workspace, entry);
    dcl_arena *arena = content.bytes ? dcl_arena_new(&workspace->heap) : NULL;
    dcl_buffer copy = {0};
    if (arena) {
        dcl_buffer_add(arena, &copy, content);
        dcl_arena_keep(arena);
    }
    dcl_arena_free(laid->arena);
    *laid = (overlay){laid->key, laid->real, arena, dcl_buffer_text(&copy), ++workspace->revisions};

    dcl_view *view = &workspace->view;
    if ((comes_or_goes && disk_status(workspace, entry).type != DCL_ENTRY_FILE) ||
        opens_otherwise(workspace, entry) || view->touched.count == MOST_TOUCHED)
        dcl_view_forget(workspace);
    else
        DCL_PUSH(view->arena, view->touched, laid->key);
}

void dcl_view_mark_changed(dcl_workspace *workspace, const char *path)
{
    overlay_of(workspace, dcl_view_entry(workspace, path))->revision = ++workspace->revisions;
}
