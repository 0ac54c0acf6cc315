#include "workspace/settings/recording.h"

#include "workspace/files/layout.h"
#include "workspace/project/project.h"
#include "workspace/settings/json.h"

typedef struct {
    DCL_VECTOR(dcl_acceptance) entries;
    const char *name;
    uint32_t finding_count;
} recorded_file;

dcl_recording *dcl_recording_of(const dcl_workspace *workspace)
{
    return workspace->recording && workspace->recording->is_on ? workspace->recording : NULL;
}

void dcl_recording_release(dcl_workspace *workspace)
{
    if (workspace->recording)
        dcl_arena_free(workspace->recording->arena);
    workspace->recording = NULL;
}

const dcl_baseline *dcl_recording_earlier(dcl_workspace *workspace, const char *path)
{
    dcl_stamp stamp = dcl_view_stamp(workspace, dcl_view_entry(workspace, path));
    if (stamp.type == DCL_ENTRY_MISSING || (stamp.type == DCL_ENTRY_FILE && stamp.size == 0))
        return NULL;
    const dcl_baseline *earlier = dcl_baseline_at(workspace, path);
    if (earlier->failure)
        dcl_call_fail(workspace, DCL_REFUSED, "%s", earlier->failure);
    return earlier;
}

dcl_recording dcl_recording_make(dcl_workspace *workspace, dcl_arena *arena, const char *path)
{
    dcl_recording_earlier(workspace, path);
    return (dcl_recording){
        .arena = arena,
        .is_on = true,
        .revision = ++workspace->revisions,
        .path = dcl_string_copy(arena, path),
        .folder = dcl_string_copy(arena, dcl_view_entry(workspace, path)->folder->real)};
}

static void start(dcl_workspace *workspace, const char *path)
{
    dcl_recording_release(workspace);
    dcl_arena *arena = dcl_arena_new(&workspace->heap);
    dcl_recording *recording = DCL_NEW(arena, dcl_recording, 1);
    *recording = dcl_recording_make(workspace, arena, path);
    dcl_arena_keep(arena);
    workspace->recording = recording;
}

dcl_status dcl_workspace_start_baseline(dcl_workspace *workspace, const char *path)
{
    DCL_CALL(workspace, dcl_call_abandon(workspace, NULL));
    start(workspace, path);
    return dcl_call_end(workspace);
}

static const char *how_to_use(dcl_workspace *workspace, const dcl_config *config,
                              const char *folder)
{
    const dcl_folder_entry *file = dcl_view_entry(workspace, workspace->recording->path);
    if (config->values.baseline && dcl_view_entry(workspace, config->values.baseline) == file)
        return NULL;
    if (config->path)
        return dcl_call_format(
            workspace, "%s \"baseline\": \"%s\" in %s",
            config->values.baseline ? "change the setting to" : "add the setting",
            dcl_baseline_file_name(workspace, config->folder, file), config->path);
    /* The new file must be at or above the design. */
    if (dcl_path_below(file->folder->key, dcl_view_folder(workspace, folder)->key))
        folder = dcl_path_folder(workspace, workspace->recording->path);
    return dcl_call_format(
        workspace, "save the line {\"baseline\": \"%s\"} as %s",
        dcl_baseline_file_name(workspace, dcl_view_folder(workspace, folder)->real, file),
        dcl_path_join(workspace, folder, DCL_CONFIG_NAME));
}

void dcl_recording_enter(dcl_workspace *workspace, const dcl_config *config, const char *folder)
{
    dcl_recording *recording = workspace->recording;
    if (!recording->advice)
        recording->advice =
            dcl_string_copy(recording->arena, how_to_use(workspace, config, folder));
}

const char *dcl_workspace_baseline_advice(const dcl_workspace *workspace)
{
    return workspace->recording ? workspace->recording->advice : NULL;
}

static recorded_file *record_of(dcl_recording *recording, const dcl_folder_entry *file)
{
    dcl_arena *arena = recording->arena;
    recorded_file *record = dcl_map_get(&recording->files, file->key);
    if (!record) {
        record = DCL_NEW(arena, recorded_file, 1);
        dcl_map_add(arena, &recording->files, dcl_string_copy(arena, file->key), record);
    }
    return record;
}

void dcl_recording_forget(dcl_recording *recording, const dcl_folder_entry *file)
{
    recorded_file *record = record_of(recording, file);
    record->entries.count = record->finding_count = 0;
}

void dcl_recording_forget_checked(dcl_recording *recording, const dcl_member_list *members)
{
    bool has_text[DCL_KIND_COUNT] = {0};
    for (uint32_t i = 0; i < members->count; i++) {
        const dcl_file *file = &members->items[i].file;
        has_text[file->kind] |= file->is_checked && file->role != DCL_ROLE_SAVED;
    }
    /* The findings of a .dat file have moved to its text. */
    for (uint32_t i = 0; i < members->count; i++) {
        const dcl_file *file = &members->items[i].file;
        if (file->is_checked || (file->role == DCL_ROLE_SAVED && has_text[file->kind]))
            dcl_recording_forget(recording, members->items[i].entry);
    }
}

void dcl_recording_add(dcl_workspace *workspace, dcl_recording *recording, const dcl_mark *mark)
{
    dcl_arena *arena = recording->arena;
    recorded_file *record = record_of(recording, mark->file);
    if (record->finding_count++ >= DCL_MAX_FINDINGS) {
        dcl_recording_overflow(workspace);
        return;
    }
    if (!record->name)
        record->name = dcl_string_copy(arena, mark->file_name);
    for (dcl_way way = 0; way < DCL_WAYS; way++)
        if (way == DCL_BY_FINGERPRINT || mark->hashes[way])
            DCL_PUSH(arena, record->entries,
                     (dcl_acceptance){record->name, mark->rule,
                                      dcl_baseline_hash(arena, mark->hashes[way]), 1, way});
}

