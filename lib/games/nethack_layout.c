/* Whether a file's macros are those of NetHack 3.4 or 3.6, and what goes unchecked if not. */
#include "nethack.h"

/* A `#define` that kept the game's first parameter shows by the others whether it was changed. */
static nethack_origin origin_of_parameters(const nethack_call *head)
{
    static const char *const names[] = {"nam", "sym",  "lvl",  "gen",  "atk", "siz", "mr1",
                                        "mr2", "flg1", "flg2", "flg3", "d",   "col"};
    if (head->macro->family != FAMILY_MON || !c_is(head->tokens.items[2], names[0]))
        return ORIGIN_DECLARED;
    for (size_t i = 0; i < head->arguments.count; i++) {
        const nethack_slot *slot = nethack_slot_at(head->macro, head->arguments.count, i);
        if (!c_is(head->arguments.items[i].items[0], names[slot - head->macro->slots]))
            return ORIGIN_VARIANT;
    }
    return ORIGIN_GAME;
}

void nethack_note_definition(nethack_file *file, const nethack_call *head)
{
    size_t count = nethack_declared_count(file, head);
    nethack_origin *known = &file->survey.origins[head->macro->family];
    nethack_origin origin =
        nethack_macro_takes(head->macro, count) ? origin_of_parameters(head) : ORIGIN_VARIANT;
    *known = origin > *known ? origin : *known;
    file->survey.is_longest[head->macro->family] = count == head->macro->most;
}

void nethack_note_misfit(nethack_file *file, const nethack_call *call, size_t place)
{
    nethack_survey *survey = &file->survey;
    nethack_family macro = call->macro->family;
    survey->misfits[macro][place] += survey->last_misfit[macro] != survey->entries;
    survey->last_misfit[macro] = survey->entries;
}

/* The same mistake in entry after entry is no mistake, but another layout. */
static bool has_own_habit(const nethack_survey *survey, nethack_family macro)
{
    enum { FEWEST = 3, RAREST = 4 };
    for (size_t place = 0; place <= NETHACK_WRONG_COUNT; place++) {
        size_t count = survey->misfits[macro][place];
        if ((count >= FEWEST && count * RAREST > survey->entries) ||
            (count > 1 && count == survey->entries && survey->origins[macro] == ORIGIN_DECLARED))
            return true;
    }
    return false;
}

void nethack_settle_layout(nethack_file *file, const nethack_survey *survey)
{
    for (nethack_family macro = FAMILY_MON; macro <= FAMILY_SIZ; macro++) {
        nethack_origin origin = survey->origins[macro];
        file->is_own[macro] =
            origin == ORIGIN_VARIANT || (origin != ORIGIN_GAME && has_own_habit(survey, macro));
    }
    /* `SIZ` lost a value before `MON` gained one. */
    file->is_own[FAMILY_MON] |= survey->is_longest[FAMILY_MON] && survey->is_longest[FAMILY_SIZ];
    for (nethack_family macro = FAMILY_MON; macro <= FAMILY_SIZ; macro++)
        if (file->is_own[macro] && !file->variant)
            file->variant = nethack_macro_of(macro)->name;
}

void nethack_say_what_was_left(const nethack_file *file)
{
    game_reading *reading = file->reading;
    const char *layout = "", *unread = "", *included = "";
    if (file->variant && file->monsters.count > 0)
        layout =
            game_phrase(reading,
                        "; its `%s` is not that of NetHack 3.4 or 3.6, so the places of values, "
                        "their ranges and the order of classes were not checked",
                        file->variant);
    else if (file->other_macro.bytes)
        layout = game_phrase(reading,
                             "; the places of flags were not checked in entries such as `%s(...)`",
                             game_show(reading, file->other_macro));
    if (file->unread > 0)
        unread = game_phrase(
            reading, "; %u entr%s in a form that dclint does not know went unread, from line %u%s",
            (unsigned)file->unread, file->unread == 1 ? "y" : "ies",
            (unsigned)game_line_of(reading, file->first_unread),
            file->variant ? "" : ", so the order of classes was not checked");
    if (file->included.bytes)
        included = game_phrase(
            reading,
            "; it includes %s, which is read only if you name it with --kind=nethack-monster",
            game_show(reading, file->included));
    const char *notice = game_phrase(reading, "%s%s%s", layout, unread, included);
    if (*notice)
        snprintf(reading->outcome->notice, sizeof reading->outcome->notice, "%s",
                 notice + strlen("; "));
}
