/*
 * libdclint-workspace decides all that lies around libdclint: which files make up a design, its
 * settings and its baseline, and which files a fix or a rename changes. It reads through a table of
 * file functions, with unsaved buffers laid over them. It never writes, prints or exits.
 *
 * Paths and all strings are UTF-8. Only the content of files is in the design's code page. One
 * workspace serves one thread at a time. Structs grow as those of dclint.h do.
 */
#ifndef DCLINT_WORKSPACE_H
#define DCLINT_WORKSPACE_H

#include "dclint.h"
#include "omissions.h"

#if defined(_WIN32) && defined(DCL_BUILDING_WORKSPACE_DLL)
#define DCL_WORKSPACE_API __declspec(dllexport)
#else
#define DCL_WORKSPACE_API DCL_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Files and code pages ---- */

typedef enum dcl_entry_type {
    DCL_ENTRY_MISSING,
    DCL_ENTRY_FILE,
    DCL_ENTRY_FOLDER,
    DCL_ENTRY_OTHER
} dcl_entry_type;

typedef struct dcl_entry_status {
    dcl_entry_type type;
    uint64_t size;
    uint64_t modified;   /**< any number that changes with the content */
    const char *failure; /**< why a missing entry cannot be reached; NULL if it is just absent */
} dcl_entry_status;

/** Links are followed. Reasons are static strings that can follow "cannot read FILE: ". */
typedef struct dcl_files {
    size_t size; /**< sizeof(dcl_files) */
    void *context;
    dcl_entry_status (*status)(void *context, const char *path);
    /** Reads up to `*length` bytes from the start, and sets it. Gives NULL, or the reason. */
    const char *(*read)(void *context, const char *path, char *bytes, size_t *length);
    /** Writes each name with its NUL. Gives the room needed, and is asked again if that is more. */
    size_t (*list)(void *context, const char *folder, char *names, size_t room);
    /** The same for an absolute path with `/` and without links; 0 on failure. May be NULL. */
    size_t (*resolve)(void *context, const char *path, char *real, size_t room);
    bool has_windows_paths; /**< drives and backslashes, and letter case does not count */
} dcl_files;

/** The system's own files. */
DCL_WORKSPACE_API const dcl_files *dcl_disk(void);

enum { DCL_CONVERSION_GROWTH = 4 };

typedef struct dcl_codec {
    size_t size; /**< sizeof(dcl_codec) */
    void *context;
    /** NULL if there is no code page of that name. */
    void *(*open)(void *context, const char *name);
    void (*close)(void *code_page);
    /**
     * `out` has room for DCL_CONVERSION_GROWTH times the text. Gives the length written. What the
     * code page lacks becomes U+FFFD or, on the way from UTF-8, one `?`, and clears `*is_whole`.
     */
    size_t (*convert)(void *code_page, bool from_utf8, dcl_text text, char *out, bool *is_whole);
} dcl_codec;

/** iconv, or the code pages of Windows. */
DCL_WORKSPACE_API const dcl_codec *dcl_system_codec(void);

/** Whether the codec knows a code page, and it spells ASCII as the editor expects. */
DCL_WORKSPACE_API bool dcl_codec_supports(const dcl_codec *codec, const char *name);

/** By its id, its noun or its file's stem, in any case; DCL_KIND_NONE if it is none of them. */
DCL_WORKSPACE_API dcl_kind dcl_kind_named(const char *name);

/* ---- Workspaces ---- */

typedef struct dcl_workspace dcl_workspace;

/** One design, or some files of one, with its settings. It lives as long as its workspace. */
typedef struct dcl_project dcl_project;

typedef struct dcl_rule_switch {
    const char *rule;
    bool is_on;
} dcl_rule_switch;

