/* What to tell a designer whose name refers to nothing. */
#include "rules/design/design.h"

#include "base/words.h"
#include "model/number.h"
#include "model/parts.h"
#include "rules/lines/lines.h"
#include "rules/report.h"

static const char *words_for(dcl_check *check, dcl_kind kind, dcl_hint hint)
{
    const char *name = dcl_show(check, hint.name);
    switch (hint.type) {
    case DCL_HINT_DROPPED:
        return "one was meant to have this name, so mend that one first";
    case DCL_HINT_TEMPLATE:
        return "give that item another `id name`: the editor drops one whose id name is `template`";
    case DCL_HINT_QUOTES:
        return dcl_phrase(check, "write `%s` without quotes, which count as part of the name here",
                          name);
    case DCL_HINT_BLANKS:
        return dcl_phrase(check, "write `%s` with no space beside the comma", name);
    case DCL_HINT_CASE:
        return dcl_phrase(check, "write `%s`, with exactly those capitals", name);
    case DCL_HINT_ID_NAME:
        return dcl_phrase(
            check, "write `%s`: that is the item's `name`, and this is only its `id name`", name);
    case DCL_HINT_NEAR:
        return dcl_phrase(check, "did you mean `%s`?", name);
    case DCL_HINT_SHUFFLED:
        return dcl_phrase(check, "did you mean `%s`, in that order?", name);
    case DCL_HINT_QUALIFIER:
        return dcl_phrase(
            check,
            "add it to the %s database, or name another: `%s` %s from it only from the `|` on",
            dcl_kind_noun(kind), name,
            hint.rivals ? dcl_phrase(check, "and %u more differ", (unsigned)hint.rivals)
                        : "differs");
    case DCL_HINT_LIST:
        return dcl_phrase(check, "give `%s` and each of the others a line of its own", name);
    case DCL_HINT_WORDS:
        return dcl_phrase(check,
                          "write just `%s`, and move any explanation to a line of its own that "
                          "starts with `//`",
                          name);
    default:
        return dcl_phrase(check,
                          "write the exact `name` of one in the %s database, or add it there",
                          dcl_kind_noun(kind));
    }
}

/* One with another `|` part is another record, which no fix may put in the place of a lost one. */
static bool is_meant(dcl_hint hint)
{
    return dcl_hint_is_one_name(hint) && hint.type != DCL_HINT_QUALIFIER;
}

static void add_respelling(dcl_check *check, dcl_advice *advice, const dcl_reference *reference,
                           dcl_text name, const char *ending)
{
    if (dcl_reference_obstacle(check->database, reference, name))
        return;
    dcl_edit edit = dcl_reference_respell(check->scratch, check->database, reference, name);
    edit.replacement = dcl_text_of(
        dcl_phrase(check, "%.*s%s", (int)edit.replacement.length, edit.replacement.bytes, ending));
    advice->edits[advice->edit_count++] = edit;
    advice->fix_title = dcl_phrase(check, "write `%s%s`", dcl_show(check, name), ending);
}

typedef struct {
    dcl_text name, count; /* the count may be empty */
} amount;

/* The length of what stands between a name and its count, as in `Dart x10` or `10 x Dart`. */
static size_t gap_length(dcl_text text, size_t at, int step)
{
    size_t length = 0;
    for (;; at += (size_t)step, length++) {
        char c = dcl_text_at(text, at), further = dcl_text_at(text, at + (size_t)step);
        bool is_times = dcl_to_upper(c) == 'X' && !dcl_is_letter(further);
        bool is_dash = c == '-' && length > 0 && dcl_is_blank(further);
        if (!is_times && !is_dash && !dcl_text_has(DCL_TEXT(" \t*(:=\xD7"), c))
            return length;
    }
}

/* Splits `Dart x10`, `Dart (10)`, `Dart 10`, `10 Darts` and the like, but not `Dart +1`. */
static amount amount_of(dcl_text text)
{
    size_t start = 0, end = text.length - (dcl_text_at(text, text.length - 1) == ')');
    while (dcl_is_digit(dcl_text_at(text, start)))
        start++;
    if (start > 0)
        return (amount){dcl_text_from(text, start + gap_length(text, start, 1)),
                        dcl_text_slice(text, 0, start)};
    for (start = end; dcl_is_digit(dcl_text_at(text, start - 1));)
        start--;
    size_t gap = gap_length(text, start - 1, -1);
    if (gap == 0 && dcl_text_at(text, start - 1) == 'x')
        gap = 1;
    if (start == end || gap == 0)
        return (amount){text, DCL_TEXT("")};
    return (amount){dcl_text_slice(text, 0, start - gap), dcl_text_slice(text, start, end)};
}