void dcl_recording_obstruct(dcl_workspace *workspace, const char *static_reason)
{
    dcl_recording *recording = dcl_recording_of(workspace);
    if (recording && !recording->obstacle)
        recording->obstacle = static_reason;
}

void dcl_recording_overflow(dcl_workspace *workspace)
{
    _Static_assert(DCL_MAX_FINDINGS == 250000, "the message below names the limit");
    dcl_recording_obstruct(workspace, "there are more findings than the limit of 250000, and it "
                                      "could not hold them all; mend the commonest mistake first");
}

static json_t *put(dcl_workspace *workspace, json_t *object, const char *name, json_t *value)
{
    if (json_object_set_new(object, name, value) != 0)
        dcl_fail_memory(&workspace->heap);
    return value;
}

static json_t *object_at(dcl_workspace *workspace, json_t *parent, const char *name)
{
    json_t *object = json_object_get(parent, name);
    return object ? object : put(workspace, parent, name, json_object());
}

static void add_entry(dcl_workspace *workspace, dcl_acceptance entry)
{
    json_t *files = object_at(workspace, workspace->json, DCL_WAY_MEMBER(entry.way));
    json_t *counts = object_at(workspace, object_at(workspace, files, entry.file), entry.rule);
    json_int_t count = json_integer_value(json_object_get(counts, entry.hash));
    put(workspace, counts, entry.hash, json_integer(count + entry.count));
}

/* A file that is gone may have been renamed, which only a look at its own design can tell. */
static bool is_left_alone(dcl_workspace *workspace, const dcl_recording *recording,
                          const char *name)
{
    const char *path = dcl_path_join(workspace, dcl_path_folder(workspace, recording->path),
                                     dcl_path_from_utf8(workspace, name));
    dcl_folder_entry *file = dcl_view_entry(workspace, path);
    if (dcl_view_type(workspace, file) != DCL_ENTRY_MISSING)
        return !dcl_map_get(&recording->files, file->key);
    if (!recording->only_design)
        return false;
    const char *design = dcl_layout_place(workspace, path).folder;
    return design && dcl_view_folder(workspace, design) != recording->only_design &&
           dcl_layout_design(workspace, design)->has_any;
}

/* What this run did not look at stays. */
static void keep_earlier_entries(dcl_workspace *workspace, dcl_recording *recording,
                                 const dcl_baseline *earlier)
{
    bool file_stays = false;
    for (uint32_t i = 0; i < earlier->entries.count; i++) {
        dcl_acceptance entry = earlier->entries.items[i];
        if (i == 0 || entry.file != earlier->entries.items[i - 1].file)
            file_stays = is_left_alone(workspace, recording, entry.file);
        if (file_stays || !dcl_config_selects(workspace, entry.rule))
            add_entry(workspace, entry);
        else if (entry.way == DCL_BY_FINGERPRINT)
            recording->replaced_count += entry.count;
    }
}

/* Without them, a finding comes back whenever its line is edited, which some hosts want. */
static bool has_identities(const dcl_baseline *baseline)
{
    return baseline && baseline->entries.count > 0 &&
           baseline->entries.items[baseline->entries.count - 1].way == DCL_BY_IDENTITY;
}

dcl_change dcl_recording_write(dcl_workspace *workspace, dcl_recording *recording)
{
    const dcl_baseline *earlier = dcl_recording_earlier(workspace, recording->path);
    json_decref(workspace->json);
    if (!(workspace->json = json_object()))
        dcl_fail_memory(&workspace->heap);
    object_at(workspace, workspace->json, DCL_WAY_MEMBER(DCL_BY_FINGERPRINT));
    if (earlier)
        keep_earlier_entries(workspace, recording, earlier);
    bool wants_identities = recording->only_design || has_identities(earlier);
    for (uint32_t i = 0; i < recording->files.values.count; i++) {
        const recorded_file *record = recording->files.values.items[i];
        for (uint32_t k = 0; k < record->entries.count; k++)
            if (wants_identities || record->entries.items[k].way == DCL_BY_FINGERPRINT)
                add_entry(workspace, record->entries.items[k]);
    }
    /* Sorted keys keep its history readable, but the version comes first. */
    const char *members =
        dcl_json_print(workspace, JSON_INDENT(1) | JSON_SORT_KEYS, workspace->scratch).bytes + 1;
    dcl_change change = {
        .path = recording->path,
        .after = dcl_text_of(dcl_arena_format(recording->arena, "{\n \"version\": %d,%s\n",
                                              DCL_BASELINE_VERSION, members))};
    dcl_view_read(workspace, dcl_view_entry(workspace, recording->path), recording->arena,
                  &change.before);
    return change;
}

static const dcl_change *finish(dcl_workspace *workspace)
{
    dcl_recording *recording = dcl_recording_of(workspace);
    if (!recording)
        dcl_call_fail(workspace, DCL_BAD_ARGUMENT, "no baseline has been started");
    recording->is_on = false;
    if (recording->obstacle)
        dcl_call_fail(workspace, DCL_REFUSED, "%s was not written, because %s", recording->path,
                      recording->obstacle);
    recording->change = dcl_recording_write(workspace, recording);
    return &recording->change;
}

dcl_status dcl_workspace_finish_baseline(dcl_workspace *workspace, const dcl_change **change)
{
    *change = NULL;
    DCL_CALL(workspace, dcl_call_abandon(workspace, NULL));
    *change = finish(workspace);
    return dcl_call_end(workspace);
}
