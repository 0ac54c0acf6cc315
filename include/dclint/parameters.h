/*
 * Parameters that name records. In `Special Ability = scribeSpell,Sleep` the game only hands
 * `Sleep` to scripts. A linter takes an ability's parameters for the names of one kind of record if
 * more than half of their words are such names. It then checks, finds, completes and renames them.
 */
#ifndef DCLINT_PARAMETERS_H
#define DCLINT_PARAMETERS_H

#include "dclint.h"

#ifdef __cplusplus
extern "C" {
#endif

/**
 * States what a special ability's parameters name, or with DCL_KIND_NONE that they name nothing.
 * The name is copied. DCL_BAD_ARGUMENT for DCL_KIND_ABILITY and DCL_KIND_SPECIAL_ABILITY.
 */
DCL_API dcl_status dcl_linter_set_parameter_kind(dcl_linter *linter, dcl_text ability,
                                                 dcl_kind kind);

#ifdef __cplusplus
}
#endif

#endif
