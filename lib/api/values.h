/* Fills a public record with what the editor stores of a baseclass, a race or an ability. */
#pragma once

#include "api/record.h"
#include "model/ability.h"
#include "model/baseclass.h"
#include "model/race.h"

void dcl_record_set_baseclass(dcl_arena *arena, dcl_record *record, const dcl_database *database,
                              const dcl_baseclass *baseclass);
void dcl_record_set_race(dcl_arena *arena, dcl_record *record, const dcl_database *database,
                         const dcl_race *race);
void dcl_record_set_ability(dcl_arena *arena, dcl_record *record, const dcl_ability *ability);

/* For a class too. */
void dcl_record_set_special_abilities(dcl_arena *arena, dcl_record *record,
                                      const dcl_named_lines *lines);
