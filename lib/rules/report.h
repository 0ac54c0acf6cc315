/* How a rule reports. */
#pragma once

#include "findings/finding.h"
#include "rules/check.h"

/*
 * The format holds the problem, a newline, and the advice, with DCL_OWN_NAME or DCL_OWN_RECORD for
 * the record at `location`. The result is NULL if the finding is not wanted or is past the limit,
 * and the functions below accept that.
 */
dcl_finding *dcl_report(dcl_check *check, dcl_rule_id rule, dcl_location location,
                        const char *format, ...) DCL_PRINTF(4, 5);

/* The same, unless the rule has a finding on that line already. */
dcl_finding *dcl_vreport_once(dcl_check *check, dcl_rule_id rule, dcl_location location,
                              const char *format, va_list arguments) DCL_PRINTF(4, 0);

/* Ends the problem in such a format. */
#define DCL_REJECTED ", so the editor rejects the line\n"

void dcl_relate(dcl_finding *finding, dcl_location location, const char *label);

/* One finding for several faults is a new one to a baseline when their number changes. */
void dcl_stand_for(dcl_finding *finding, uint32_t count);

typedef enum { DCL_UNSAFE, DCL_SAFE } dcl_safety;

/* These are in offer.c, and copy what they are given. No fix is offered that would edit an export.
 */
void dcl_offer(dcl_check *check, dcl_finding *finding, dcl_safety safety, const char *title,
               dcl_location location, dcl_text replacement);
void dcl_offer_edits(dcl_check *check, dcl_finding *finding, dcl_safety safety, const char *title,
                     const dcl_edit *edits, size_t count);

/* An unsafe fix whose title is what it writes. */
void dcl_offer_text(dcl_check *check, dcl_finding *finding, dcl_location place, const char *text);

/* The same for another word of a list, at the finding's place, unless it needs escaping. */
void dcl_offer_word(dcl_check *check, dcl_finding *finding, dcl_text word);

void dcl_offer_deletion(dcl_check *check, dcl_finding *finding, dcl_safety safety,
                        const dcl_field *field);

/* Offers to rename the finding's own record wherever `check->uses` has it. */
void dcl_offer_rename(dcl_check *check, dcl_finding *finding, dcl_text new_name);

/* Offers to add a line below another. */
void dcl_offer_line(dcl_check *check, dcl_finding *finding, dcl_safety safety, uint32_t below,
                    const char *text);

/* Text for messages. It lasts as long as `scratch`. */
const char *dcl_show(dcl_check *check, dcl_text text);
const char *dcl_phrase(dcl_check *check, const char *format, ...) DCL_PRINTF(2, 3);

/* The members of a NULL-ended list, each in backticks. */
const char *dcl_list_words(dcl_check *check, const char *const *words);

/* What to call a byte for which dcl_text_is_invisible() holds. */
const char *dcl_invisible_name(dcl_check *check, char byte);

static inline bool dcl_is_in_export(dcl_location location)
{
    return location.document->source.role == DCL_ROLE_SAVED;
}

static inline bool dcl_is_on(const dcl_check *check, dcl_rule_id rule)
{
    return check->settings->severities[rule] != DCL_SEVERITY_OFF;
}

bool dcl_is_group_on(const dcl_check *check, const char *group);

/* Notes that a rule could not decide, for want of a database. */
void dcl_skip(dcl_check *check, dcl_rule_id rule, dcl_kind wanted);
