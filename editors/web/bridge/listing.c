/*
 * A dropped folder as the workspace's file table. It can read nothing, and only notes what was
 * asked for. So the workspace alone decides which of a design's files the browser opens.
 */
#include "bridge.h"

#include <string.h>

const char *listing_path(const char *path)
{
    while (path[0] == '/' || (path[0] == '.' && (path[1] == '/' || path[1] == '\0')))
        path++;
    return path;
}

static void add_path(json_t *entries, const char *path)
{
    json_t *parent = json_object_get(entries, "");
    const char *name = path;
    for (const char *slash = NULL; (slash = strchr(name, '/')); name = slash + 1) {
        size_t length = (size_t)(slash - path);
        json_object_setn_new(parent, name, (size_t)(slash - name), json_null());
        if (!json_is_object(json_object_getn(entries, path, length)))
            json_object_setn_new(entries, path, length, json_object());
        parent = json_object_getn(entries, path, length);
    }
    /* A path that ends in a slash names a folder. */
    if (!name[0])
        return;
    put(parent, name, json_null());
    if (!json_object_get(entries, path))
        put(entries, path, json_null());
}

void listing_fill(listing *folder, const json_t *question)
{
    const json_t *paths = json_object_get(question, "paths");
    json_decref(folder->sizes);
    folder->sizes = json_incref(json_object_get(question, "sizes"));
    json_decref(folder->entries);
    json_decref(folder->wanted);
    folder->entries = pack("{s{}}", "");
    folder->wanted = pack("{}");
    for (size_t i = 0; i < json_array_size(paths); i++)
        add_path(folder->entries, json_string_value(json_array_get(paths, i)));
}

static json_t *find_entry(const listing *folder, const char *path)
{
    return json_object_get(folder->entries, listing_path(path));
}

static dcl_entry_status entry_status(void *context, const char *path)
{
    const json_t *entry = find_entry(context, path);
    if (!entry)
        return (dcl_entry_status){.type = DCL_ENTRY_MISSING};
    const listing *folder = context;
    json_int_t size = json_integer_value(json_object_get(folder->sizes, listing_path(path)));
    /* An empty file might never be asked for. */
    return (dcl_entry_status){.type = json_is_null(entry) ? DCL_ENTRY_FILE : DCL_ENTRY_FOLDER,
                              .size = size > 0 ? (uint64_t)size : 1};
}

static const char *want_file(void *context, const char *path, char *bytes, size_t *length)
{
    listing *folder = context;
    (void)bytes;
    *length = 0;
    if (!json_is_null(find_entry(folder, path)))
        return "it is not among the files that you opened";
    put(folder->wanted, listing_path(path), json_null());
    return "the browser did not hand it over";
}

static size_t list_names(void *context, const char *path, char *names, size_t room)
{
    json_t *entry = find_entry(context, path);
    size_t needed = 0;
    for (void *at = json_object_iter(entry); at; at = json_object_iter_next(entry, at)) {
        size_t size = json_object_iter_key_len(at) + 1;
        if (needed + size <= room)
            memcpy(names + needed, json_object_iter_key(at), size);
        needed += size;
    }
    return needed;
}

dcl_files listing_as_files(listing *folder)
{
    return (dcl_files){.size = sizeof(dcl_files),
                       .context = folder,
                       .status = entry_status,
                       .read = want_file,
                       .list = list_names};
}
