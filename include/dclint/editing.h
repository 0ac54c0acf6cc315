/*
 * What an editor shows while a database is typed: completion, hover text, colours, and the comments
 * that silence a finding. All that depends on the format is decided here, and a host only draws it.
 *
 * As in dclint.h, text is bytes in the design's code page. It is never markup, and may come from
 * the design, so escape it. The document may be half typed. An offset past its end, or a .dat file,
 * is DCL_BAD_ARGUMENT.
 */
#ifndef DCLINT_EDITING_H
#define DCLINT_EDITING_H

#include "dclint.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Completion ---- */

typedef enum dcl_completion_type {
    DCL_COMPLETION_KEY,
    DCL_COMPLETION_WORD, /**< one of a key's fixed words */
    DCL_COMPLETION_NAME, /**< of a record, or of a skill or script */
    DCL_COMPLETION_KEYWORD,
    DCL_COMPLETION_FUNCTION,
    DCL_COMPLETION_VARIABLE,
    DCL_COMPLETION_HOOK
} dcl_completion_type;

typedef struct dcl_completion {
    dcl_completion_type type;
    dcl_text label;
    dcl_text detail;      /**< a few words to show beside it, such as an item's id name; or empty */
    dcl_text explanation; /**< a sentence or two; or empty */
    dcl_span span;        /**< what it replaces: part of one line, which holds the offset */
    dcl_text text;        /**< what goes there, with the quotes and escapes that the place needs */
    dcl_text filter;      /**< to match against what is typed from the start of `span` */
    /** 2 if the argument asks for it, 1 for a context that the hook sets, -1 if it cannot work. */
    int rank;
} dcl_completion;

/**
 * All that may stand at an offset, whatever has been typed of it so far. A name that could not be
 * read back there is left out. A higher rank comes first. See dcl_result_completion().
 */
DCL_API dcl_status dcl_linter_complete(dcl_linter *linter, const dcl_document *document,
                                       uint32_t offset, dcl_result **result);
DCL_API const dcl_completion *dcl_result_completion(const dcl_result *result, size_t index);

/* ---- Hover ---- */

typedef struct dcl_hover_piece {
    dcl_text text;
    bool is_strong;
} dcl_hover_piece;

typedef enum dcl_hover_line_type {
    DCL_HOVER_PARAGRAPH,  /**< its pieces run on, with nothing between them */
    DCL_HOVER_TABLE_HEAD, /**< starts a table; each piece is a cell */
    DCL_HOVER_TABLE_ROW   /**< as many cells as the head above it */
} dcl_hover_line_type;

typedef struct dcl_hover_line {
    dcl_hover_line_type type;
    size_t piece_count;
    const dcl_hover_piece *pieces;
} dcl_hover_line;

/** Explains what stands at an offset. See dcl_result_hover_line() and dcl_result_hover_span(). */
DCL_API dcl_status dcl_linter_hover(dcl_linter *linter, const dcl_document *document,
                                    uint32_t offset, dcl_result **result);

/** There is no line where there is nothing to say. */
DCL_API const dcl_hover_line *dcl_result_hover_line(const dcl_result *result, size_t index);

/** The text that the lines are about. */
DCL_API dcl_span dcl_result_hover_span(const dcl_result *result);

/* ---- Colours ---- */

/**
 * As dcl_linter_tokenize(), which gives a script as one token. This gives its keywords, functions,
 * variables, operators, strings (DCL_TOKEN_TEXT), references, numbers and comments, and leaves
 * DCL_TOKEN_SCRIPT for its punctuation. See dcl_result_token().
 */
DCL_API dcl_status dcl_linter_highlight(dcl_linter *linter, const dcl_document *document,
                                        dcl_result **result);

/* ---- Silencing a finding ---- */

/**
 * The comments that would silence one of the linter's findings, each as a fix with one edit, the
 * narrowest first. There may be none. See dcl_result_suppression().
 */
DCL_API dcl_status dcl_linter_suppress(dcl_linter *linter, const dcl_finding *finding,
                                       dcl_result **result);
DCL_API const dcl_fix *dcl_result_suppression(const dcl_result *result, size_t index);

#ifdef __cplusplus
}
#endif

#endif
