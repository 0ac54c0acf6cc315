/* What the Classes view draws. Races, classes and baseclasses are known by their positions. */
#include "bridge.h"

#include <dclint/display.h>
#include <dclint/play.h>

static bool play(page *self)
{
    return asked_design(self) &&
           linter_did(self, dcl_linter_play(self->outcome->linter, &self->result));
}

static json_t *all_names_json(const char *(*name_at)(size_t))
{
    json_t *names = json_array();
    for (size_t i = 0; name_at(i); i++)
        append(names, json_string(name_at(i)));
    return names;
}

typedef struct {
    const page *asker;
    json_t *runs;
} drawing;

static void draw_run(void *context, const dcl_name_run *run)
{
    drawing *name = context;
    append(name->runs, pack("{so ss* sb}", "text", words_json(name->asker, run->text), "colour",
                            run->colour, "highlighted", run->highlighted));
}

static json_t *named_json(page *self, dcl_kind kind, size_t index)
{
    const dcl_playable *one = dcl_result_playable(self->result, kind, index);
    drawing name = {self, json_array()};
    linter_did(self, dcl_linter_draw_name(self->outcome->linter, kind, one->name, draw_run, &name));
    return pack("{si so so sb}", "index", (int)index, "name", words_json(self, one->name), "runs",
                name.runs, "hidden", one->hidden);
}

static json_t *all_named_json(page *self, dcl_kind kind)
{
    json_t *all = json_array();
    for (size_t i = 0; dcl_result_playable(self->result, kind, i); i++)
        append(all, named_json(self, kind, i));
    return all;
}

json_t *ask_roster(page *self)
{
    if (!play(self))
        return NULL;
    return pack("{so so so so so so so}", "races", all_named_json(self, DCL_KIND_RACE), "classes",
                all_named_json(self, DCL_KIND_CLASS), "baseclasses",
                all_named_json(self, DCL_KIND_BASECLASS), "skipped", skipped_json(self->result),
                "abilities", all_names_json(dcl_ability_name), "alignments",
                all_names_json(dcl_alignment_name), "saves", all_names_json(dcl_save_name));
}

/* A class with more is a mistake that has its own finding. */
enum { MOST_BASECLASSES = 8 };

static json_t *cell_json(const page *self, size_t race, size_t class_index)
{
    dcl_pairing pairing = {.size = sizeof pairing};
    if (!dcl_result_pairing(self->result, race, class_index, &pairing))
        return json_null();
    dcl_code_page code_page = code_page_of(self);
    in_play design = {.code_page = &code_page, .play = self->result};
    json_t *cell = pair_json(&design, race, class_index, MOST_BASECLASSES);
    put(cell, "explanation", json_string(dcl_reason_text(pairing.verdict)));
    put(cell, "place", place_json(self, pairing.verdict_location));
    return cell;
}

static size_t position_at(const json_t *positions, size_t index)
{
    return (size_t)json_integer_value(json_array_get(positions, index));
}

json_t *ask_cells(page *self)
{
    if (!play(self))
        return NULL;
    const json_t *races = json_object_get(self->question, "races");
    const json_t *classes = json_object_get(self->question, "classes");
    json_t *rows = json_array();
    for (size_t i = 0; i < json_array_size(classes); i++) {
        json_t *row = json_array();
        for (size_t k = 0; k < json_array_size(races); k++)
            append(row, cell_json(self, position_at(races, k), position_at(classes, i)));
        append(rows, row);
    }
    return rows;
}

/* Null if there is none at that position. */
static json_t *limits_json(page *self, dcl_kind kind, size_t index)
{
    const dcl_playable *one = dcl_result_playable(self->result, kind, index);
    if (!one)
        return json_null();
    json_t *baseclasses = json_array();
    for (size_t i = 0; i < one->baseclass_count && i < MOST_BASECLASSES; i++) {
        size_t at = dcl_result_find_playable(self->result, DCL_KIND_BASECLASS, one->baseclasses[i]);
        append(baseclasses, pack("{so so*}", "name", words_json(self, one->baseclasses[i]), "index",
                                 at == SIZE_MAX ? NULL : json_integer((json_int_t)at)));
    }
    json_t *object = named_json(self, kind, index);
    put(object, "place", place_json(self, one->location));
    put(object, "abilities", abilities_json(one->abilities));
    put(object, "alignments", alignments_json(one->alignments));
    put(object, "baseclasses", baseclasses);
    return object;
}

json_t *ask_pairing(page *self)
{
    if (!play(self))
        return NULL;
    size_t race = (size_t)asked_number(self, "race");
    size_t class_index = (size_t)asked_number(self, "class");
    return pack("{so so so}", "race", limits_json(self, DCL_KIND_RACE, race), "class",
                limits_json(self, DCL_KIND_CLASS, class_index), "cell",
                cell_json(self, race, class_index));
}

json_t *ask_baseclass(page *self)
{
    if (!play(self))
        return NULL;
    size_t index = (size_t)asked_number(self, "index");
    const dcl_playable *one = dcl_result_playable(self->result, DCL_KIND_BASECLASS, index);
    if (!one)
        return json_null();
    dcl_code_page code_page = code_page_of(self);
    in_play design = {.code_page = &code_page, .play = self->result};
    json_t *levels = json_array();
    dcl_level figures = {.size = sizeof figures};
    for (uint32_t level = 1;
         level <= one->level_count && dcl_result_level(self->result, index, level, &figures);
         level++) {
        json_t *object = level_json(&design, index, level);
        put(object, "places",
            pack("{so so so}", "experience", place_json(self, figures.experience_location), "thac0",
                 place_json(self, figures.thac0_location), "hit_points",
                 place_json(self, figures.hit_dice_location)));
        append(levels, object);
    }
    json_t *object = limits_json(self, DCL_KIND_BASECLASS, index);
    put(object, "levels", levels);
    put(object, "schools", names_json(&code_page, one->schools, one->school_count));
    return object;
}
