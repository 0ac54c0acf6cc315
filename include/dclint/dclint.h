/*
 * libdclint reads and checks the text databases of Dungeon Craft.
 *
 * The library does no I/O and has no global state. A host makes a linter, hands it the documents
 * of one design, and asks for results. One linter serves one thread at a time; separate linters
 * share nothing.
 *
 * Text is bytes in the design's code page, in and out. A struct that begins with `size` is the
 * host's to fill in, and one that the library hands out singly is reached by pointer. Both may grow
 * at the end, past their padding. Other structs never change, and enums only gain members.
 */
#ifndef DCLINT_H
#define DCLINT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(DCL_BUILDING_DLL)
#define DCL_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define DCL_API __attribute__((visibility("default")))
#else
#define DCL_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Basics ---- */

/** The library's version, such as "1.0.0". */
DCL_API const char *dcl_version(void);

/** Limits. A file past one is refused with DCL_OVER_LIMIT; a value past one is a finding. */
enum {
    DCL_MAX_FILE_SIZE = 128 * 1024 * 1024,
    DCL_MAX_LINE_LENGTH = 1024 * 1024,
    DCL_MAX_DICE_NESTING = 256,
    DCL_MAX_UNPACKED_SIZE = 64 * 1024 * 1024,
    DCL_MAX_SCRIPT_SIZE = 4 * 1024 * 1024,
    DCL_MAX_SCRIPT_NESTING = 512 /**< of brackets and blocks together */
};

/** After anything but DCL_OK, dcl_linter_error() says more, and the linter is still usable. */
typedef enum dcl_status {
    DCL_OK,
    DCL_NO_MEMORY,
    DCL_BAD_ARGUMENT,
    DCL_OVER_LIMIT,
    DCL_UNREADABLE, /**< a .dat file that is damaged or too old */
    DCL_BAD_PATTERN,
    DCL_REFUSED /**< a rename that would break the design */
} dcl_status;

/** Borrowed bytes. They may hold NULs and are not terminated. */
typedef struct dcl_text {
    const char *bytes;
    size_t length;
} dcl_text;

/** Half-open byte offsets into a document. */
typedef struct dcl_span {
    uint32_t start, end;
} dcl_span;

typedef struct dcl_document dcl_document;

/** `document` is NULL where there is no location. */
typedef struct dcl_location {
    const dcl_document *document;
    dcl_span span;
} dcl_location;

/* ---- The eight databases ---- */

typedef enum dcl_kind {
    DCL_KIND_NONE,
    DCL_KIND_CLASS,
    DCL_KIND_BASECLASS,
    DCL_KIND_RACE,
    DCL_KIND_ABILITY,
    DCL_KIND_ITEM,
    DCL_KIND_SPELL,
    DCL_KIND_MONSTER,
    DCL_KIND_SPECIAL_ABILITY
} dcl_kind;

typedef struct dcl_kind_info {
    const char *id;     /**< "special-ability" */
    const char *noun;   /**< "special ability" */
    const char *stem;   /**< "specialAbilities": the .txt, the .dat and the fragment folder */
    const char *header; /**< the exact first line */
} dcl_kind_info;

/** NULL for DCL_KIND_NONE and past the last kind. */
DCL_API const dcl_kind_info *dcl_kind_describe(dcl_kind kind);

/** The kind whose header opens `content`, even if the editor would refuse it as it is written. */
DCL_API dcl_kind dcl_kind_from_header(dcl_text content);

typedef struct dcl_key_info {
    const char *name;
    const char *meaning;
    const char *const *words; /**< the fixed words that it takes, ended by NULL; or NULL */
} dcl_key_info;

/** The keys of a database, one by one; NULL past the last. */
DCL_API const dcl_key_info *dcl_kind_key(dcl_kind kind, size_t index);

/* ---- Rules ---- */

typedef enum dcl_severity {
    DCL_SEVERITY_OFF,
    DCL_SEVERITY_NOTE,
    DCL_SEVERITY_WARNING,
    DCL_SEVERITY_ERROR
} dcl_severity;

/** What a mistake does to the game. Mend the highest first, and among equals the most severe. */
typedef enum dcl_impact {
    DCL_IMPACT_BY_SEVERITY, /**< for a rule: an error breaks, and a warning misleads */
    DCL_IMPACT_SLIGHT,      /**< a note */
    DCL_IMPACT_IDLE,        /**< something has no effect */
    DCL_IMPACT_MISLEADS,    /**< it works, but not as it says */
    DCL_IMPACT_BREAKS,      /**< a line is rejected, a script skipped, or a name not found */
    DCL_IMPACT_LOSES,       /**< a record, or a whole file, never reaches the game */
    DCL_IMPACT_STOPS        /**< the game crashes or hangs */
} dcl_impact;