/** All may be zero. What they point to must outlive the workspace. */
typedef struct dcl_workspace_options {
    size_t size; /**< sizeof(dcl_workspace_options) */
    const dcl_allocator *allocator;
    const dcl_files *files; /**< NULL means dcl_disk() */
    const dcl_codec *codec; /**< NULL means dcl_system_codec() */
    bool buffers_only;      /**< there are no files but the buffers; `.` and `/` are their root */

    /* As the command's options of the same names. */
    dcl_kind kind;
    const char *design, *config, *encoding, *baseline;
    const dcl_rule_switch *switches; /**< --enable and --disable; the last one wins */
    size_t switch_count;
    const char *const *selected; /**< --select: only these rules are reported and fixed */
    size_t selected_count;

    /** For a host with rules of its own, which dclint.json may then name. */
    const dcl_rule *(*find_rule)(const char *id);
    const dcl_rule *(*suggest_rule)(const char *id);

    bool no_baseline; /**< --no-baseline: none is read, so that every finding is reported */
    bool force;       /**< --force: go ahead with a change that is refused over what it loses */
} dcl_workspace_options;

/** `options` may be NULL. NULL means out of memory. */
DCL_WORKSPACE_API dcl_workspace *dcl_workspace_new(const dcl_workspace_options *options);

/** Frees its projects too. NULL is allowed. */
DCL_WORKSPACE_API void dcl_workspace_free(dcl_workspace *workspace);

/**
 * Why the last call on it or on a project failed. All stay usable. It is one line, unless a rename
 * or a join is refused with a list of places.
 */
DCL_WORKSPACE_API const char *dcl_workspace_error(const dcl_workspace *workspace);

/**
 * Lays a copy of `content` over a file, which need not exist, as the bytes that saving would write.
 * NULL bytes take the buffer away. A project catches up when it is next loaded or checked.
 */
DCL_WORKSPACE_API dcl_status dcl_workspace_set_buffer(dcl_workspace *workspace, const char *path,
                                                      dcl_text content);

/**
 * Says that the disk may have changed; until then it is taken not to. Projects then read again
 * each file whose size or time differs, and `path` in any case. It may be NULL.
 */
DCL_WORKSPACE_API dcl_status dcl_workspace_refresh(dcl_workspace *workspace, const char *path);

/** The code page that applies to a file. The name lasts until the next call. */
DCL_WORKSPACE_API dcl_status dcl_workspace_encoding(dcl_workspace *workspace, const char *path,
                                                    const char **name);

typedef enum dcl_scope {
    /** As `dclint PATH`: each design at or below a folder, or one file among those named. */
    DCL_SCOPE_PATH,
    /** As `dclint --whole-design PATH`. A path that is no database adds nothing. */
    DCL_SCOPE_DESIGN,
    /** As `dclint rename`: the one design that is meant. DCL_REFUSED if there are several. */
    DCL_SCOPE_ONE_DESIGN,
    /**
     * For an open file: its whole design if it has a place in one; otherwise DCL_SCOPE_ALONE.
     * For an open folder: the design in it or in its `Data`, if any, with no search below.
     */
    DCL_SCOPE_EDITED,
    /** One file in a project of its own, where it stands for its database. `exclude` applies. */
    DCL_SCOPE_ALONE,
    /** The same for a buffer that belongs to no design, and has no siblings. */
    DCL_SCOPE_TEXT,
    /** No database, only the settings and baseline of a file that the host checks itself. */
    DCL_SCOPE_SETTINGS
} dcl_scope;

/**
 * Adds the projects that a path asks for, unless they are there already, and loads none. `project`
 * may be NULL; it receives the last of them, or NULL. DCL_UNREADABLE if the path cannot be read or
 * holds no database. Asking again is quick, and is the way to learn what a changed buffer now is.
 */
DCL_WORKSPACE_API dcl_status dcl_workspace_add(dcl_workspace *workspace, const char *path,
                                               dcl_scope scope, dcl_project **project);

/** In the order of adding; NULL past the last. */
DCL_WORKSPACE_API dcl_project *dcl_workspace_project(const dcl_workspace *workspace, size_t index);

/* ---- Projects ---- */

