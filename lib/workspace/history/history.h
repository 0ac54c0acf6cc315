/* The hidden folder and its entries. All of this but a draft lasts until the call ends. */
#pragma once

#include "base/hash.h"
#include "dclint/history.h"
#include "workspace/files/layout.h"

#define DCL_UNFINISHED_NAME "unfinished.json"
#define DCL_IGNORE_NAME ".gitignore"

enum { DCL_HISTORY_VERSION = 2 };

/* What a file held. */
typedef struct dcl_digest {
    bool exists;
    uint64_t size, checksum;
} dcl_digest;

static inline dcl_digest dcl_digest_of(dcl_text content)
{
    return content.bytes ? (dcl_digest){true, content.length, dcl_hash(content)} : (dcl_digest){0};
}

static inline bool dcl_digest_equal(dcl_digest a, dcl_digest b)
{
    return a.exists == b.exists && (!a.exists || (a.size == b.size && a.checksum == b.checksum));
}

typedef struct dcl_changed_file {
    const char *path; /* from the design's folder */
    dcl_digest before, after;
    int64_t copy, offset; /* where the bytes of `before` are kept */
} dcl_changed_file;

/* One change to one design. */
typedef struct dcl_history_entry {
    const char *name;
    int64_t number; /* 0 for one of version 1 */
    bool is_loaded, is_readable, is_newer;
    dcl_text text;
    int64_t run;
    const char *command, *place; /* or NULL */
    DCL_VECTOR(dcl_changed_file) files;
} dcl_history_entry;

void dcl_history_entry_parse(dcl_workspace *workspace, dcl_history_entry *entry);
dcl_text dcl_history_entry_print(dcl_workspace *workspace, const dcl_history_entry *entry,
                                 dcl_arena *arena);

typedef struct dcl_history_folder {
    dcl_workspace *workspace;
    const char *home, *path;
    DCL_VECTOR(dcl_history_entry *) entries; /* the last one first */
    bool is_unfinished;                      /* that one is */
    const char *superseded; /* the name of a finished entry of that same change, or NULL */
} dcl_history_folder;

dcl_history_folder dcl_history_open(dcl_workspace *workspace, const char *home);

/* It is read on first use. NULL past the last. */
dcl_history_entry *dcl_history_at(const dcl_history_folder *folder, uint32_t index);

const char *dcl_history_entry_name(dcl_workspace *workspace, int64_t number);
const char *dcl_history_copy_name(dcl_workspace *workspace, const dcl_history_entry *entry,
                                  int64_t copy);
const char *dcl_history_path(const dcl_history_folder *folder, const char *name);

/* Where a changed file is, without the `Data/..` of one above the design's folder. */
const char *dcl_history_file_path(const dcl_history_folder *folder, const dcl_changed_file *file);

/* NULL bytes if it cannot be read. */
dcl_text dcl_history_read(const dcl_history_folder *folder, const char *name, dcl_arena *arena);

/* What the files of an entry take up. */
uint64_t dcl_history_size(const dcl_history_folder *folder, const dcl_history_entry *entry);

/* Tells the design's folder from its copies, and gives no name away. NULL without real paths. */
const char *dcl_history_place(dcl_workspace *workspace, const char *home);

/* A writing in the making. */
typedef struct dcl_draft {
    const dcl_history_folder *folder;
    dcl_arena *arena;
    DCL_VECTOR(const dcl_step *) steps;
    dcl_path_list spares, refusals;
} dcl_draft;

dcl_draft dcl_draft_start(const dcl_history_folder *folder);
void dcl_draft_add(dcl_draft *draft, dcl_step step);

/* A step in the hidden folder, unless the file is like that already. NULL bytes remove it. */
void dcl_draft_put(dcl_draft *draft, const char *name, dcl_text content, const char *copy_of);

/* All of dclint's in the hidden folder that these entries do not need becomes spare. */
void dcl_draft_keep_only(dcl_draft *draft, dcl_history_entry *const *kept, size_t count);

const dcl_writing *dcl_draft_finish(const dcl_draft *draft);