typedef struct dcl_rule {
    const char *id;
    const char *group;
    dcl_severity severity; /**< the default */
    const char *summary;
    const char *explanation;
    const char *example;       /**< lines that break the rule */
    const char *cure;          /**< the same lines, mended */
    bool is_limit;             /**< it marks where checking gave up, so something went unchecked */
    bool is_mended_by_joining; /**< it is about a joined file, which its fragments can replace */
    bool is_mended_by_comment; /**< any comment there ends it, so none is offered to silence it */
    bool has_given_advice;     /**< its advice is a dcl_house_rule's `message`, byte for byte */
    dcl_impact impact;         /**< of most of its findings */
} dcl_rule;

/** The rules, one by one; NULL past the last. Only a rule's id is stable, not its index. */
DCL_API const dcl_rule *dcl_rule_at(size_t index);

/** NULL if no rule has this id. */
DCL_API const dcl_rule *dcl_rule_find(const char *id);

/** The rule that a mistyped id most likely means, or NULL. */
DCL_API const dcl_rule *dcl_rule_suggest(const char *id);

/* ---- Linters ---- */

typedef struct dcl_linter dcl_linter;

typedef struct dcl_allocator {
    /** Works like realloc. A size of 0 frees the block. */
    void *(*resize)(void *context, void *block, size_t size);
    void *context;
} dcl_allocator;

typedef struct dcl_options {
    size_t size;                    /**< sizeof(dcl_options) */
    const dcl_allocator *allocator; /**< copied; NULL means malloc */
    bool utf8; /**< the design's code page is UTF-8; otherwise a byte counts as a character */
} dcl_options;

/** `options` may be NULL. NULL means out of memory. */
DCL_API dcl_linter *dcl_linter_new(const dcl_options *options);

/** Frees the linter and its documents. NULL is allowed. */
DCL_API void dcl_linter_free(dcl_linter *linter);

typedef struct dcl_error {
    const char *message;
    dcl_location location; /**< for DCL_BAD_PATTERN, no document and a span in the pattern */
} dcl_error;

/** Why the last call failed. Valid until the next call on this linter. */
DCL_API const dcl_error *dcl_linter_error(const dcl_linter *linter);

/** DCL_BAD_ARGUMENT if there is no such rule. */
DCL_API dcl_status dcl_linter_set_severity(dcl_linter *linter, const char *rule,
                                           dcl_severity severity);

/** A design's own demand on a key's values. The strings are copied. */
typedef struct dcl_house_rule {
    size_t size; /**< sizeof(dcl_house_rule) */
    dcl_kind kind;
    const char *key;     /**< NULL makes this a naming convention for the records' names */
    const char *pattern; /**< PCRE2 syntax, unanchored */
    bool forbidden;      /**< the pattern must not match; otherwise it must */
    const char *message; /**< may be NULL */
} dcl_house_rule;

/** DCL_BAD_PATTERN, or DCL_BAD_ARGUMENT for a key that the database does not have. */
DCL_API dcl_status dcl_linter_add_house_rule(dcl_linter *linter, const dcl_house_rule *rule);

/* ---- Documents ---- */

typedef enum dcl_role {
    /** A whole text database. Where the kind has fragments too, it is only compared with them. */
    DCL_ROLE_TEXT,
    /** One piece of a text database. Pieces join in the order of their names, ignoring case. */
    DCL_ROLE_FRAGMENT,
    /** A .dat file, which may stand in for a missing text, or a level: see saved.h and levels.h. */
    DCL_ROLE_SAVED
} dcl_role;

typedef struct dcl_source {
    size_t size;      /**< sizeof(dcl_source) */
    const char *name; /**< identifies the document, usually by its path; copied */
    dcl_text content;
    dcl_kind kind;
    dcl_role role;
    bool reference_only; /**< read for its names, and not reported on */
    bool borrowed;       /**< `content` is not copied, and must outlive the document */
    bool stands_in;      /**< for the design's own copy, which a fix that renames would miss */
} dcl_source;

/**
 * Adds a document. It replaces the one of the same name and, unless it is a fragment, the one of
 * the same kind and role. Bad syntax is no failure. On failure nothing has changed.
 */
DCL_API dcl_status dcl_linter_set_document(dcl_linter *linter, const dcl_source *source);

