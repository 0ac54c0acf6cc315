#include "lsp/uri.h"

#include <ctype.h>
#include <strings.h>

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
    if (drive[0] && drive[1] == ':' && system_is_absolute(drive))
        memmove(path, drive, strlen(drive) + 1);
    return path;
}

char *uri_folder(const char *uri)
{
    size_t end = strlen(uri);
    /* Some Windows editors leave their backslashes in. */
    while (end > 0 && !system_is_separator(uri[end]) &&
           !(system_is_separator('\\') && strncasecmp(uri + end, "%5C", 3) == 0))
        end--;
    return copy_bytes(uri, end);
}

char *uri_join(const char *folder, const char *path)
{
    size_t size = strlen(folder) + strlen(path) * strlen("%FF") + sizeof "/";
    char *uri = allocate(size);
    size_t used = (size_t)snprintf(uri, size, "%s/", folder);
    for (const char *at = path; *at; at++) {
        unsigned char c = system_is_separator(*at) ? '/' : (unsigned char)*at;
        bool is_plain = isalnum(c) || strchr("-._~/", c);
        used += (size_t)snprintf(uri + used, size - used, is_plain ? "%c" : "%%%02X", c);
    }
    return uri;
}
