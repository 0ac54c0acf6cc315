/* Limits on ability scores that work against each other. */
#pragma once

#include "rules/play/context.h"

void dcl_check_requirements(dcl_play_check *play, const dcl_profile *profile);
void dcl_check_class_abilities(dcl_play_check *play, const dcl_class *class, const dcl_mix *mix);

/* The scores over 18 that each baseclass cuts, gathered from all pairs to be told at once. */
typedef struct dcl_cut_scores dcl_cut_scores;

dcl_cut_scores *dcl_cut_scores_new(dcl_play_check *play);
void dcl_check_pair_abilities(dcl_play_check *play, dcl_cut_scores *cut,
                              const dcl_offered_pair *pair);
void dcl_report_cut_scores(dcl_play_check *play, const dcl_cut_scores *cut);
