#include "workspace/settings/baseline.h"

#include <inttypes.h>

#include "base/hash.h"
#include "workspace/files/layout.h"
#include "workspace/settings/json.h"

/* An identity counts in whichever of its design's files the record has moved to. */
static dcl_text key_of(dcl_arena *arena, dcl_acceptance entry)
{
    return dcl_text_of(dcl_arena_format(arena, "%s %s %s", entry.hash, entry.rule,
                                        entry.way == DCL_BY_IDENTITY ? "" : entry.file));
}

static void count_more(dcl_arena *arena, dcl_table *counts, dcl_text key, uint32_t more)
{
    uint32_t *count = dcl_table_tally(arena, counts, key);
    *count = *count + more < INT32_MAX ? *count + more : INT32_MAX;
}

static bool read_counts(dcl_baseline *baseline, dcl_acceptance entry, json_t *counts)
{
    dcl_arena *arena = baseline->arena;
    const char *hash = NULL;
    json_t *value = NULL;
    json_object_foreach (counts, hash, value) {
        json_int_t count = json_integer_value(value);
        if (!json_is_integer(value) || count < 0)
            return false;
        entry.hash = dcl_string_copy(arena, hash);
        entry.count = count < INT32_MAX ? (uint32_t)count : INT32_MAX;
        count_more(arena, &baseline->counts, key_of(arena, entry), entry.count);
        DCL_PUSH(arena, baseline->entries, entry);
    }
    return json_is_object(counts);
}

static bool read_rules(dcl_baseline *baseline, dcl_acceptance entry, json_t *rules)
{
    const char *rule = NULL;
    json_t *counts = NULL;
    json_object_foreach (rules, rule, counts) {
        entry.rule = dcl_string_copy(baseline->arena, rule);
        if (!read_counts(baseline, entry, counts))
            return false;
    }
    return json_is_object(rules);
}

static bool read_files(dcl_baseline *baseline, dcl_way way, const json_t *root)
{
    const char *file = NULL;
    json_t *rules = NULL, *files = json_object_get(root, DCL_WAY_MEMBER(way));
    json_object_foreach (files, file, rules) {
        dcl_acceptance entry = {.file = dcl_string_copy(baseline->arena, file), .way = way};
        if (!read_rules(baseline, entry, rules))
            return false;
    }
    return json_is_object(files) || (!files && way == DCL_BY_IDENTITY);
}

static const char *read_baseline(dcl_workspace *workspace, dcl_folder_entry *file, const char *path,
                                 dcl_baseline *baseline)
{
    if (dcl_view_type(workspace, file) == DCL_ENTRY_MISSING)
        return dcl_call_format(
            workspace,
            "the baseline %s does not exist; make it with `dclint accept` or --write-baseline",
            path);
    const char *failure = dcl_json_read(workspace, file, path);
    if (failure)
        return failure;
    json_int_t version = json_integer_value(json_object_get(workspace->json, "version"));
    if (version > DCL_BASELINE_VERSION)
        return dcl_json_check_version(workspace, path, DCL_BASELINE_VERSION);
    if (version == DCL_BASELINE_VERSION &&
        read_files(baseline, DCL_BY_FINGERPRINT, workspace->json) &&
        read_files(baseline, DCL_BY_IDENTITY, workspace->json))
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

const char *dcl_baseline_hash(dcl_arena *arena, uint64_t hash)
{
    return dcl_arena_format(arena, "%016" PRIx64, hash);
}

/* Designs may share a baseline, and none may use up what another has accepted. */
static dcl_text design_name(dcl_workspace *workspace, const char *real_folder, const char *path)
{
    dcl_place place = dcl_layout_place(workspace, path);
    /* A name inside it, since the way to the baseline's own folder would have that folder's name.
     */
    if (place.is_in_design)
        path = dcl_path_join(workspace, place.folder, "*");
    return dcl_text_of(
        dcl_baseline_file_name(workspace, real_folder, dcl_view_entry(workspace, path)));
}

dcl_mark *dcl_baseline_marks(dcl_workspace *workspace, const char *real_folder,
                             dcl_findings findings)
{
    dcl_mark *marks = DCL_NEW(workspace->scratch, dcl_mark, findings.count + 1), mark = {0};
    dcl_text design = {0};
    for (size_t i = 0; i < findings.count; i++) {
        const dcl_finding *finding = findings.items[i];
        if (i == 0 || finding->location.document != findings.items[i - 1]->location.document) {
            const char *path = dcl_document_source(finding->location.document)->name;
            mark.file = dcl_view_entry(workspace, path);
            mark.file_name = dcl_baseline_file_name(workspace, real_folder, mark.file);
            design = design_name(workspace, real_folder, path);
        }
        mark.rule = finding->rule->id;
        mark.hashes[DCL_BY_FINGERPRINT] = finding->fingerprint;
        mark.hashes[DCL_BY_IDENTITY] = dcl_hash_more(finding->identity, design);
        marks[i] = mark;
    }
    return marks;
}

static bool has_some_left(const dcl_baseline *baseline, const dcl_table *taken, dcl_text key)
{
    uint32_t count = dcl_table_get(&baseline->counts, key), used = dcl_table_get(taken, key);
    return count != DCL_NONE && count > (used == DCL_NONE ? 0 : used);
}

bool *dcl_baseline_take(dcl_workspace *workspace, const dcl_baseline *baseline,
                        const dcl_mark *marks, size_t count, dcl_arena *arena, dcl_table *taken)
{
    /* The closest likeness goes first, so that of two twins it is the new one that is left over. */
    static const bool needs[][DCL_WAYS] = {{true, true}, {true, false}, {false, true}};
    dcl_arena *scratch = workspace->scratch;
    bool *is_accepted = DCL_NEW(scratch, bool, count + 1);
    dcl_text *keys = DCL_NEW(scratch, dcl_text, count * DCL_WAYS + 1);
    for (size_t i = 0; i < count; i++)
        for (dcl_way way = 0; way < DCL_WAYS; way++)
            keys[i * DCL_WAYS + way] =
                key_of(scratch,
                       (dcl_acceptance){marks[i].file_name, marks[i].rule,
                                        dcl_baseline_hash(scratch, marks[i].hashes[way]), 1, way});
    for (size_t round = 0; round < DCL_COUNT(needs); round++) {
        for (size_t i = 0; i < count; i++) {
            const dcl_text *own = &keys[i * DCL_WAYS];
            bool fits = !is_accepted[i];
            for (dcl_way way = 0; way < DCL_WAYS && fits; way++)
                fits = !needs[round][way] || has_some_left(baseline, taken, own[way]);
            for (dcl_way way = 0; way < DCL_WAYS && fits; way++)
                count_more(arena, taken, dcl_arena_copy(arena, own[way]), 1);
            is_accepted[i] |= fits;
        }
    }
    return is_accepted;
}
