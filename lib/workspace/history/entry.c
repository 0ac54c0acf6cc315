/* An entry as JSON. It is a stored format, which docs/undo.md describes. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "workspace/history/history.h"
#include "workspace/settings/json.h"

/* JSON holds only UTF-8, which a path need not be. So a byte stands as the letter of its number. */
static const char *as_letters(dcl_workspace *workspace, const char *bytes)
{
    if (!bytes)
        return NULL;
    char *letters = dcl_arena_zeroed(workspace->scratch, strlen(bytes) + 1, 2), *end = letters;
    for (const unsigned char *at = (const unsigned char *)bytes; *at; at++) {
        if (*at >= 0x80)
            *end++ = (char)(0xC0 | *at >> 6);
        *end++ = (char)(*at >= 0x80 ? *at & 0xBF : *at);
    }
    return letters;
}

static const char *as_bytes(dcl_workspace *workspace, const json_t *letters)
{
    if (!json_is_string(letters))
        return NULL;
    dcl_text rest = dcl_text_of(json_string_value(letters));
    char *bytes = dcl_arena_zeroed(workspace->scratch, rest.length + 1, 1), *end = bytes;
    while (rest.length > 0) {
        dcl_text letter = dcl_utf8_first(rest);
        *end++ = (char)dcl_utf8_code(letter);
        rest = dcl_text_from(rest, letter.length);
    }
    return bytes;
}

static int64_t number_in(const json_t *object, const char *name)
{
    return json_integer_value(json_object_get(object, name));
}

static dcl_digest parse_digest(const json_t *packed)
{
    const char *digits = json_string_value(json_object_get(packed, "checksum"));
    return (dcl_digest){digits != NULL, (uint64_t)number_in(packed, "size"),
                        digits ? strtoull(digits, NULL, 16) : 0};
}

static bool parse_file(dcl_workspace *workspace, const json_t *packed, dcl_history_entry *entry)
{
    const json_t *before = json_object_get(packed, "before");
    dcl_changed_file file = {.path = as_bytes(workspace, json_object_get(packed, "path")),
                             .before = parse_digest(before),
                             .after = parse_digest(json_object_get(packed, "after")),
                             /* Version 1 has a copy for each file. */
                             .copy =
                                 entry->number ? number_in(packed, "copy") : entry->files.count + 1,
                             .offset = number_in(packed, "offset")};
    DCL_PUSH(workspace->scratch, entry->files, file);
    return file.path && file.after.exists && (file.before.exists || json_is_null(before));
}

void dcl_history_entry_parse(dcl_workspace *workspace, dcl_history_entry *entry)
{
    if (!entry->text.bytes)
        return;
    json_error_t error;
    json_decref(workspace->json);
    const json_t *all = workspace->json =
        json_loadb(entry->text.bytes, entry->text.length, 0, &error);
    if (!all && (!error.text[0] || json_error_code(&error) == json_error_out_of_memory))
        dcl_fail_memory(&workspace->heap);

    int64_t version = number_in(all, "version");
    if (strcmp(entry->name, DCL_UNFINISHED_NAME) == 0)
        entry->number = number_in(all, "number");
    entry->run = number_in(all, "run");
    entry->command = as_bytes(workspace, json_object_get(all, "command"));
    entry->place =
        dcl_string_copy(workspace->scratch, json_string_value(json_object_get(all, "place")));
    entry->is_newer = version > DCL_HISTORY_VERSION;

    const json_t *files = json_object_get(all, "files");
    entry->is_readable =
        version == (entry->number ? DCL_HISTORY_VERSION : 1) && json_is_array(files);
    for (size_t i = 0; entry->is_readable && i < json_array_size(files); i++)
        entry->is_readable = parse_file(workspace, json_array_get(files, i), entry);
    if (!entry->is_readable)
        entry->files.count = 0;
}

static json_t *pack_digest(dcl_digest digest)
{
    char digits[2 * sizeof digest.checksum + 1];
    snprintf(digits, sizeof digits, "%016" PRIx64, digest.checksum);
    return digest.exists
               ? json_pack("{s:I, s:s}", "size", (json_int_t)digest.size, "checksum", digits)
               : json_null();
}

static json_t *pack_file(dcl_workspace *workspace, const dcl_changed_file *file)
{
    const char *path = as_letters(workspace, file->path);
    return json_pack("{s:s, s:o, s:o, s:I, s:I}", "path", path, "before", pack_digest(file->before),
                     "after", pack_digest(file->after), "copy", (json_int_t)file->copy, "offset",
                     (json_int_t)file->offset);
}

dcl_text dcl_history_entry_print(dcl_workspace *workspace, const dcl_history_entry *entry,
                                 dcl_arena *arena)
{
    const char *command = as_letters(workspace, entry->command);
    json_decref(workspace->json);
    workspace->json = json_pack("{s:i, s:I, s:I, s:s?, s:s?, s:[]}", "version", DCL_HISTORY_VERSION,
                                "number", (json_int_t)entry->number, "run", (json_int_t)entry->run,
                                "command", command, "place", entry->place, "files");
    json_t *files = json_object_get(workspace->json, "files");
    for (uint32_t i = 0; i < entry->files.count; i++)
        if (json_array_append_new(files, pack_file(workspace, &entry->files.items[i])) != 0)
            dcl_fail_memory(&workspace->heap);
    return dcl_json_print(workspace, JSON_INDENT(1), arena);
}
