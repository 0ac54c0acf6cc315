/*
 * Between the page's worker and the libraries. A question and its answer are JSON, and
 * ../src/engine/answers.ts has their shapes.
 */
#ifndef PAGE_BRIDGE_H
#define PAGE_BRIDGE_H

#include "json/json.h"

/* ---- What the worker calls ---- */

/** Gives NULL, or anything else to stand for the code page. */
typedef void *page_open_code_page(const char *name);

/** As in dcl_codec. */
typedef size_t page_convert(void *code_page, bool from_utf8, const char *bytes, size_t length,
                            char *out, bool *is_whole);

void page_start(page_open_code_page *open, page_convert *convert);

/**
 * `question` is an object whose `name` says what is asked, and `bytes` may go with it. The reply
 * holds an `answer` or a `refusal`. It lasts until the next question, as does all that it points
 * to.
 */
const char *page_ask(const char *question, const char *bytes, size_t length);

/* ---- What the questions share ---- */

/** The names in a folder and below it. The content of a file arrives later, as a buffer. */
typedef struct {
    json_t *entries; /* by path: an object of names for a folder, or null for a file */
    json_t *wanted;  /* its keys are the files that the workspace has tried to read */
    json_t *sizes;   /* by path, where they matter; or NULL */
} listing;

void listing_fill(listing *folder, const json_t *question);
dcl_files listing_as_files(listing *folder);

/** Without the `./` or `/` that the workspace may have put first. The top folder is "". */
const char *listing_path(const char *path);

typedef struct {
    dcl_codec codec;
    listing *folder, *other_folder;
    /* The other holds the design that this one started from. */
    dcl_workspace *workspace, *other_workspace;

    /* Of the question in hand. A refusal takes the place of any answer. */
    const json_t *question;
    dcl_text payload;
    json_t *refusal;
    dcl_project *project;
    const dcl_outcome *outcome;
    dcl_result *result;
    dcl_linter *export_linter;
} page;

json_int_t asked_number(const page *self, const char *name);
const char *asked_string(const page *self, const char *name);
dcl_kind asked_kind(const page *self);

/* These note a refusal when they fail. */
json_t *refuse(page *self, const char *reason);
bool workspace_did(page *self, dcl_status status);
bool linter_did(page *self, dcl_status status);
/** Loads the question's `design`. It sets `project` and `outcome`. */
bool asked_design(page *self);
/** The file at the question's `path`. It sets them too. */
const dcl_document *asked_document(page *self);
/** The finding at the question's `index`, counted through all designs. It sets them too. */
const dcl_finding *asked_finding(page *self);

/* JSON that cannot be built ends the worker, and the page starts another. */
json_t *pack(const char *format, ...);
void append(json_t *array, json_t *value);
void put(json_t *object, const char *key, json_t *value);

/** That of `outcome`. The browser's code pages need no closing. */
dcl_code_page code_page_of(const page *self);
/** From that code page. */
json_t *words_json(const page *self, dcl_text words);
/** Where the worker finds these bytes. */
json_t *bytes_json(dcl_text bytes);
/** Null where there is no location. */
json_t *place_json(const page *self, dcl_location location);
/** Adds `start` and `end`, and gives the object back. */
json_t *with_span(json_t *object, dcl_span span);
json_t *notice_json(const dcl_notice *notice);
/** As the command has it, and with what only the page needs. */
json_t *listed_json(const page *self, dcl_finding finding);
/** A new change that holds what a plan would write, and its notices. */
json_t *plan_json(const page *self, const dcl_plan *plan);
/** The ids of the databases that were not at hand. `result` may be NULL. */
json_t *skipped_json(const dcl_result *result);

/* ---- The questions ---- */

typedef json_t *page_question(page *self);

page_question ask_about, ask_encoding, ask_kind_from_header, ask_open, ask_set_file, ask_add,
    ask_check, ask_wanted;
page_question ask_fix, ask_fix_all, ask_join, ask_silencers, ask_silence, ask_mention, ask_rename,
    ask_export, ask_copy;
page_question ask_swap, ask_accept, ask_compare;
page_question ask_names, ask_sheet, ask_uses, ask_level;
page_question ask_complete, ask_hover, ask_highlight, ask_exported;
page_question ask_roster, ask_cells, ask_pairing, ask_baseclass;
page_question ask_record, ask_history, ask_undo;

#endif
