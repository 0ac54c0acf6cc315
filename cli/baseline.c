#include "baseline.h"

#include <inttypes.h>

#include "encoding.h"
#include "path.h"

enum { BASELINE_VERSION = 1 };

typedef struct {
    char digits[sizeof "0123456789abcdef"];
} fingerprint_text;

static fingerprint_text spell(uint64_t fingerprint)
{
    fingerprint_text text;
    snprintf(text.digits, sizeof text.digits, "%016" PRIx64, fingerprint);
    return text;
}

/* Whether there are `depth` levels of objects, with counts at the bottom. */
static bool is_well_formed(json_t *value, unsigned depth)
{
    if (depth == 0)
        return json_is_integer(value) && json_integer_value(value) >= 0;
    const char *name = NULL;
    json_t *inner = NULL;
    json_object_foreach (value, name, inner)
        if (!is_well_formed(inner, depth - 1))
            return false;
    return json_is_object(value);
}

bool baseline_read(const char *path, bool may_be_new, baseline *read)
{
    *read =
        (baseline){.path = copy_string(path), .folder = path_folder(path), .taken = json_object()};
    entry_status status = system_status(path);
    if (may_be_new &&
        (status.type == ENTRY_MISSING || (status.type == ENTRY_FILE && status.size == 0))) {
        read->files = json_object();
        return true;
    }
    if (status.type == ENTRY_MISSING)
        return complain("the baseline %s does not exist; make it with --write-baseline", path);
    json_t *root = file_read_json(path);
    if (!root)
        return false;
    json_int_t version = json_integer_value(json_object_get(root, "version"));
    read->files = json_incref(json_object_get(root, "accepted"));
    json_decref(root);
    if (version > BASELINE_VERSION)
        return complain(
            "%s: `version` is %lld, and this dclint reads only version %d; get a newer dclint",
            path, (long long)version, BASELINE_VERSION);
    return (version == BASELINE_VERSION && is_well_formed(read->files, 3)) ||
           complain("%s is not a dclint baseline, so it was left alone", path);
}

void baseline_free(baseline *read)
{
    free(read->path);
    free(read->folder);
    free(read->last_path);
    free(read->last_key);
    json_decref(read->files);
    json_decref(read->taken);
    *read = (baseline){0};
}

/* A file's path from the baseline's folder, so that the two can move together. */
static const char *key_of(baseline *accepted, const char *path)
{
    if (accepted->last_path && strcmp(accepted->last_path, path) == 0)
        return accepted->last_key;
    free(accepted->last_path);
    free(accepted->last_key);
    char *relative = path_relative(accepted->folder, path);
    json_t *key = json_path(relative);
    accepted->last_path = copy_string(path);
    accepted->last_key = copy_string(json_string_value(key));
    json_decref(key);
    free(relative);
    return accepted->last_key;
}

bool baseline_take(baseline *accepted, const char *path, const char *rule, uint64_t fingerprint)
{
    const char *file = key_of(accepted, path);
    fingerprint_text text = spell(fingerprint);
    json_int_t allowed = json_integer_value(json_object_get(
        json_object_get(json_object_get(accepted->files, file), rule), text.digits));
    if (allowed == 0)
        return false;
    char *entry = format("%s %s %s", file, rule, text.digits);
    json_int_t taken = json_integer_value(json_object_get(accepted->taken, entry));
    json_object_set_new(accepted->taken, entry, json_integer(taken + 1));
    free(entry);
    return taken < allowed;
}

void baseline_rewind(baseline *accepted)
{
    json_object_clear(accepted->taken);
}

void baseline_forget(baseline *accepted, const char *path)
{
    json_object_del(accepted->files, key_of(accepted, path));
}

static json_t *object_at(json_t *parent, const char *name)
{
    if (!json_object_get(parent, name))
        json_object_set_new(parent, name, json_object());
    return json_object_get(parent, name);
}

void baseline_add(baseline *accepted, const char *path, const char *rule, uint64_t fingerprint)
{
    json_t *counts = object_at(object_at(accepted->files, key_of(accepted, path)), rule);
    fingerprint_text text = spell(fingerprint);
    json_object_set_new(counts, text.digits,
                        json_integer(json_integer_value(json_object_get(counts, text.digits)) + 1));
}

bool baseline_write(baseline *accepted)
{
    const char *file = NULL;
    json_t *rules = NULL;
    void *next = NULL;
    json_object_foreach_safe (accepted->files, next, file, rules) {
        char *path = path_join(accepted->folder, file);
        if (system_status(path).type == ENTRY_MISSING)
            json_object_del(accepted->files, file);
        free(path);
    }

    char *files = json_dumps(accepted->files, JSON_INDENT(1) | JSON_SORT_KEYS);
    char *text = format("{\"version\": %d, \"accepted\": %s}\n", BASELINE_VERSION, files);
    bool is_written =
        file_replace_all(&(file_change){.path = accepted->path, .after = {text, strlen(text)}}, 1);
    free(text);
    free(files);
    return is_written;
}