typedef enum dcl_notice_type {
    DCL_NOTICE_SETTINGS,   /**< dclint.json is at fault, and the standard settings are in use */
    DCL_NOTICE_BASELINE,   /**< the baseline is at fault, and accepts nothing */
    DCL_NOTICE_UNREADABLE, /**< a text that was to be checked; none of its database is */
    DCL_NOTICE_LIMIT,      /**< a limit cut the check short */
    DCL_NOTICE_SKIPPED,    /**< another file that cannot be read */
    DCL_NOTICE_MISNAMED,   /**< a database under a name that the editor will not look for */
    DCL_NOTICE_LEFT,       /**< what a change leaves undone, or a warning about it */
    DCL_NOTICE_MENTION,    /**< a line that still has the old name after a rename or copy */
    DCL_NOTICE_LEFT_OUT,   /**< a fix that was not made, because it would have done harm */
    DCL_NOTICE_MADE        /**< a new record, at its `path` and `line` */
} dcl_notice_type;

typedef struct dcl_notice {
    dcl_notice_type type;
    bool is_failure;     /**< the job was not done in full, and the command exits with 2 */
    const char *message; /**< one line that names its file, without a full stop */
    const char *path;    /**< or NULL */
    dcl_kind kind;       /**< of that file */
    uint32_t line;       /**< in that file, or 0 */
} dcl_notice;

typedef struct dcl_file {
    const char *path; /**< also the name of its document */
    dcl_kind kind;    /**< DCL_KIND_NONE for a level or game.dat: see levels.h */
    dcl_role role;
    bool is_reported;    /**< otherwise it only lends its names */
    bool is_checked;     /**< it is reported on, could be read, and has something to check */
    bool is_joined;      /**< a text file that is only compared with its fragments */
    dcl_text content;    /**< as it was read, without pending changes */
    const char *failure; /**< why it could not be read, or NULL */
} dcl_file;

/** Where a project stands. It lasts until the next call that gives a status for that project. */
typedef struct dcl_outcome {
    dcl_linter *linter; /**< for questions; change its documents only through the project */
    const char *encoding;
    const char *settings_path, *baseline_path; /**< NULL where there is none */
    const dcl_file *const *files;
    size_t file_count;
    const dcl_notice *const *notices;
    size_t notice_count;
    uint64_t revision; /**< while it stays the same, so does all of this, pointers included */

    /* From a check; otherwise empty. The words of these findings and their fixes are UTF-8. */
    const dcl_finding *const *findings;
    size_t finding_count;
    const dcl_finding *const *accepted; /**< by the baseline */
    size_t accepted_count;
    const dcl_omission *const *omissions; /**< the findings past DCL_MAX_FINDINGS */
    size_t omission_count;
    const dcl_result *result; /**< for dcl_result_skipped(); NULL if a limit ended the check */

    const char *unchecked; /**< a static line to say if none of its files is checked, or NULL */
} dcl_outcome;

/** The design's folder, as it was first spelt; NULL if there is no design. */
DCL_WORKSPACE_API const char *dcl_project_folder(const dcl_project *project);

/**
 * The folder of the design that its own files lie in, whatever the option `design` says. Writers
 * should take turns by it, and keep there what they need to undo a change.
 */
DCL_WORKSPACE_API const char *dcl_project_home(const dcl_project *project);

/** Whether all of the design is reported on, and not just some files. */
DCL_WORKSPACE_API bool dcl_project_is_whole(const dcl_project *project);

/** Reads what has changed, and no more. Bad files and settings are notices, not failures. */
DCL_WORKSPACE_API dcl_status dcl_project_load(dcl_project *project, const dcl_outcome **outcome);

/** Loads, and checks unless nothing has changed. Pending changes count as made. */
DCL_WORKSPACE_API dcl_status dcl_project_check(dcl_project *project, const dcl_outcome **outcome);

/** A file of a loaded project, however its path is spelt, or NULL. It keeps the outcome valid. */
DCL_WORKSPACE_API const dcl_file *dcl_project_file(dcl_project *project, const char *path);

/** Frees all that loading took. */
DCL_WORKSPACE_API void dcl_project_unload(dcl_project *project);

/* ---- Changes ---- */

typedef struct dcl_change {
    const char *path;
    dcl_text before, after; /**< `before.bytes` is NULL for a new file */
} dcl_change;

