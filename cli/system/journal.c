#include "system/journal.h"

#include <errno.h>
#include <inttypes.h>
#include <sys/time.h>

#include "base/hash.h"
#include "path.h"

enum { VERSION = 1 };

static const char *const record_names[] = {"unfinished.json", "last-change.json"};
static const char ignore_name[] = ".gitignore";

char *journal_path(const char *design_folder, const char *name)
{
    char *hidden = path_join(design_folder, ".dclint");
    if (!name)
        return hidden;
    char *path = path_join(hidden, name);
    free(hidden);
    return path;
}

bool journal_exists(const char *design_folder, journal_state state)
{
    char *path = journal_path(design_folder, record_names[state]);
    bool exists = file_type(path) != DCL_ENTRY_MISSING;
    free(path);
    return exists;
}

static char *copy_path(const char *design_folder, int64_t run, size_t index)
{
    char *name = format("%" PRId64 "-%zu.old", run, index + 1);
    char *path = journal_path(design_folder, name);
    free(name);
    return path;
}

/* JSON holds only UTF-8, which a path need not be. So a byte stands as the letter of its number. */
static json_t *pack_path(const char *path)
{
    char *letters = allocate(2 * strlen(path) + 1), *end = letters;
    for (const unsigned char *at = (const unsigned char *)path; *at; at++) {
        if (*at >= 0x80)
            *end++ = (char)(0xC0 | *at >> 6);
        *end++ = (char)(*at >= 0x80 ? *at & 0xBF : *at);
    }
    json_t *packed = json_stringn(letters, (size_t)(end - letters));
    free(letters);
    return packed;
}

static char *unpack_path(const char *letters)
{
    char *path = allocate(strlen(letters) + 1), *end = path;
    for (const unsigned char *at = (const unsigned char *)letters; *at; at++) {
        unsigned lead = *at >= 0xC0 ? *at++ : 0;
        *end++ = (char)(lead ? lead << 6 | (*at & 0x3FU) : *at);
    }
    *end = '\0';
    return path;
}

static json_t *pack_content(dcl_text content)
{
    if (!content.bytes)
        return json_null();
    return json_pack(
        "{s:I, s:o}", "size", (json_int_t)content.length, "checksum",
        json_sprintf("%08x%08x", (unsigned)(dcl_hash(content) >> 32), (unsigned)dcl_hash(content)));
}

static bool unpack_content(json_t *packed, uint64_t *size, uint64_t *sum)
{
    json_int_t length = 0;
    const char *digits = NULL;
    if (json_unpack(packed, "{s:I, s:s}", "size", &length, "checksum", &digits) != 0)
        return false;
    *size = (uint64_t)length;
    *sum = strtoull(digits, NULL, 16);
    return true;
}

static int64_t this_run(void)
{
    static int64_t run;
    struct timeval now;
    if (run == 0 && gettimeofday(&now, NULL) == 0)
        run = (int64_t)now.tv_sec * 1000000 + now.tv_usec;
    return run;
}

static bool write_inside(const char *design_folder, const char *name, const char *text)
{
    char *path = journal_path(design_folder, name);
    bool is_written = file_holds(path, dcl_text_of(text)) || file_write(path, dcl_text_of(text));
    free(path);
    return is_written;
}

static void settle(const char *design_folder)
{
    char *hidden = journal_path(design_folder, NULL);
    system_settle(hidden);
    free(hidden);
}

static bool make_hidden_folder(const char *design_folder)
{
    char *hidden = journal_path(design_folder, NULL);
    bool exists = file_type(hidden) == DCL_ENTRY_FOLDER;
    if (!exists && (exists = system_make_folder(hidden))) {
        system_hide(hidden);
        system_settle(design_folder);
    }
    free(hidden);
    return exists && write_inside(design_folder, ignore_name, "*\n");
}

/* NULL if it is absent, or no JSON. */
static json_t *load(const char *design_folder, journal_state state)
{
    char *path = journal_path(design_folder, record_names[state]);
    file_content content;
    json_t *record =
        file_read(path, &content) ? NULL : json_loadb(content.bytes, content.length, 0, NULL);
    free(content.bytes);
    free(path);
    return record;
}

static int64_t run_of(json_t *record)
{
    return json_integer_value(json_object_get(record, "run"));
}

/* A run that writes to one design twice has still made one change. */
static json_t *record_so_far(const char *design_folder)
{
    json_t *record = load(design_folder, JOURNAL_FINISHED);
    if (run_of(record) == this_run())
        return record;
    json_decref(record);
    return json_pack("{s:i, s:I, s:[]}", "version", VERSION, "run", (json_int_t)this_run(),
                     "files");
}

static bool add_file(const char *design_folder, json_t *list, size_t earlier,
                     const file_change *file)
{
    char *relative = path_relative(design_folder, file->path);
    json_t *path = pack_path(relative), *after = pack_content(file->after);
    free(relative);
    for (size_t i = 0; i < earlier; i++) {
        if (json_equal(json_object_get(json_array_get(list, i), "path"), path)) {
            json_decref(path);
            return json_object_set_new(json_array_get(list, i), "after", after) == 0;
        }
    }
    char *copy = copy_path(design_folder, this_run(), json_array_size(list));
    json_array_append_new(list, json_pack("{s:o, s:o, s:o}", "path", path, "before",
                                          pack_content(file->before), "after", after));
    system_remove(copy);
    /* The copy takes the file's permissions, so that it shows nobody more than the file does. */
    bool is_kept = !file->before.bytes || system_stage(copy, file->path, file->before);
    free(copy);
    return is_kept;
}

