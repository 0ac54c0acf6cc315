/* Writing a change, with the way back from it. */
#include "workspace/history/history.h"
#include "workspace/project/project.h"

/* A few files each get a copy that a person can open. Thousands would take too long that way. */
enum { MOST_SEPARATE_COPIES = 16, SHARED_COPY_SIZE = 16 << 20 };

typedef struct {
    dcl_draft draft;
    dcl_history_entry *entry;
    size_t copy_room;
    int64_t copy; /* the number of the one being filled */
    const char *copy_of;
    dcl_buffer bytes;
    uint64_t size; /* of all that is added */
} keeper;

static void close_copy(keeper *k)
{
    if (!k->copy_of)
        return;
    dcl_draft_put(&k->draft, dcl_history_copy_name(k->draft.folder->workspace, k->entry, k->copy++),
                  dcl_buffer_text(&k->bytes), k->copy_of);
    k->size += k->bytes.count;
    k->bytes = (dcl_buffer){0};
    k->copy_of = NULL;
}

static void keep_bytes(keeper *k, const dcl_change *change, dcl_changed_file *file)
{
    if (k->bytes.count + change->before.length >= k->copy_room)
        close_copy(k);
    file->copy = k->copy;
    file->offset = k->bytes.count;
    k->copy_of = change->path;
    dcl_buffer_add(k->draft.arena, &k->bytes, change->before);
}

static void add_files(keeper *k, const dcl_recorded_change *asked)
{
    dcl_workspace *workspace = k->draft.folder->workspace;
    dcl_table earlier = {0};
    for (uint32_t i = 0; i < k->entry->files.count; i++) {
        const dcl_changed_file *file = &k->entry->files.items[i];
        dcl_table_add(workspace->scratch, &earlier, dcl_text_of(file->path), i);
        k->copy = file->copy < k->copy ? k->copy : file->copy + 1;
    }
    const char *home = dcl_view_folder(workspace, asked->home)->real;
    for (size_t i = 0; i < asked->change_count; i++) {
        const dcl_change *change = asked->changes[i];
        if (!change->after.bytes)
            dcl_call_fail(workspace, DCL_BAD_ARGUMENT, "a change cannot remove %s", change->path);
        const char *real = dcl_view_real_path(workspace, dcl_view_entry(workspace, change->path));
        dcl_changed_file file = {.path = dcl_path_relative(workspace, home, real),
                                 .before = dcl_digest_of(change->before),
                                 .after = dcl_digest_of(change->after)};
        uint32_t index = dcl_table_get(&earlier, dcl_text_of(file.path));
        if (index != DCL_NONE) {
            k->entry->files.items[index].after = file.after;
            continue;
        }
        if (file.before.exists)
            keep_bytes(k, change, &file);
        DCL_PUSH(workspace->scratch, k->entry->files, file);
    }
    close_copy(k);
}

/* A run that writes to one design twice has still made one change. */
static dcl_history_entry *entry_for(const dcl_history_folder *folder,
                                    const dcl_recorded_change *asked)
{
    dcl_workspace *workspace = folder->workspace;
    dcl_history_entry *last = dcl_history_at(folder, 0);
    if (last && last->is_readable && last->number > 0 && last->run == asked->run)
        return last;
    int64_t number = 1;
    for (uint32_t i = 0; i < folder->entries.count; i++)
        if (folder->entries.items[i]->number >= number)
            number = folder->entries.items[i]->number + 1;
    dcl_history_entry *entry = DCL_NEW(workspace->scratch, dcl_history_entry, 1);
    *entry = (dcl_history_entry){.name = dcl_history_entry_name(workspace, number),
                                 .number = number,
                                 .run = asked->run,
                                 .command = asked->command,
                                 .place = dcl_history_place(workspace, asked->home)};
    return entry;
}

static void prune(keeper *k)
{
    const dcl_history_folder *folder = k->draft.folder;
    dcl_history_entry *kept[DCL_HISTORY_MOST_CHANGES] = {k->entry};
    size_t count = 1;
    uint64_t size = k->size;
    for (uint32_t i = 0; i < folder->entries.count && count < DCL_COUNT(kept); i++) {
        dcl_history_entry *entry = folder->entries.items[i];
        if ((size += dcl_history_size(folder, entry)) > DCL_HISTORY_MOST_BYTES)
            break;
        if (entry != k->entry)
            kept[count++] = entry;
    }
    dcl_draft_keep_only(&k->draft, kept, count);
}

static void add_steps(keeper *k, const dcl_recorded_change *asked)
{
    dcl_draft *draft = &k->draft;
    k->entry = entry_for(draft->folder, asked);
    dcl_draft_put(draft, DCL_IGNORE_NAME, DCL_TEXT("*\n"), NULL);
    add_files(k, asked);
    dcl_text text = dcl_history_entry_print(draft->folder->workspace, k->entry, draft->arena);
    k->size += text.length;
    dcl_draft_put(draft, DCL_UNFINISHED_NAME, text, NULL);
    for (size_t i = 0; i < asked->change_count; i++) {
        const dcl_change *file = asked->changes[i];
        dcl_draft_add(draft,
                      (dcl_step){file->path, file->before, file->after, .is_of_design = true});
    }
    dcl_draft_put(draft, k->entry->name, text, NULL);
    dcl_draft_add(draft,
                  (dcl_step){dcl_history_path(draft->folder, DCL_UNFINISHED_NAME), .before = text});
    prune(k);
}

static const dcl_writing *record(dcl_workspace *workspace, const dcl_recorded_change *given)
{
    dcl_recorded_change asked;
    dcl_sized_copy(&asked, sizeof asked, given);
    if (!asked.home)
        dcl_call_fail(workspace, DCL_BAD_ARGUMENT, "a change needs the folder of its design");
    dcl_history_folder folder = dcl_history_open(workspace, asked.home);
    /* Another change on top would leave no way back to a whole design. */
    if (folder.is_unfinished)
        dcl_call_fail(workspace, DCL_REFUSED,
                      "dclint's last change to this design was left unfinished, so only some files "
                      "may have it; run `dclint undo` to take it back, or delete the folder %s to "
                      "keep the files as they are",
                      folder.path);
    keeper k = {.draft = dcl_draft_start(&folder),
                .copy_room = asked.change_count > MOST_SEPARATE_COPIES ? SHARED_COPY_SIZE : 0,
                .copy = 1};
    if (asked.change_count > 0)
        add_steps(&k, &asked);
    return dcl_draft_finish(&k.draft);
}

dcl_status dcl_workspace_record(dcl_workspace *workspace, const dcl_recorded_change *change,
                                const dcl_writing **writing)
{
    *writing = NULL;
    DCL_CALL(workspace, dcl_call_abandon(workspace, NULL));
    *writing = record(workspace, change);
    return dcl_call_end(workspace);
}