static bool advise_quantity(dcl_check *check, dcl_advice *advice, const dcl_reference *reference,
                            amount meant)
{
    char last = dcl_text_at(meant.name, meant.name.length - 1);
    if (meant.count.length == 0 || meant.name.length == 0 || dcl_text_has(DCL_TEXT("+|#"), last))
        return false;
    if (dcl_design_look_up(check->design, DCL_KIND_ITEM, meant.name) != DCL_FOUND) {
        dcl_hint hint =
            dcl_design_hint(check->design, DCL_KIND_ITEM, meant.name, &check->suggestion_budget);
        if (!is_meant(hint))
            return false;
        meant.name = hint.name;
    }
    const char *ending = dcl_phrase(check, ",%s", dcl_show(check, meant.count));
    advice->words =
        dcl_phrase(check, "for a quantity, write `%s%s`", dcl_show(check, meant.name), ending);
    add_respelling(check, advice, reference, meant.name, ending);
    return true;
}

/* The standard coin that `silver`, `gp` or `Gold Pieces` means, or NULL. */
static const char *coin_of(dcl_text name)
{
    static const char *const units[] = {"piece", "pieces", "coin", "coins", NULL};
    dcl_text unit = name, metal = dcl_text_take(&unit, ' ');
    if (unit.length > 0 && !dcl_text_among(unit, units, true))
        return NULL;
    bool is_short = metal.length == 2 && dcl_to_upper(metal.bytes[1]) == 'P';
    dcl_nearest nearest = DCL_NEAREST(metal);
    for (size_t i = 0; dcl_standard_coins[i]; i++) {
        if (is_short && dcl_to_upper(metal.bytes[0]) == dcl_standard_coins[i][0])
            return dcl_standard_coins[i];
        dcl_nearest_offer_name(&nearest, dcl_text_of(dcl_standard_coins[i]), i);
    }
    return nearest.index == DCL_NONE ? NULL : dcl_standard_coins[nearest.index];
}

static bool advise_money(dcl_check *check, dcl_advice *advice, const dcl_field *field, amount meant)
{
    const char *coin = coin_of(meant.name);
    if (!coin)
        return false;
    if (field->use != DCL_USE_LOOT) {
        advice->words = "money is not an item, and a class has no key for it, so delete the line";
        return true;
    }
    bool has_amount = dcl_is_plain_number(meant.count);
    const char *value =
        dcl_phrase(check, "%s,%s", coin, has_amount ? dcl_show(check, meant.count) : "10");
    advice->words = dcl_phrase(check, "money has a key of its own: write `money = %s`%s", value,
                               has_amount ? "" : ", with the amount that you mean");
    if (has_amount) {
        advice->edits[0] =
            (dcl_edit){dcl_field_key_location(check->database, field), DCL_TEXT("money")};
        advice->edits[1] =
            (dcl_edit){dcl_field_location(check->database, field), dcl_text_of(value)};
        advice->edit_count = 2;
        advice->fix_title = dcl_phrase(check, "write `money = %s`", value);
    }
    return true;
}

/* For `20,Arrow` and `Sword, Long`. */
static bool advise_on_order(dcl_check *check, dcl_advice *advice, const dcl_reference *reference,
                            dcl_text before, dcl_text after)
{
    const dcl_field *field = dcl_reference_field(check->database, reference);
    dcl_reference whole = *reference;
    whole.part.end = field->length;
    if (dcl_is_plain_number(before))
        return advise_quantity(check, advice, &whole, (amount){after, before});
    if (!dcl_is_letter(dcl_text_at(after, 0)))
        return false;
    dcl_hint hint = dcl_design_hint(check->design, DCL_KIND_ITEM, dcl_field_value(field),
                                    &check->suggestion_budget);
    if (hint.type != DCL_HINT_SHUFFLED)
        return false;
    advice->words = words_for(check, DCL_KIND_ITEM, hint);
    add_respelling(check, advice, &whole, hint.name, "");
    return true;
}