bool journal_start(const char *design_folder, const file_change *files, size_t count)
{
    json_t *record = record_so_far(design_folder), *list = json_object_get(record, "files");
    size_t earlier = json_array_size(list);
    bool is_kept = make_hidden_folder(design_folder);
    for (size_t i = 0; i < count && is_kept; i++)
        is_kept = add_file(design_folder, list, earlier, &files[i]);
    char *text = json_dumps(record, JSON_INDENT(1));
    is_kept = is_kept && write_inside(design_folder, record_names[JOURNAL_UNFINISHED], text);
    if (is_kept)
        settle(design_folder);
    free(text);
    json_decref(record);
    return is_kept;
}

bool journal_mark(const char *design_folder, journal_state state)
{
    char *from = journal_path(design_folder, record_names[!state]);
    char *to = journal_path(design_folder, record_names[state]);
    bool is_marked = system_move(from, to);
    if (is_marked)
        settle(design_folder);
    free(to);
    free(from);
    return is_marked;
}

static bool read_file(const char *design_folder, json_t *entry, journal *read)
{
    const char *letters = json_string_value(json_object_get(entry, "path"));
    json_t *before = json_object_get(entry, "before");
    if (!letters)
        return false;
    char *relative = unpack_path(letters);
    journal_file file = {.path = path_join(design_folder, relative),
                         .copy = copy_path(design_folder, read->run, read->files.count)};
    uint64_t size = 0, sum = 0;
    bool is_whole =
        unpack_content(json_object_get(entry, "after"), &file.after_size, &file.after_checksum) &&
        (json_is_null(before) ||
         (unpack_content(before, &size, &sum) && !file_read(file.copy, &file.before) &&
          file.before.length == size && dcl_hash(content_text(file.before)) == sum));
    APPEND(read->files, file);
    free(relative);
    return is_whole;
}

static journal_state latest(const char *design_folder)
{
    return journal_exists(design_folder, JOURNAL_UNFINISHED) ? JOURNAL_UNFINISHED
                                                             : JOURNAL_FINISHED;
}

int64_t journal_last_run(const char *design_folder)
{
    json_t *record = load(design_folder, latest(design_folder));
    int64_t run = journal_exists(design_folder, latest(design_folder)) ? run_of(record) : -1;
    json_decref(record);
    return run;
}

bool journal_read(const char *design_folder, journal *read)
{
    *read = (journal){.state = latest(design_folder)};
    json_t *record = load(design_folder, read->state), *list = json_object_get(record, "files");
    json_int_t version = json_integer_value(json_object_get(record, "version"));
    read->run = run_of(record);
    bool is_whole = version == VERSION && json_is_array(list);
    for (size_t i = 0; is_whole && i < json_array_size(list); i++)
        is_whole = read_file(design_folder, json_array_get(list, i), read);
    json_decref(record);

    char *hidden = journal_path(design_folder, NULL);
    if (version > VERSION)
        complain("a newer dclint made the last change, so only that one can undo it");
    else if (!is_whole)
        complain("the copies in %s are damaged, so the last change cannot be undone; nothing was "
                 "changed",
                 hidden);
    free(hidden);
    return is_whole;
}

void journal_free(journal *read)
{
    for (size_t i = 0; i < read->files.count; i++) {
        free(read->files.items[i].path);
        free(read->files.items[i].copy);
        free(read->files.items[i].before.bytes);
    }
    free(read->files.items);
}

static void remove_inside(const char *design_folder, const char *name)
{
    char *path = journal_path(design_folder, name);
    system_remove(path);
    free(path);
}

void journal_drop_unfinished(const char *design_folder)
{
    remove_inside(design_folder, record_names[JOURNAL_UNFINISHED]);
    settle(design_folder);
}

/* Whatever else somebody has put in the folder is theirs. */
static bool is_spare(const char *name, int64_t run_to_keep)
{
    char *rest = NULL;
    int64_t run = strtoll(name, &rest, 10);
    return dcl_text_ends_any_case(dcl_text_of(name), DCL_TEXT(".dclint-new")) ||
           (run > 0 && run != run_to_keep && *rest == '-' &&
            dcl_text_ends_any_case(dcl_text_of(rest), DCL_TEXT(".old")));
}

void journal_sweep(const char *design_folder)
{
    if (journal_exists(design_folder, JOURNAL_UNFINISHED))
        return;
    json_t *record = load(design_folder, JOURNAL_FINISHED);
    char *hidden = journal_path(design_folder, NULL);
    string_list names = file_list(hidden);
    size_t left = 0;
    for (size_t i = 0; i < names.count; i++) {
        if (is_spare(names.items[i], run_of(record)))
            remove_inside(design_folder, names.items[i]);
        else
            left += strcmp(names.items[i], ignore_name) != 0;
    }
    if (left == 0) {
        remove_inside(design_folder, ignore_name);
        remove_inside(design_folder, NULL);
    }
    string_list_free(&names);
    free(hidden);
    json_decref(record);
}
