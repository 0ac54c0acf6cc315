#include "file.h"

#include <errno.h>

#include "path.h"

_Static_assert(DCL_MAX_FILE_SIZE == 128 << 20, "the message below names the limit");
static const char too_large[] = "it is larger than the file size limit of 128 MiB";

static const char *read_all(FILE *stream, size_t expected, file_content *content)
{
    const size_t most = DCL_MAX_FILE_SIZE + 1;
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
    return discard_on_failure(read_all(stream, BUFSIZ, content), content);
}

const char *file_read(const char *path, file_content *content)
{
    *content = (file_content){0};
    entry_status status = system_status(path);
    if (status.type == ENTRY_MISSING)
        return errno == ENOENT ? "there is no such file or folder" : strerror(errno);
    /* Opening a pipe would wait for a writer, and a device may never end. */
    if (status.type != ENTRY_FILE)
        return status.type == ENTRY_FOLDER ? "it is a folder, not a file"
                                           : "it is not a regular file";
    if (status.size > DCL_MAX_FILE_SIZE)
        return too_large;

    FILE *stream = system_open_for_reading(path);
    if (!stream)
        return strerror(errno);
    setvbuf(stream, NULL, _IONBF, 0);
    const char *failure = read_all(stream, (size_t)status.size, content);
    fclose(stream);
    return discard_on_failure(failure, content);
}

bool file_holds(const char *path, dcl_text content)
{
    if (!content.bytes)
        return system_status(path).type == ENTRY_MISSING;
    file_content now;
    bool is_same = !file_read(path, &now) && dcl_text_equal(content_text(now), content);
    free(now.bytes);
    return is_same;
}

/* A link's target is what gets replaced. */
static char *target_of(const char *path)
{
    char *real = system_real_path(path);
    return real ? real : copy_string(path);
}

static char *beside(const char *target)
{
    return format("%s.dclint-new", target);
}

bool file_stage(const char *path, dcl_text content, const char *temporary, staged_file *staged)
{
    staged->target = target_of(path);
    char *folder = path_folder(staged->target), *other = path_folder(temporary ? temporary : "");
    bool is_in_reach = temporary && system_status(folder).disk == system_status(other).disk;
    staged->temporary = is_in_reach ? copy_string(temporary) : beside(staged->target);
    free(other);
    free(folder);
    system_remove(staged->temporary);
    return system_stage(staged->temporary, staged->target, content);
}

void file_unstage(staged_file *staged)
{
    int cause = errno;
    if (staged->temporary)
        system_remove(staged->temporary);
    free(staged->temporary);
    free(staged->target);
    errno = cause;
}

void file_sweep_beside(const char *path)
{
    char *target = target_of(path);
    file_unstage(&(staged_file){beside(target), target});
}

bool file_write(const char *path, dcl_text content)
{
    staged_file staged;
    bool is_written =
        file_stage(path, content, NULL, &staged) && system_move(staged.temporary, staged.target);
    file_unstage(&staged);
    return is_written;
}

bool file_save(const char *path, dcl_text content)
{
    system_hold_interrupts();
    bool is_saved = file_write(path, content) ||
                    complain("cannot write %s: %s; nothing was changed", path, strerror(errno));
    system_allow_interrupts();
    return is_saved;
}
