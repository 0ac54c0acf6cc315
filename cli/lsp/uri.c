#include "lsp/uri.h"

#include <ctype.h>
#include <strings.h>

#include "path.h"

static bool skip(const char **text, const char *start)
{
    bool does_start = strncasecmp(*text, start, strlen(start)) == 0;
    if (does_start)
        *text += strlen(start);
    return does_start;
}

/* NULL if it holds a NUL. */
static char *unescape(const char *escaped)
{
    char *plain = copy_string(escaped), *to = plain;
    for (const char *at = escaped; *at; at++, to++) {
        *to = *at;
        if (*at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            *to = (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        }
        if (*to == '\0') {
            free(plain);
            return NULL;
        }
    }
    *to = '\0';
    return plain;
}

char *uri_to_path(const char *uri)
{
    if (!skip(&uri, "file:") || uri[0] != '/')
        return NULL;
    /* Any other host stays, as in the Windows path `//host/share`. */
    if (skip(&uri, "//localhost/") || skip(&uri, "///"))
        uri--;
    char *path = unescape(uri);
    if (!path)
        return NULL;
    /* On Windows, `/c:/Designs` means `c:/Designs`. */
    const char *drive = path + strspn(path, "/");
    if (drive[0] && drive[1] == ':' && path_is_absolute(drive))
        memmove(path, drive, strlen(drive) + 1);
    return path;
}

char *uri_join(const char *folder, const char *path)
{
    char *escaped = path_escape(path, ""), *uri = format("%s/%s", folder, escaped);
    free(escaped);
    return uri;
}

/* The length without the last part. Some Windows editors leave their backslashes in a URI. */
static size_t folder_length(const char *name, size_t length, bool is_uri)
{
    while (length > 0 && !path_is_separator(name[--length]) &&
           !(is_uri && path_is_separator('\\') && strncasecmp(name + length, "%5C", 3) == 0))
        continue;
    return length;
}

char *uri_beside(const char *known_uri, const char *known_path, const char *path)
{
    size_t in_uri = strlen(known_uri), in_path = strlen(known_path);
    while (in_path > 0 &&
           (strncmp(path, known_path, in_path) != 0 || !path_is_separator(path[in_path]))) {
        in_uri = folder_length(known_uri, in_uri, true);
        in_path = folder_length(known_path, in_path, false);
    }
    char *folder = in_path > 0 ? copy_bytes(known_uri, in_uri) : copy_string("file://");
    char *uri = uri_join(folder, path + in_path + path_is_separator(path[in_path]));
    free(folder);
    return uri;
}