/** Does nothing if there is no such document. */
DCL_API void dcl_linter_remove_document(dcl_linter *linter, const char *name);

/** Declares names that exist in a database, replacing the last such list. They are copied. */
DCL_API dcl_status dcl_linter_set_names(dcl_linter *linter, dcl_kind kind, const char *const *names,
                                        size_t count);

/**
 * Says whether the design has a database that the host could not read, which a rename misses.
 * DCL_KIND_NONE stands for its levels and game.dat: see levels.h.
 */
DCL_API void dcl_linter_set_unreadable(dcl_linter *linter, dcl_kind kind, bool is_unreadable);

/** The documents in name order; NULL past the last. Each lives until it is replaced or removed. */
DCL_API const dcl_document *dcl_linter_document(const dcl_linter *linter, size_t index);

/** NULL if there is no such document. */
DCL_API const dcl_document *dcl_linter_find_document(const dcl_linter *linter, const char *name);

/** What the document was made from. After a fix or a rename, `content` is the new text. */
DCL_API const dcl_source *dcl_document_source(const dcl_document *document);

typedef enum dcl_unit { DCL_UNIT_BYTE, DCL_UNIT_CHARACTER, DCL_UNIT_UTF16 } dcl_unit;

/** Both count from 1. A line ends at LF, or at a run of CRs and LF, or else at each CR. */
typedef struct dcl_position {
    uint32_t line, column;
} dcl_position;

/** An offset past the end counts as the end. */
DCL_API dcl_position dcl_document_locate(const dcl_document *document, uint32_t offset,
                                         dcl_unit unit);

/** A line without its ending, counted from 1. Past the last, an empty span at the end. */
DCL_API dcl_span dcl_document_line(const dcl_document *document, uint32_t line);

/* ---- Results ---- */

/**
 * The answer to one question. Each function that makes one names the accessors that apply; the
 * others find it empty. Accessors with an index give NULL past the last. A result points into the
 * linter's documents, so read it before any of them changes. It may be freed at any time.
 * On failure `*result` is NULL.
 */
typedef struct dcl_result dcl_result;

/** NULL is allowed. */
DCL_API void dcl_result_free(dcl_result *result);

/* ---- Findings and fixes ---- */

typedef struct dcl_edit {
    dcl_location location;
    dcl_text replacement;
} dcl_edit;

typedef struct dcl_fix {
    const char *title;
    /**
     * Every record that the editor kept is still kept, with the values that worked. None is
     * revived, and a rejected line comes to count only if it then does just what it says.
     */
    bool safe;
    size_t edit_count;
    const dcl_edit *edits; /**< they do not overlap, and may lie in several documents */
} dcl_fix;

typedef struct dcl_finding {
    const dcl_rule *rule;
    dcl_severity severity;
    dcl_location location;
    const char *message;   /**< the problem, then "; " and the advice; no ASCII control bytes */
    size_t problem_length; /**< of the first part of `message` */
    const char *advice;    /**< the last part of `message`: how to mend it */
    dcl_location related;  /**< a second place, such as the first of two duplicates */
    const char *related_label;
    const dcl_fix *fix;   /**< or NULL */
    uint64_t fingerprint; /**< from the rule, record and line's content; the same in all releases */
    dcl_text record_name; /**< of the record that it lies in; empty where there is none */
    /** Equal for findings that are one mistake in several places. It differs between releases. */
    uint64_t mistake;
    dcl_kind kind;         /**< of the database that it lies in, or DCL_KIND_NONE */
    bool names_record;     /**< the problem says which record it lies in */
    dcl_kind renamed_kind; /**< of the record that its fix renames everywhere, or DCL_KIND_NONE */
    dcl_text old_name, new_name; /**< of that record; in the design's code page, like the edits */
    /**
     * From the database, the record and what is wrong there. It is the same for text, fragments and
     * a .dat file, however the line is spelt, and in all releases.
     */
    uint64_t identity;
    dcl_impact impact; /**< never DCL_IMPACT_BY_SEVERITY */
} dcl_finding;

/** Checks every document that is not `reference_only`. See dcl_result_finding() and _skipped(). */
DCL_API dcl_status dcl_linter_check(dcl_linter *linter, dcl_result **result);

/** Sorted by document and offset. */
DCL_API const dcl_finding *dcl_result_finding(const dcl_result *result, size_t index);

/** Whether some of the work was left undone because that database is not at hand as needed. */
DCL_API bool dcl_result_skipped(const dcl_result *result, dcl_kind kind);

