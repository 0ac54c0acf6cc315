/*
 * Findings, records and the play table as JSON, for the command and the page alike. The members
 * are released: see docs/. Each value that is returned is new.
 */
#pragma once

#include <dclint/levels.h>
#include <dclint/sheets.h>
#include <jansson.h>

#include "json/in_play.h"

/* ---- text.c ---- */

json_t *text_json(dcl_code_page *code_page, dcl_text bytes);
json_t *names_json(dcl_code_page *code_page, const dcl_text *names, size_t count);

/* A path may be any bytes, and JSON may not. */
json_t *json_path(const char *path);

/* ---- findings.c ---- */

const char *severity_name(dcl_severity severity);

/* Its words are UTF-8. It takes the two objects, of which `related` may be NULL. */
json_t *finding_json(const dcl_finding *finding, json_t *place, json_t *related);

/* ---- levels.c ---- */

/* The member `event` of a place; NULL for a site that is no event. */
json_t *event_json(const dcl_site *site);
json_t *level_reference_json(dcl_code_page *code_page, const dcl_level_reference *reference);

/* ---- play.c ---- */

json_t *alignments_json(unsigned alignments);
json_t *abilities_json(const dcl_scores scores[DCL_ABILITY_COUNT]);

/* One cell of the table, with the level caps of no more than `most_caps` baseclasses. */
json_t *pair_json(const in_play *design, size_t race, size_t class, size_t most_caps);
json_t *level_json(const in_play *design, size_t position, uint32_t level);

/* A class's races, a race's classes, or a baseclass's levels. */
json_t *playable_json(const in_play *design, dcl_kind kind, size_t position);

/* ---- records.c ---- */

/* A record's members before its `fields`, and those after. The second needs it to have a place. */
json_t *record_place_json(const in_play *design, const dcl_record *record);
json_t *record_values_json(const in_play *design, const dcl_record *record);

/* ---- sheets.c ---- */

json_t *sheet_json(dcl_code_page *code_page, const dcl_sheet *sheet);
