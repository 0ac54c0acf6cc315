/* The names in the hidden folder, and the steps that change them. */
#include <inttypes.h>
#include <stdlib.h>

#include "workspace/history/history.h"

#define ENTRY_START "change-"
#define VERSION_1_NAME "last-change.json"

typedef enum { FOREIGN, ENTRY, COPY, STAGED } file_role;

typedef struct {
    file_role role;
    int64_t number;
    int64_t run; /* which names a copy of version 1 */
} meaning;

/* Whatever else somebody has put in the folder is theirs. */
static meaning meaning_of(const char *name)
{
    enum { MOST_DIGITS = 18 };
    if (dcl_path_ends(name, DCL_STAGED_ENDING))
        return (meaning){.role = STAGED};
    if (strcmp(name, VERSION_1_NAME) == 0)
        return (meaning){.role = ENTRY};
    bool is_numbered = dcl_text_starts(dcl_text_of(name), DCL_TEXT(ENTRY_START));
    const char *digits = name + (is_numbered ? strlen(ENTRY_START) : 0);
    const char *rest = digits + strspn(digits, "0123456789");
    if (rest == digits || rest - digits > MOST_DIGITS || digits[0] == '0')
        return (meaning){.role = FOREIGN};
    int64_t number = strtoll(digits, NULL, 10);
    if (rest[0] == '-' && dcl_path_ends(rest, ".old"))
        return is_numbered ? (meaning){COPY, number, 0} : (meaning){COPY, 0, number};
    return (meaning){is_numbered && strcmp(rest, ".json") == 0 ? ENTRY : FOREIGN, number, 0};
}

const char *dcl_history_entry_name(dcl_workspace *workspace, int64_t number)
{
    return dcl_call_format(workspace, ENTRY_START "%" PRId64 ".json", number);
}

const char *dcl_history_copy_name(dcl_workspace *workspace, const dcl_history_entry *entry,
                                  int64_t copy)
{
    return dcl_call_format(workspace, "%s%" PRId64 "-%" PRId64 ".old",
                           entry->number ? ENTRY_START : "",
                           entry->number ? entry->number : entry->run, copy);
}

const char *dcl_history_path(const dcl_history_folder *folder, const char *name)
{
    return dcl_path_join(folder->workspace, folder->path, name);
}

const char *dcl_history_file_path(const dcl_history_folder *folder, const dcl_changed_file *file)
{
    dcl_workspace *workspace = folder->workspace;
    const char *from = folder->home, *rest = file->path;
    for (; strncmp(rest, "../", strlen("../")) == 0; rest += strlen("../")) {
        const char *parent = dcl_path_parent(workspace, from);
        /* From a linked folder, `..` leads somewhere else. */
        if (dcl_view_folder(workspace, parent) !=
            dcl_view_above(workspace, dcl_view_folder(workspace, from)))
            break;
        from = parent;
    }
    return dcl_path_join(workspace, from, rest);
}

dcl_text dcl_history_read(const dcl_history_folder *folder, const char *name, dcl_arena *arena)
{
    dcl_text content;
    dcl_view_read(folder->workspace,
                  dcl_view_entry(folder->workspace, dcl_history_path(folder, name)), arena,
                  &content);
    return content;
}

const char *dcl_history_place(dcl_workspace *workspace, const char *home)
{
    uint64_t hash = dcl_hash(dcl_text_of(dcl_view_folder(workspace, home)->key));
    return workspace->files.resolve ? dcl_call_format(workspace, "%016" PRIx64, hash) : NULL;
}

static dcl_folder_entries files_in(const dcl_history_folder *folder)
{
    return dcl_view_list(folder->workspace, dcl_view_folder(folder->workspace, folder->path));
}

dcl_history_entry *dcl_history_at(const dcl_history_folder *folder, uint32_t index)
{
    dcl_history_entry *entry = index < folder->entries.count ? folder->entries.items[index] : NULL;
    if (entry && !entry->is_loaded) {
        entry->text = dcl_history_read(folder, entry->name, folder->workspace->scratch);
        dcl_history_entry_parse(folder->workspace, entry);
        entry->is_loaded = true;
    }
    return entry;
}

static int later_first(const void *a, const void *b)
{
    int64_t first = (*(dcl_history_entry *const *)a)->number;
    int64_t second = (*(dcl_history_entry *const *)b)->number;
    return (first < second) - (first > second);
}

/* Numbers give the order, whatever the clock did. An entry of version 1 has only its time. */
static void sort_entries(dcl_history_folder *folder)
{
    dcl_history_entry **entries = folder->entries.items;
    uint32_t first = folder->is_unfinished, count = folder->entries.count;
    if (count < first + 2)
        return;
    qsort(entries + first, count - first, sizeof(dcl_history_entry *), later_first);
    for (uint32_t i = count - 1; i > first && entries[i]->number == 0; i--) {
        dcl_history_entry *unnumbered = dcl_history_at(folder, i);
        if (unnumbered->run <= dcl_history_at(folder, i - 1)->run)
            break;
        entries[i] = entries[i - 1];
        entries[i - 1] = unnumbered;
    }
}

