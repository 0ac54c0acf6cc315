#include "file.h"

#include <dclint/history.h>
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

bool file_stage(const char *path, dcl_text content, staging how, staged_file *staged)
{
    staged->target = target_of(path);
    char *folder = path_folder(staged->target),
         *other = path_folder(how.temporary ? how.temporary : "");
    bool is_in_reach = how.temporary && system_disk_of(folder) == system_disk_of(other);
    staged->temporary =
        is_in_reach ? copy_string(how.temporary) : format("%s" DCL_STAGED_ENDING, staged->target);
    free(other);
    free(folder);
    system_remove(staged->temporary);
    return system_stage(staged->temporary, how.like ? how.like : staged->target, content,
                        is_in_reach && how.is_one_of_many);
}

bool file_put_in_place(staged_file *staged)
{
    if (!system_move(staged->temporary, staged->target))
        return false;
    free(staged->temporary);
    staged->temporary = NULL;
    return true;
}

void file_unstage(staged_file *staged)
{
    if (staged->temporary)
        system_remove(staged->temporary);
    free(staged->temporary);
    free(staged->target);
}

bool file_save(const char *path, dcl_text content)
{
    system_hold_interrupts();
    staged_file staged = {0};
    bool is_saved = (system_may_replace(path) && file_stage(path, content, (staging){0}, &staged) &&
                     file_put_in_place(&staged)) ||
                    complain("cannot write %s: %s; nothing was changed", path, strerror(errno));
    file_unstage(&staged);
    system_allow_interrupts();
    return is_saved;
}
