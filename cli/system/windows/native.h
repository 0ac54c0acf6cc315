/* Calling Windows with UTF-8 text and errno. */
#pragma once

#include "system/system.h"
#include "workspace/files/windows/native.h"

enum { LONGEST_CHARACTER = 4 };

/* It is the caller's to free. */
char *narrow(const wchar_t *wide);

/* Passes on the result of a call to Windows, with the cause of a failure in errno. */
bool succeeded(BOOL result);

/* A file or a folder, through any links; or NULL. */
HANDLE open_entry(const char *path, DWORD access);

/* Adds the names that a path with wildcards matches. */
bool list_matches(const char *pattern, string_list *names);

/* Call it before anything is printed. */
void open_console(void);
