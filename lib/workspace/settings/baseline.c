#include "workspace/settings/baseline.h"

#include <inttypes.h>

#include "workspace/settings/json.h"

static dcl_text key_of(dcl_arena *arena, const char *file, const char *rule,
                       const char *fingerprint)
{
    return dcl_text_of(dcl_arena_format(arena, "%s %s %s", fingerprint, rule, file));
}

static bool read_counts(dcl_baseline *baseline, const char *file, const char *rule, json_t *counts)
{
    dcl_arena *arena = baseline->arena;
    const char *fingerprint = NULL;
    json_t *value = NULL;
    json_object_foreach (counts, fingerprint, value) {
        json_int_t count = json_integer_value(value);
        if (!json_is_integer(value) || count < 0)
            return false;
        dcl_table_add(arena, &baseline->index, key_of(arena, file, rule, fingerprint),
                      baseline->entries.count);
        DCL_PUSH(arena, baseline->entries,
                 (dcl_acceptance){file, rule, dcl_string_copy(arena, fingerprint),
                                  count < INT32_MAX ? (uint32_t)count : INT32_MAX});
    }
    return json_is_object(counts);
}

static bool read_rules(dcl_baseline *baseline, const char *file, json_t *rules)
{
    const char *rule = NULL;
    json_t *counts = NULL;
    json_object_foreach (rules, rule, counts)
        if (!read_counts(baseline, file, dcl_string_copy(baseline->arena, rule), counts))
            return false;
    return json_is_object(rules);
}

static bool read_files(dcl_baseline *baseline, json_t *files)
{
    const char *file = NULL;
    json_t *rules = NULL;
    json_object_foreach (files, file, rules)
        if (!read_rules(baseline, dcl_string_copy(baseline->arena, file), rules))
            return false;
    return json_is_object(files);
}

static const char *read_baseline(dcl_workspace *workspace, dcl_folder_entry *file, const char *path,
                                 dcl_baseline *baseline)
{
    if (dcl_view_type(workspace, file) == DCL_ENTRY_MISSING)
        return dcl_call_format(
            workspace, "the baseline %s does not exist; make it with --write-baseline", path);
    const char *failure = dcl_json_read(workspace, file, path);
    if (failure)
        return failure;
    json_int_t version = json_integer_value(json_object_get(workspace->json, "version"));
    if (version > DCL_BASELINE_VERSION)
        return dcl_json_check_version(workspace, path, DCL_BASELINE_VERSION);
    if (version == DCL_BASELINE_VERSION &&
        read_files(baseline, json_object_get(workspace->json, "accepted")))
        return NULL;
    return dcl_call_format(workspace, "%s is not a dclint baseline, so it was left alone", path);
}

static void clear(dcl_baseline *baseline)
{
    *baseline = (dcl_baseline){.folder = baseline->folder, .arena = baseline->arena};
}

const dcl_baseline *dcl_baseline_at(dcl_workspace *workspace, const char *path)
{
    dcl_folder_entry *file = dcl_view_entry(workspace, path);
    dcl_baseline *baseline = dcl_map_get(&workspace->baselines, file->key);
    if (!baseline) {
        dcl_arena *arena = workspace->arena;
        baseline = DCL_NEW(arena, dcl_baseline, 1);
        baseline->folder = dcl_string_copy(arena, file->folder->real);
        dcl_map_add(arena, &workspace->baselines, dcl_string_copy(arena, file->key), baseline);
    }
    dcl_stamp stamp = dcl_view_stamp(workspace, file);
    if (baseline->revision && dcl_stamp_equal(stamp, baseline->stamp))
        return baseline;

    clear(baseline);
    dcl_arena_renew(workspace, &baseline->arena);
    const char *failure = read_baseline(workspace, file, path, baseline);
    if (failure)
        clear(baseline);
    baseline->failure = dcl_string_copy(baseline->arena, failure);
    baseline->stamp = stamp;
    baseline->revision = ++workspace->revisions;
    return baseline;
}

void dcl_baselines_release(dcl_workspace *workspace)
{
    for (uint32_t i = 0; i < workspace->baselines.values.count; i++)
        dcl_arena_free(((dcl_baseline *)workspace->baselines.values.items[i])->arena);
}

const char *dcl_baseline_file_name(dcl_workspace *workspace, const char *real_folder,
                                   const dcl_folder_entry *file)
{
    const char *real = dcl_view_real_path(workspace, file);
    return dcl_path_as_utf8(workspace, dcl_path_relative(workspace, real_folder, real));
}

const char *dcl_baseline_fingerprint(dcl_arena *arena, uint64_t fingerprint)
{
    return dcl_arena_format(arena, "%016" PRIx64, fingerprint);
}

bool dcl_baseline_take(dcl_workspace *workspace, const dcl_baseline *baseline,
                       const char *file_name, const dcl_finding *finding, dcl_arena *arena,
                       dcl_table *taken)
{
    dcl_arena *scratch = workspace->scratch;
    dcl_text key = key_of(scratch, file_name, finding->rule->id,
                          dcl_baseline_fingerprint(scratch, finding->fingerprint));
    uint32_t entry = dcl_table_get(&baseline->index, key);
    if (entry == DCL_NONE)
        return false;
    uint32_t *count = dcl_table_place(arena, taken, dcl_arena_copy(arena, key));
    *count = *count == DCL_NONE ? 1 : *count + 1;
    return *count <= baseline->entries.items[entry].count;
}
