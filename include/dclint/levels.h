/*
 * The names and scripts in a design's levels and in its game.dat.
 *
 * Each of those files is a DCL_ROLE_SAVED document of DCL_KIND_NONE, whose name ends in
 * `LevelNNN.lvl` or `game.dat`. A host that holds one back, or could not read it, says so with
 * dcl_linter_set_unreadable() for DCL_KIND_NONE. A location in one lies in its *listing*: a
 * document with the file's name and role, whose content is its names and scripts, one below
 * another. No fix or rename touches it, and its lines mean nothing to a designer: show the site.
 */
#ifndef DCLINT_LEVELS_H
#define DCLINT_LEVELS_H

#include "dclint.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A file past one of the last two is refused with DCL_OVER_LIMIT. */
enum {
    DCL_MAX_LEVELS = 255,
    DCL_MAX_LEVEL_REFERENCES = 250000,
    DCL_MAX_LISTING_SIZE = 16 * 1024 * 1024
};

typedef enum dcl_site_type {
    DCL_SITE_EVENT,
    DCL_SITE_CHARACTER,
    DCL_SITE_ZONE,
    DCL_SITE_WALL_SET,
    DCL_SITE_LEVEL_ENTRY, /**< in game.dat's list of levels */
    DCL_SITE_FIX_SPELLS
} dcl_site_type;

/** Where to look in the editor. */
typedef struct dcl_site {
    dcl_site_type type;
    uint32_t level;         /**< from 1; 0 in game.dat */
    int32_t number;         /**< an event's own; the index from 0 of a zone, wall set or level */
    uint32_t line;          /**< what a report gives as the line: an event's number, or else 1 */
    const char *event_type; /**< "Shop", or NULL */
    int32_t x, y;           /**< an event's square; -1 if it has none */
    dcl_text character;     /**< a character's name */
    const char *words;      /**< "level 1, square (9,1), Shop event 7" */
} dcl_site;

typedef enum dcl_level_sort {
    DCL_LEVEL_RECORD, /**< a name in one of the databases */
    DCL_LEVEL_NPC,    /**< the id of a character in game.dat */
    DCL_LEVEL_SCRIPT
} dcl_level_sort;

typedef enum dcl_level_use {
    DCL_LEVEL_LIVE,  /**< the game acts on it */
    DCL_LEVEL_IDLE,  /**< stored but ignored, as after another choice of trigger */
    DCL_LEVEL_MAYBE, /**< it may be such a name, or something else */
    DCL_LEVEL_DEFINES
} dcl_level_use;

typedef struct dcl_level_reference {
    const dcl_site *site;
    const char *field; /**< "trigger_item" */
    const char *label; /**< the same for a person: "trigger" */
    dcl_level_sort sort;
    dcl_kind kind; /**< of a DCL_LEVEL_RECORD */
    dcl_level_use use;
    dcl_text name; /**< or a script's text */
    dcl_location location;
} dcl_level_reference;

typedef struct dcl_level_file {
    uint32_t level; /**< from 1; 0 for game.dat */
    double version;
    bool predates_names; /**< saved before 0.998101, when records had numbers; it is not read */
    const dcl_level_reference *const *references; /**< in file order */
    size_t reference_count;
    /** By level. Those that a readable game.dat does not list are no part of the design. */
    bool lists[DCL_MAX_LEVELS + 1];
} dcl_level_file;

/** NULL unless it is such a document or its listing. It lives as long as the document. */
DCL_API const dcl_level_file *dcl_document_level_file(const dcl_document *document);

/** The name or script that a location in a listing lies in; NULL in any other document. */
DCL_API const dcl_level_reference *dcl_location_level_reference(dcl_location location);

#ifdef __cplusplus
}
#endif

#endif