/**
 * Applies fixes until none is left, replacing the documents that change; a rename changes
 * `reference_only` ones too. `fixed` receives the number applied. One that would do harm is
 * left out: see changes.h. On failure nothing has changed.
 */
DCL_API dcl_status dcl_linter_fix(dcl_linter *linter, bool unsafe, size_t *fixed);

/** Whether to make a finding's fix. It must not call the linter. */
typedef bool dcl_fix_filter(void *context, const dcl_finding *finding);

/** The same, with only the fixes that `wants` agrees to. It may be NULL. */
DCL_API dcl_status dcl_linter_fix_some(dcl_linter *linter, bool unsafe, dcl_fix_filter *wants,
                                       void *context, size_t *fixed);

/**
 * Replaces the documents that one fix touches. DCL_REFUSED if a finding's safe fix turns out not to
 * be; dcl_linter_try_fix() judges any finding's. On failure nothing has changed.
 */
DCL_API dcl_status dcl_linter_apply(dcl_linter *linter, const dcl_fix *fix);

/* ---- Records ---- */

typedef enum dcl_import { DCL_IMPORT_OK, DCL_IMPORT_ERRORS, DCL_IMPORT_WRONG_FILE } dcl_import;

typedef struct dcl_record dcl_record;

/**
 * What the editor's import makes of one document, or what a .dat file holds (see saved.h).
 * See dcl_result_import(), dcl_result_error_lines() and dcl_result_record().
 */
DCL_API dcl_status dcl_linter_read(dcl_linter *linter, const dcl_document *document,
                                   dcl_result **result);
DCL_API dcl_import dcl_result_import(const dcl_result *result);

/** The lines that the editor rejects, rising, counted from 1. */
DCL_API const uint32_t *dcl_result_error_lines(const dcl_result *result, size_t *count);

/** In the editor's order: that of the file, but by name for special abilities. */
DCL_API const dcl_record *dcl_result_record(const dcl_result *result, size_t index);

DCL_API dcl_text dcl_record_name(const dcl_record *record);

/** The name as the game draws it: without display codes, or the part from `|` on. */
DCL_API dcl_text dcl_record_shown_name(const dcl_record *record);

/** False for a record that the editor drops: a template, a duplicate, one without a name. */
DCL_API bool dcl_record_is_stored(const dcl_record *record);

/** From the record's first line to its last. */
DCL_API dcl_location dcl_record_location(const dcl_record *record);

/** The name, or the first line if there is none. */
DCL_API dcl_location dcl_record_name_location(const dcl_record *record);

typedef struct dcl_field_info {
    dcl_text key;   /**< in its standard spelling; as written, for a special ability */
    dcl_text value; /**< without its escapes */
    dcl_location location;
} dcl_field_info;

/** The lines whose key the editor knows, in file order. */
DCL_API const dcl_field_info *dcl_record_field(const dcl_record *record, size_t index);

enum { DCL_SCORE_COUNT = 25 };

typedef struct dcl_bonus {
    dcl_text baseclass, ability;
    int8_t values[DCL_SCORE_COUNT]; /**< values[n - 1] is for ability score n */
    uint8_t defined; /**< after a rejected value the editor leaves the rest undefined */
} dcl_bonus;

typedef struct dcl_range {
    int32_t min, max;
    bool exact; /**< otherwise the true range lies within this one */
} dcl_range;

typedef struct dcl_equipment {
    dcl_text item;
    int32_t quantity;
} dcl_equipment;

typedef struct dcl_special_ability {
    dcl_text name, parameter;
} dcl_special_ability;

/* A class's values, as the editor stores them. They are empty for a record of another kind. */
DCL_API const dcl_bonus *dcl_class_bonus(const dcl_record *record, size_t index);
DCL_API dcl_text dcl_class_hit_dice_baseclass(const dcl_record *record);
DCL_API dcl_text dcl_class_strength_dice(const dcl_record *record);
/** NULL for blank or invalid dice, and for dice that depend on the character. */
DCL_API const dcl_range *dcl_class_strength_range(const dcl_record *record);
DCL_API const dcl_equipment *dcl_class_equipment(const dcl_record *record, size_t index);
DCL_API const dcl_text *dcl_class_baseclass(const dcl_record *record, size_t index);
DCL_API const dcl_special_ability *dcl_class_special_ability(const dcl_record *record,
                                                             size_t index);

/* ---- Names across a design ---- */

/** Every name known for a kind, from text, .dat and list alike. See dcl_result_name(). */
DCL_API dcl_status dcl_linter_names(dcl_linter *linter, dcl_kind kind, dcl_result **result);
DCL_API const dcl_text *dcl_result_name(const dcl_result *result, size_t index);

