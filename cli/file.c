#include "file.h"

#include <errno.h>

_Static_assert(DCL_MAX_FILE_SIZE == 128 << 20, "the message below names the limit");
static const char too_large[] = "it is larger than the file size limit of 128 MiB";

static const char *read_up_to(FILE *stream, size_t expected, size_t most, file_content *content)
{
    *content = (file_content){0};
    /* One byte to spare lets the first read find the end. */
    for (size_t capacity = expected + 1;; capacity *= 2) {
        if (capacity > most)
            capacity = most;
        content->bytes = reallocate(content->bytes, capacity);
        content->length +=
            fread(content->bytes + content->length, 1, capacity - content->length, stream);
        if (content->length < capacity || capacity == most)
            return ferror(stream) ? strerror(errno) : NULL;
    }
}

static const char *discard_on_failure(const char *failure, file_content *content)
{
    if (!failure && content->length > DCL_MAX_FILE_SIZE)
        failure = too_large;
    if (failure) {
        free(content->bytes);
        *content = (file_content){0};
    }
    return failure;
}

const char *file_read_stream(FILE *stream, file_content *content)
{
    return discard_on_failure(read_up_to(stream, BUFSIZ, DCL_MAX_FILE_SIZE + 1, content), content);
}

const char *file_read_start(const char *path, size_t most, file_content *content)
{
    *content = (file_content){0};
    entry_status status = system_status(path);
    if (status.type == ENTRY_MISSING)
        return errno == ENOENT ? "there is no such file or folder" : strerror(errno);
    /* Opening a pipe would wait for a writer, and a device may never end. */
    if (status.type != ENTRY_FILE)
        return status.type == ENTRY_FOLDER ? "it is a folder, not a file"
                                           : "it is not a regular file";
    if (status.size > DCL_MAX_FILE_SIZE && most > DCL_MAX_FILE_SIZE)
        return too_large;

    FILE *stream = system_open_for_reading(path);
    if (!stream)
        return strerror(errno);
    setvbuf(stream, NULL, _IONBF, 0);
    const char *failure =
        read_up_to(stream, status.size < most ? (size_t)status.size : most, most, content);
    fclose(stream);
    return discard_on_failure(failure, content);
}

const char *file_read(const char *path, file_content *content)
{
    return file_read_start(path, DCL_MAX_FILE_SIZE + 1, content);
}

json_t *file_read_json(const char *path)
{
    file_content content;
    const char *failure = file_read(path, &content);
    if (failure) {
        complain("cannot read %s: %s", path, failure);
        return NULL;
    }
    /* Notepad puts a byte-order mark in front, which JSON allows a reader to ignore. */
    size_t mark = content.length >= 3 && memcmp(content.bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    json_error_t error;
    json_t *root =
        json_loadb(content.bytes + mark, content.length - mark, JSON_REJECT_DUPLICATES, &error);
    free(content.bytes);
    if (json_is_object(root))
        return root;
    if (root)
        complain("%s:1:1: the file must hold one JSON object, from `{` to `}`", path);
    else
        complain("%s:%d:%d: this is not valid JSON: %s%s", path, error.line, error.column,
                 error.text,
                 strstr(error.text, "invalid escape") ? " (write each backslash twice)" : "");
    json_decref(root);
    return NULL;
}

static bool is_unchanged(const file_change *change)
{
    file_content now;
    bool is_same = !file_read(change->path, &now) && same_text(content_text(now), change->before);
    free(now.bytes);
    return is_same;
}

static bool stage(const file_change *change, staged_file *staged)
{
    if (change->before.bytes && !is_unchanged(change))
        return complain("%s changed while dclint was running; nothing was written", change->path);
    if (!system_stage(change->path, change->after, staged))
        return complain("cannot write %s: %s; nothing was changed", change->path, strerror(errno));
    return true;
}

bool file_replace_all(const file_change *changes, size_t count)
{
    staged_file *staged = allocate(count * sizeof *staged);
    size_t ready = 0;
    while (ready < count && stage(&changes[ready], &staged[ready]))
        ready++;

    bool succeeds = ready == count;
    for (size_t i = 0; i < ready; i++) {
        if (!succeeds)
            system_discard(&staged[i]);
        else if (!system_commit(&staged[i]))
            succeeds = complain(
                "cannot replace %s: %s; it is unchanged, and %zu other file%s had been written",
                changes[i].path, strerror(errno), i, plural(i));
    }
    free(staged);
    return succeeds;
}