static bool advise_on_item(dcl_check *check, dcl_advice *advice, const dcl_reference *reference,
                           dcl_text name)
{
    const dcl_field *field = dcl_reference_field(check->database, reference);
    bool is_whole = name.length == field->length;
    dcl_text rest = dcl_field_parts(check->database, field).terms[1];
    amount meant = is_whole ? amount_of(name) : (amount){name, dcl_text_trim(rest)};
    return (is_whole ? advise_quantity(check, advice, reference, meant)
                     : advise_on_order(check, advice, reference, name, meant.count)) ||
           advise_money(check, advice, field, meant);
}

static bool advise_on_everyone(dcl_check *check, dcl_advice *advice, const dcl_reference *reference,
                               dcl_text name)
{
    const dcl_field *field = dcl_reference_field(check->database, reference);
    const dcl_key *key = dcl_field_key(check->database, field);
    if (!dcl_means_everyone(dcl_text_unquote(name)) || reference->form > DCL_FORM_RAW ||
        !(key->flags & DCL_KEY_REPEATS))
        return false;
    if (field->use != DCL_USE_READIED_BY) {
        advice->words = dcl_phrase(
            check, "no word stands for all of them here, so give each %s a line of its own",
            dcl_kind_noun(reference->kind));
        return true;
    }
    advice->words = "to let everyone use it, write `baseclass = any`";
    advice->fix_title = "write `any`";
    advice->edits[advice->edit_count++] =
        (dcl_edit){dcl_field_location(check->database, field), DCL_TEXT("any")};
    return true;
}

dcl_advice dcl_advise(dcl_check *check, const dcl_reference *reference, dcl_text name,
                      dcl_hint hint)
{
    const dcl_key *key =
        dcl_field_key(check->database, dcl_reference_field(check->database, reference));
    dcl_advice advice = {.blamed = dcl_blame_definition(check, reference->kind, name, hint)};
    if (advice.blamed.place.document) {
        advice.words = advice.blamed.advice;
        return advice;
    }
    bool is_parameter = reference->form == DCL_FORM_PARAMETER;
    bool is_guess = hint.type == DCL_HINT_NONE || hint.type > DCL_HINT_NEAR;
    if (is_guess && !is_parameter &&
        (advise_on_everyone(check, &advice, reference, name) ||
         (reference->kind == DCL_KIND_ITEM && advise_on_item(check, &advice, reference, name))))
        return advice;

    if (hint.type == DCL_HINT_LIST && !(key->flags & DCL_KEY_REPEATS))
        hint.type = DCL_HINT_NONE;
    advice.hint = hint;
    advice.words = words_for(check, reference->kind, hint);
    if (is_parameter && hint.type == DCL_HINT_BLANKS)
        advice.words =
            dcl_phrase(check, "write `%s` with no space around it", dcl_show(check, hint.name));
    if (hint.type == DCL_HINT_NONE && dcl_is_plain_number(name))
        advice.words = "a number stands where the name belongs, so check the commas before it";
    else if (hint.type == DCL_HINT_NONE && dcl_holds_explanation(dcl_find_prose(name)))
        advice.words =
            dcl_phrase(check, "%s; an explanation needs a line of its own that starts with `//`",
                       advice.words);
    else if (is_meant(hint) && dcl_reference_is_in_dice(reference) && dcl_text_has(hint.name, ' '))
        advice.words =
            dcl_phrase(check,
                       "the editor deletes spaces in dice, so `%s` can be used here only if "
                       "you rename it without any",
                       dcl_show(check, hint.name));
    else if (is_meant(hint))
        add_respelling(check, &advice, reference, hint.name, "");
    return advice;
}

void dcl_offer_advice(dcl_check *check, dcl_finding *finding, const dcl_reference *reference,
                      const dcl_advice *advice)
{
    const dcl_field *field = dcl_reference_field(check->database, reference);
    dcl_hint hint = advice->hint;
    if (hint.dropped.document)
        dcl_relate(finding, hint.dropped, "its record");
    if (advice->blamed.place.document)
        dcl_relate(finding, advice->blamed.place, "its record");
    if (advice->fix_title)
        dcl_offer_edits(check, finding, DCL_UNSAFE, advice->fix_title, advice->edits,
                        advice->edit_count);
    else if (hint.type == DCL_HINT_WORDS && !dcl_reference_is_in_dice(reference) &&
             reference->part.end == field->length)
        dcl_offer_remark_move(
            check, finding, field,
            dcl_text_trim(
                dcl_text_from(dcl_reference_text(check->database, reference), hint.name.length)));
}