typedef enum dcl_mention_type {
    DCL_MENTION_DEFINITION,
    DCL_MENTION_REFERENCE,
    DCL_MENTION_SCRIPT,  /**< the same word in a script, or in a line with a fault */
    DCL_MENTION_POSSIBLE /**< a level's field that holds either such a name or something else */
} dcl_mention_type;

typedef struct dcl_mention {
    dcl_mention_type type;
    dcl_kind kind;
    dcl_text name;
    dcl_location location;
    bool is_in_script;    /**< and not in a parameter, a constant or a line with a fault */
    dcl_text record_name; /**< from a search: the record or NPC that it lies in; may be empty */
} dcl_mention;

/**
 * Where a name is defined and used in every text document, and where it is used in levels,
 * game.dat and the .dat files that have no text. See dcl_result_mention().
 */
DCL_API dcl_status dcl_linter_find(dcl_linter *linter, dcl_kind kind, dcl_text name,
                                   dcl_result **result);
DCL_API const dcl_mention *dcl_result_mention(const dcl_result *result, size_t index);

/**
 * Plans a rename and changes nothing. dcl_result_fix() has the edits, which reach a script's
 * arguments that name the record. dcl_result_mention() lists what they leave alone: mere mentions,
 * scripts first, and then the uses in saved files, which the rename would break.
 * dcl_result_finding() has warnings about the new name, and dcl_result_skipped() tells which
 * databases may refer to the name but cannot be read. DCL_REFUSED if the new name is taken or
 * cannot be written where the old one is used.
 */
DCL_API dcl_status dcl_linter_rename(dcl_linter *linter, dcl_kind kind, dcl_text old_name,
                                     dcl_text new_name, dcl_result **result);
DCL_API const dcl_fix *dcl_result_fix(const dcl_result *result);

/* ---- Help while editing ---- */

typedef enum dcl_token_type {
    DCL_TOKEN_SPACE, /**< blanks and line endings */
    DCL_TOKEN_COMMENT,
    DCL_TOKEN_DELIMITER,
    DCL_TOKEN_KEY,
    DCL_TOKEN_EQUALS,
    DCL_TOKEN_NAME,
    DCL_TOKEN_REFERENCE,
    DCL_TOKEN_NUMBER, /**< also lists of numbers, and dice */
    DCL_TOKEN_WORD,   /**< one of a key's fixed words */
    DCL_TOKEN_TEXT,
    DCL_TOKEN_SCRIPT,
    DCL_TOKEN_IGNORED, /**< a line that the editor does not read */
    DCL_TOKEN_INVALID, /**< a line that it cannot make sense of */

    /* Only from dcl_linter_highlight(). */
    DCL_TOKEN_KEYWORD,
    DCL_TOKEN_FUNCTION,
    DCL_TOKEN_VARIABLE,
    DCL_TOKEN_OPERATOR
} dcl_token_type;

typedef struct dcl_token {
    dcl_token_type type;
    dcl_span span;
} dcl_token;

/** Tokens that cover every byte of a text document, in order. See dcl_result_token(). */
DCL_API dcl_status dcl_linter_tokenize(dcl_linter *linter, const dcl_document *document,
                                       dcl_result **result);
DCL_API const dcl_token *dcl_result_token(const dcl_result *result, size_t index);

/** What stands at an offset and what may be typed there. Pointers are NULL where none applies. */
typedef struct dcl_cursor {
    dcl_span word;              /**< the key, name, number or dice at the offset; may be empty */
    bool in_key;                /**< a key goes here */
    const dcl_key_info *key;    /**< the line's key */
    const char *const *words;   /**< fixed words that go here, ended by NULL */
    dcl_kind names;             /**< names of this kind go here */
    bool in_dice;               /**< `word` is then a name in dice, without `Race_` or `Class_` */
    const dcl_range *range;     /**< of the line's dice */
    const dcl_bonus *bonus;     /**< the line's bonus table */
    unsigned score;             /**< the ability score of the value at the offset, or 0 */
    const dcl_mention *mention; /**< the name at the offset */
    dcl_text shown_name;        /**< that name as the game draws it */
} dcl_cursor;

/** Looks at one offset of a text document. See dcl_result_cursor(). */
DCL_API dcl_status dcl_linter_inspect(dcl_linter *linter, const dcl_document *document,
                                      uint32_t offset, dcl_result **result);
DCL_API const dcl_cursor *dcl_result_cursor(const dcl_result *result);

#ifdef __cplusplus
}
#endif

#endif
