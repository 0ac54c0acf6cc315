#include "file.h"

#include <errno.h>

#include "path.h"
#include "workspace/files/reading.h"

dcl_entry_type file_type(const char *path)
{
    return dcl_disk()->status(NULL, path).type;
}

string_list file_list(const char *folder)
{
    char *all = NULL;
    size_t room = 0, needed = BUFSIZ;
    while (needed > room) {
        all = reallocate(all, room = needed);
        needed = dcl_disk()->list(NULL, folder, all, room);
    }
    string_list names = {0};
    for (size_t at = 0; at < needed; at += strlen(all + at) + 1)
        APPEND(names, copy_string(all + at));
    free(all);
    return names;
}

static char *make_room(void *context, size_t size)
{
    file_content *content = context;
    return content->bytes = reallocate(content->bytes, size);
}

static const char *discard_on_failure(const char *failure, file_content *content)
{
    if (failure) {
        free(content->bytes);
        *content = (file_content){0};
    }
    return failure;
}

const char *file_read_stream(FILE *stream, file_content *content)
{
    const size_t most = DCL_MAX_FILE_SIZE + 1;
    *content = (file_content){0};
    for (size_t room = 0; content->length == room && room < most;) {
        room = 2 * room + BUFSIZ < most ? 2 * room + BUFSIZ : most;
        char *bytes = make_room(content, room);
        content->length += fread(bytes + content->length, 1, room - content->length, stream);
    }
    const char *failure = ferror(stream) ? strerror(errno) : NULL;
    return discard_on_failure(content->length == most ? dcl_reading_too_large : failure, content);
}

const char *file_read(const char *path, file_content *content)
{
    *content = (file_content){0};
    dcl_text read;
    const char *failure = dcl_reading_whole((dcl_reading){dcl_disk(), make_room, content}, path,
                                            dcl_disk()->status(NULL, path), &read);
    content->length = read.length;
    return discard_on_failure(failure, content);
}

bool file_holds(const char *path, dcl_text content)
{
    if (!content.bytes)
        return file_type(path) == DCL_ENTRY_MISSING;
    file_content now;
    bool is_same = !file_read(path, &now) && dcl_text_equal(content_text(now), content);
    free(now.bytes);
    return is_same;
}

/* A link's target is what gets replaced. */
static char *target_of(const char *path)
{
    char *real = path_real(path);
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
    bool is_in_reach = temporary && system_disk_of(folder) == system_disk_of(other);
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
