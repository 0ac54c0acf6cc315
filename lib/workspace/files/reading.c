#include "workspace/files/reading.h"

_Static_assert(DCL_MAX_FILE_SIZE == 128 << 20, "the message below names the limit");
const char dcl_reading_too_large[] = "it is larger than the file size limit of 128 MiB";

const char *dcl_reading_obstacle(dcl_entry_status status)
{
    switch (status.type) {
    case DCL_ENTRY_FILE:
        return NULL;
    case DCL_ENTRY_MISSING:
        return status.failure ? status.failure : "there is no such file or folder";
    case DCL_ENTRY_FOLDER:
        return "it is a folder, not a file";
    default:
        /* Opening a pipe would wait for a writer, and a device may never end. */
        return "it is not a regular file";
    }
}

const char *dcl_reading_start(dcl_reading reading, const char *path, dcl_entry_status status,
                              size_t most, dcl_text *content)
{
    const char *failure = dcl_reading_obstacle(status);
    /* One byte to spare shows whether the file has grown since it was measured. */
    for (uint64_t wanted = status.size + 1; !failure; wanted *= 2) {
        size_t room = wanted < most ? (size_t)wanted : most, length = room;
        char *bytes = reading.make_room(reading.context, room);
        failure = reading.files->read(reading.files->context, path, bytes, &length);
        if (!failure && (length < room || room == most)) {
            *content = (dcl_text){bytes, length};
            break;
        }
    }
    return failure;
}

const char *dcl_reading_whole(dcl_reading reading, const char *path, dcl_entry_status status,
                              dcl_text *content)
{
    dcl_text read = {0};
    const char *failure =
        status.type == DCL_ENTRY_FILE && status.size > DCL_MAX_FILE_SIZE
            ? dcl_reading_too_large
            : dcl_reading_start(reading, path, status, DCL_MAX_FILE_SIZE + 1, &read);
    if (read.length > DCL_MAX_FILE_SIZE)
        failure = dcl_reading_too_large;
    *content = failure ? (dcl_text){0} : read;
    return failure;
}
