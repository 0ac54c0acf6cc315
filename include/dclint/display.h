/* How the game draws a name, colours and all. */
#ifndef DCLINT_DISPLAY_H
#define DCLINT_DISPLAY_H

#include "dclint.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A stretch of a name that is drawn in one way. */
typedef struct dcl_name_run {
    dcl_text text; /**< a slice of the name; never empty */
    /**
     * NULL before any colour code. Otherwise "white", "yellow", "orange", "bright orange", "red",
     * "green", "blue", "cyan", "black", "magenta", "silver" or "custom".
     */
    const char *colour;
    bool highlighted;
} dcl_name_run;

/** It must not call the linter. */
typedef void dcl_draw_run(void *context, const dcl_name_run *run);

/** Calls `draw` for each run in turn. Together they spell what dcl_record_shown_name() gives. */
DCL_API dcl_status dcl_linter_draw_name(dcl_linter *linter, dcl_kind kind, dcl_text name,
                                        dcl_draw_run *draw, void *context);

#ifdef __cplusplus
}
#endif

#endif
