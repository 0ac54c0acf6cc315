#include "binary/level_walk.h"

static void run(dcl_level_walk *w, const dcl_level_step *steps);

void dcl_level_fail_too_many(dcl_arena *arena)
{
    dcl_fail(dcl_arena_heap(arena), DCL_OVER_LIMIT, "it passes the limit of %d names and scripts",
             DCL_MAX_LEVEL_REFERENCES);
}

static dcl_text take_string(dcl_level_walk *w)
{
    if (!w->has_plain_strings)
        return dcl_stream_string(&w->stream);
    uint32_t length = dcl_stream_unsigned(&w->stream, 1);
    if (length == UINT8_MAX)
        length = dcl_stream_unsigned(&w->stream, 2);
    if (length == UINT16_MAX)
        length = dcl_stream_unsigned(&w->stream, 4);
    return dcl_stream_bytes(&w->stream, length);
}

static void keep_field(dcl_level_walk *w, const dcl_level_step *step)
{
    dcl_text text = take_string(w);
    if (step->words)
        w->variables[DCL_VAR_IS_AMONG] = dcl_text_among(text, step->words, false) != NULL;
    if (step->what == DCL_FIELD_TRIGGER_SCRIPT)
        text = dcl_without_star(text);
    if (step->what == DCL_FIELD_NONE || text.length == 0)
        return;
    if (w->strings.count == DCL_MAX_LEVEL_REFERENCES)
        dcl_level_fail_too_many(w->stream.arena);
    DCL_PUSH(w->stream.arena, w->strings,
             (dcl_level_string){step->what, text, DCL_TEXT(""), .site = DCL_NONE});
}

/* What a string means may depend on a number after it, so this waits for the end of its entry. */
static void run_entry(dcl_level_walk *w, const dcl_level_step *steps)
{
    uint32_t kept = w->strings.count;
    uint32_t first = kept;
    run(w, steps);
    for (uint32_t i = first; i < w->strings.count; i++) {
        dcl_level_string *string = &w->strings.items[i];
        if (string->has_meaning ||
            dcl_level_meaning_of(string->field, w->variables, &string->meaning)) {
            string->has_meaning = true;
            w->strings.items[kept++] = *string;
        }
    }
    w->strings.count = kept;
}

static void run_site(dcl_level_walk *w, const dcl_level_step *step, uint32_t index)
{
    int32_t *variables = w->variables;
    uint32_t first = w->strings.count;
    variables[DCL_VAR_NUMBER] = (int32_t)index;
    run_entry(w, step->body);
    dcl_site site = {step->what, w->file->level, variables[DCL_VAR_NUMBER], .line = 1,
                     .x = -1,    .y = -1,        .character = DCL_TEXT("")};
    if (site.type == DCL_SITE_LEVEL_ENTRY && (uint32_t)site.number < DCL_MAX_LEVELS)
        w->file->lists[site.number + 1] = true;
    if (w->strings.count == first)
        return;
    if (site.type == DCL_SITE_CHARACTER)
        site.character = w->site_name;
    if (site.type == DCL_SITE_EVENT) {
        site.event_type = dcl_event_layout_of(variables[DCL_VAR_EVENT_TYPE])->name;
        site.line = site.number > 0 ? (uint32_t)site.number : 1;
        site.x = variables[DCL_VAR_X];
        site.y = variables[DCL_VAR_Y];
    }
    for (uint32_t i = first; i < w->strings.count; i++)
        w->strings.items[i].site = w->sites.count;
    DCL_PUSH(w->stream.arena, w->sites, site);
}

static void run_repeats(dcl_level_walk *w, const dcl_level_step *step)
{
    uint32_t count = step->action != DCL_LEVEL_STEP_TIMES ? dcl_stream_count(&w->stream)
                     : step->what                         ? (uint32_t)w->variables[step->what]
                                                          : (uint32_t)step->amount;
    if (count > w->stream.rest.length)
        dcl_stream_damaged(&w->stream);
    for (uint32_t i = 0; i < count; i++) {
        if (step->action == DCL_LEVEL_STEP_SITES)
            run_site(w, step, i);
        else
            run_entry(w, step->body);
    }
}

static void run_event(dcl_level_walk *w)
{
    const dcl_event_layout *layout = dcl_event_layout_of(w->variables[DCL_VAR_EVENT_TYPE]);
    if (!layout)
        dcl_stream_damaged(&w->stream);
    run(w, layout->steps);
}

/* It nests only as deeply as the tables do, whatever the file holds. */
static void run(dcl_level_walk *w, const dcl_level_step *steps)
{
    dcl_stream *stream = &w->stream;
    int32_t *variables = w->variables;
    uint32_t first = w->strings.count;
    for (const dcl_level_step *step = steps; step->action != DCL_LEVEL_STEP_END; step++) {
        size_t amount = (size_t)step->amount;
        switch (step->action) {
        case DCL_LEVEL_STEP_SKIP:
            dcl_stream_bytes(stream, amount);
            break;
        case DCL_LEVEL_STEP_GRID:
            dcl_stream_bytes(stream, amount * (size_t)variables[DCL_VAR_WIDTH] *
                                         (size_t)variables[DCL_VAR_HEIGHT]);
            break;
        case DCL_LEVEL_STEP_NUMBER:
            variables[step->what] = amount == 4 ? dcl_stream_signed(stream, amount)
                                                : (int32_t)dcl_stream_unsigned(stream, amount);
            break;
        case DCL_LEVEL_STEP_STRINGS:
            while (amount-- > 0)
                take_string(w);
            break;
        case DCL_LEVEL_STEP_FIELD:
            keep_field(w, step);
            break;
        case DCL_LEVEL_STEP_PARAMETER:
            if (w->strings.count > first)
                w->strings.items[first].parameter = take_string(w);
            else
                take_string(w);
            break;
        case DCL_LEVEL_STEP_NAME:
            w->site_name = dcl_without_star(take_string(w));
            break;
        case DCL_LEVEL_STEP_MARKER:
            if (!dcl_text_equal(take_string(w), dcl_text_of(step->marker)))
                dcl_stream_damaged(stream);
            break;
        case DCL_LEVEL_STEP_FROM:
        case DCL_LEVEL_STEP_BELOW:
            if ((variables[step->what] >= step->amount) == (step->action == DCL_LEVEL_STEP_FROM))
                run(w, step->body);
            break;
        case DCL_LEVEL_STEP_EVENT:
            run_event(w);
            break;
        default:
            run_repeats(w, step);
        }
    }
}

void dcl_level_walk_all(dcl_level_walk *walk)
{
    run(walk, dcl_level_layout(walk->file->level == DCL_GAME_DAT));
    if (walk->stream.rest.length > 0)
        dcl_stream_damaged(&walk->stream);
}