/* A change has two entries for a moment, while it is being finished, added to or undone. */
static void drop_superseded(dcl_history_folder *folder)
{
    const dcl_history_entry *unfinished = dcl_history_at(folder, 0),
                            *next = dcl_history_at(folder, 1);
    if (!next || next->number != unfinished->number || next->run != unfinished->run)
        return;
    folder->superseded = next->name;
    folder->entries.items[1] = folder->entries.items[0];
    folder->entries.items++;
    folder->entries.count--;
}

static void add_entry(dcl_history_folder *folder, const char *name, int64_t number)
{
    dcl_history_entry *entry = DCL_NEW(folder->workspace->scratch, dcl_history_entry, 1);
    *entry = (dcl_history_entry){.name = name, .number = number};
    DCL_PUSH(folder->workspace->scratch, folder->entries, entry);
}

dcl_history_folder dcl_history_open(dcl_workspace *workspace, const char *home)
{
    dcl_history_folder folder = {
        .workspace = workspace, .home = home, .path = dcl_path_join(workspace, home, ".dclint")};
    if (dcl_view_type(workspace, dcl_view_entry(workspace, folder.path)) != DCL_ENTRY_FOLDER)
        return folder;
    dcl_folder_entry *mark =
        dcl_view_entry(workspace, dcl_history_path(&folder, DCL_UNFINISHED_NAME));
    folder.is_unfinished = dcl_view_type(workspace, mark) != DCL_ENTRY_MISSING;
    if (folder.is_unfinished)
        add_entry(&folder, DCL_UNFINISHED_NAME, 0);
    dcl_folder_entries files = files_in(&folder);
    for (uint32_t i = 0; i < files.count; i++) {
        meaning file = meaning_of(files.items[i]->name);
        if (file.role == ENTRY)
            add_entry(&folder, files.items[i]->name, file.number);
    }
    sort_entries(&folder);
    if (folder.is_unfinished)
        drop_superseded(&folder);
    return folder;
}

/* Until an entry of version 1 has been read, every copy of that version may be its own. */
static bool belongs_to(meaning file, const dcl_history_entry *entry)
{
    return (file.role == ENTRY || file.role == COPY) && file.number == entry->number &&
           (file.run == 0 || file.run == entry->run || !entry->is_readable);
}

uint64_t dcl_history_size(const dcl_history_folder *folder, const dcl_history_entry *entry)
{
    uint64_t size = 0;
    dcl_folder_entries files = files_in(folder);
    for (uint32_t i = 0; i < files.count; i++)
        if (belongs_to(meaning_of(files.items[i]->name), entry))
            size += dcl_view_stamp(folder->workspace, files.items[i]).size;
    return size;
}

dcl_draft dcl_draft_start(const dcl_history_folder *folder)
{
    dcl_workspace *workspace = folder->workspace;
    return (dcl_draft){.folder = folder, .arena = dcl_arena_renew(workspace, &workspace->writing)};
}

void dcl_draft_add(dcl_draft *draft, dcl_step step)
{
    dcl_step *kept = DCL_NEW(draft->arena, dcl_step, 1);
    *kept = step;
    kept->path = dcl_string_copy(draft->arena, step.path);
    kept->copy_of = dcl_string_copy(draft->arena, step.copy_of);
    DCL_PUSH(draft->arena, draft->steps, kept);
}

void dcl_draft_put(dcl_draft *draft, const char *name, dcl_text content, const char *copy_of)
{
    dcl_text before = dcl_history_read(draft->folder, name, draft->arena);
    if (before.bytes && content.bytes ? !dcl_text_equal(before, content)
                                      : before.bytes != content.bytes)
        dcl_draft_add(draft, (dcl_step){dcl_history_path(draft->folder, name), before, content,
                                        .copy_of = copy_of});
}

static void add_spare(dcl_draft *draft, const char *name)
{
    DCL_PUSH(draft->arena, draft->spares,
             dcl_string_copy(draft->arena, dcl_history_path(draft->folder, name)));
}

void dcl_draft_keep_only(dcl_draft *draft, dcl_history_entry *const *kept, size_t count)
{
    dcl_folder_entries files = files_in(draft->folder);
    bool is_in_use = count > 0;
    /* Entries go before their copies, so that none is left without them. */
    for (file_role role = ENTRY; role <= STAGED; role++) {
        for (uint32_t i = 0; i < files.count; i++) {
            const char *name = files.items[i]->name;
            meaning file = meaning_of(name);
            bool is_spare = file.role == role;
            for (size_t k = 0; k < count && is_spare; k++)
                is_spare = !belongs_to(file, kept[k]);
            if (is_spare)
                add_spare(draft, name);
            is_in_use |= file.role == FOREIGN && strcmp(name, DCL_IGNORE_NAME) != 0 &&
                         strcmp(name, DCL_UNFINISHED_NAME) != 0;
        }
    }
    if (!is_in_use)
        add_spare(draft, DCL_IGNORE_NAME);
}

const dcl_writing *dcl_draft_finish(const dcl_draft *draft)
{
    dcl_writing *writing = DCL_NEW(draft->arena, dcl_writing, 1);
    *writing = (dcl_writing){dcl_string_copy(draft->arena, draft->folder->path),
                             draft->steps.items,
                             draft->steps.count,
                             draft->spares.items,
                             draft->spares.count,
                             draft->refusals.items,
                             draft->refusals.count};
    return writing;
}
