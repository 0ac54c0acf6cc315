/* What a spell's effects change, and the scripts that belong to them by number. */
#include "rules/design/design.h"

#include "model/parts.h"
#include "rules/report.h"
#include "syntax/line.h"

static const char *meant_attribute(dcl_check *check, dcl_text name)
{
    const char *const *attributes = dcl_effect_words(0);
    dcl_text with_prefix = dcl_text_of(dcl_phrase(check, "$CHAR_%s", dcl_show(check, name)));
    dcl_text ending = dcl_text_from(name, dcl_text_find(name, '_') + dcl_text_has(name, '_'));
    const char *ability =
        dcl_text_among(ending.length ? ending : name, dcl_standard_abilities, true);
    if (ability)
        with_prefix = dcl_text_of(dcl_phrase(check, "$CHAR_%.3s", ability));
    dcl_nearest nearest = DCL_NEAREST(name);
    for (size_t i = 0; attributes[i]; i++) {
        if (dcl_near_distance(with_prefix, dcl_text_of(attributes[i])) == 0)
            return attributes[i];
        dcl_nearest_offer_name(&nearest, dcl_text_of(attributes[i]), i);
    }
    return nearest.index == DCL_NONE ? NULL : attributes[nearest.index];
}

static void check_attribute(dcl_check *check, const dcl_field *field)
{
    dcl_text written =
        dcl_text_trim(dcl_field_parts(check->database, field).terms[DCL_EFFECT_ATTRIBUTE]);
    dcl_text name = dcl_text_squeeze(check->scratch, written);
    if (dcl_text_among(name, dcl_effect_words(0), false))
        return;
    const char *meant = meant_attribute(check, name);
    dcl_location place = dcl_field_place(check->database, field, written);
    dcl_finding *finding = dcl_report(
        check, DCL_RULE_VALUE_MISREAD, place, "%s, so this effect changes nothing\n%s",
        name.length ? dcl_phrase(check, "the game has no attribute `%s`", dcl_show(check, written))
                    : "the attribute is left out",
        meant ? dcl_phrase(check, "write exactly `%s`", meant)
              : "use one that it has, such as `$CHAR_HITPOINTS`, `$CHAR_AC` or `$CHAR_THAC0`; "
                "anything else needs a special ability");
    if (meant)
        dcl_offer_text(check, finding, place, meant);
}

/* `effects` is how many stand above the script. */
static void check_script(dcl_check *check, const dcl_field *field, unsigned effects)
{
    dcl_location place = dcl_field_key_location(check->database, field);
    dcl_text name = dcl_location_text(place);
    unsigned number = dcl_line_cut_number(&name);
    if (effects == 0) {
        dcl_report(check, DCL_RULE_ORPHAN_SCRIPT, place,
                   "there is no effect above this script, so the editor drops it\nput it below the "
                   "`spell effect` that it is for, or delete it");
    } else if (number > effects) {
        dcl_report(
            check, DCL_RULE_ORPHAN_SCRIPT, place,
            "this script is for effect %u, but the last effect above it is number %u, so the "
            "editor drops it\ngive it its effect's number, and put it below that effect",
            number, effects);
    } else if (number == 0) {
        dcl_finding *finding =
            dcl_report(check, DCL_RULE_ORPHAN_SCRIPT, place,
                       "this script has no number to say which effect it is for, so the editor "
                       "drops it\nwrite `%s %u` for the effect above it",
                       dcl_show(check, name), effects);
        if (effects == 1)
            dcl_offer(check, finding, DCL_UNSAFE, "add the effect's number",
                      dcl_location_end(place), DCL_TEXT(" 1"));
    }
}

void dcl_check_spell(dcl_check *check, const dcl_file_record *record)
{
    unsigned effects = 0;
    DCL_EACH_FIELD (field, check->database, record) {
        /* An effect that is rejected has its own finding, so it counts here. */
        const dcl_key *key = dcl_field_meant_key(check->database, field);
        if (!key || (key->use != DCL_USE_EFFECT && key->use != DCL_USE_EFFECT_SCRIPT) ||
            dcl_key_means_none(key, dcl_field_value(field)))
            continue;
        effects += key->use == DCL_USE_EFFECT;
        if (field->use == DCL_USE_EFFECT_SCRIPT)
            check_script(check, field, effects);
        else if (key->type == DCL_VALUE_EFFECT && !dcl_field_is_broken(field))
            check_attribute(check, field);
    }
}