/**
 * Changes are pending: they add up in the project, and the host writes them or makes buffers of
 * them. They end with dcl_project_revert(), or when the project finds that a file has changed.
 * A plan lasts until the project's next change, revert or reading of a file. Fixing all, renaming
 * and joining give DCL_REFUSED while dclint.json is at fault.
 */
typedef struct dcl_plan {
    const dcl_change *const *changes; /**< all that is pending, joined files included */
    size_t change_count;
    const dcl_notice *const *notices; /**< on this step */
    size_t notice_count;
    size_t fix_count;      /**< made by this step */
    const dcl_fix *rename; /**< from dcl_project_rename() */
} dcl_plan;

/** Which fixes to make. Zeroed, it takes the safe ones. */
typedef struct dcl_fix_choice {
    size_t size; /**< sizeof(dcl_fix_choice) */
    bool unsafe;
    /** May be NULL. It must not call the project, and sees words in the design's code page. */
    dcl_fix_filter *wants;
    void *context;
} dcl_fix_choice;

/** What `dclint --fix` does: it leaves what the baseline accepts. `choice` may be NULL. */
DCL_WORKSPACE_API dcl_status dcl_project_fix(dcl_project *project, const dcl_fix_choice *choice,
                                             const dcl_plan **plan);

/**
 * Makes one fix of the latest outcome, a rename, or any other edits to its documents. DCL_REFUSED
 * if it would do harm, as dcl_linter_try_fix() in changes.h judges that.
 */
DCL_WORKSPACE_API dcl_status dcl_project_apply(dcl_project *project, const dcl_fix *fix,
                                               const dcl_plan **plan);

/** What dcl_project_apply() would give. It changes nothing, and lasts until the next preview. */
DCL_WORKSPACE_API dcl_status dcl_project_preview(dcl_project *project, const dcl_fix *fix,
                                                 const dcl_plan **plan);

/**
 * Gives a rename's edits and notices, and changes nothing until `rename` is applied. DCL_REFUSED
 * if it would break the design, or if a text that may use the name cannot be read. Without the
 * option `force`, also while a level, game.dat or a .dat file with no text uses the name, or may
 * use it and cannot be read.
 */
DCL_WORKSPACE_API dcl_status dcl_project_rename(dcl_project *project, dcl_kind kind,
                                                const char *old_name, const char *new_name,
                                                const dcl_plan **plan);

/** Rebuilds each joined file. DCL_REFUSED if there are no fragments, or one cannot be read. */
DCL_WORKSPACE_API dcl_status dcl_project_join(dcl_project *project, const dcl_plan **plan);

/**
 * Plans a new text file for each database that has only a .dat file. The project reads them once
 * they are written. A notice names each that cannot be read, or holds what no text can say.
 * DCL_REFUSED unless the project is a whole design.
 */
DCL_WORKSPACE_API dcl_status dcl_project_export(dcl_project *project, const dcl_plan **plan);

/** Drops the pending changes. */
DCL_WORKSPACE_API void dcl_project_revert(dcl_project *project);

/* ---- Baselines ---- */

/** From now on, checks accept every finding, and record it for the baseline at this path. */
DCL_WORKSPACE_API dcl_status dcl_workspace_start_baseline(dcl_workspace *workspace,
                                                          const char *path);

/**
 * Ends that, and gives the file to write, which lasts until the next start. Entries of files that
 * were not checked are kept. DCL_REFUSED if a check had a notice that is a failure.
 */
DCL_WORKSPACE_API dcl_status dcl_workspace_finish_baseline(dcl_workspace *workspace,
                                                           const dcl_change **change);

/** How to make later checks use that file, such as "add the setting ..."; NULL if they will. */
DCL_WORKSPACE_API const char *dcl_workspace_baseline_advice(const dcl_workspace *workspace);

/**
 * For a loaded project of DCL_SCOPE_SETTINGS: gives a finding of the host's own its severity, which
 * may be DCL_SEVERITY_OFF, and tells whether the baseline accepts it.
 */
DCL_WORKSPACE_API dcl_status dcl_project_judge(dcl_project *project, dcl_finding *finding,
                                               bool *is_accepted);

#ifdef __cplusplus
}
#endif

#endif
