/* Goes through monst.c, or a piece of it, for its entries. */
#include "nethack.h"

enum { OTHER_ARM_REACH = 1024 };

/* Tokens as `dump` shows them: without comments, and with a space only between words. */
static dcl_text spell(dcl_arena *arena, c_tokens tokens)
{
    dcl_buffer spelt = {0};
    for (size_t i = 0; i < tokens.count; i++) {
        if (i > 0 && tokens.items[i - 1].type != C_OTHER && tokens.items[i].type != C_OTHER)
            dcl_buffer_add(arena, &spelt, DCL_TEXT(" "));
        dcl_buffer_add(arena, &spelt, tokens.items[i].text);
    }
    return dcl_buffer_text(&spelt);
}

/* Neighbouring strings join. A name that is not in quotes stands for itself. */
static dcl_text read_name(game_reading *reading, c_tokens argument)
{
    dcl_buffer name = {0};
    for (size_t i = 0; i < argument.count; i++) {
        dcl_text text = argument.items[i].text;
        if (argument.items[i].type != C_STRING)
            return dcl_arena_copy(reading->arena, spell(reading->scratch, argument));
        for (size_t at = 1; at + 1 < text.length; at++) {
            at += text.bytes[at] == '\\' && dcl_text_has(DCL_TEXT("\\\"'"), text.bytes[at + 1]);
            DCL_PUSH(reading->scratch, name, text.bytes[at]);
        }
    }
    return dcl_arena_copy(reading->arena, dcl_buffer_text(&name));
}

static bool is_class(c_token token)
{
    return nethack_family_of(token.text) == FAMILY_CLASS;
}

static bool is_string(c_tokens argument)
{
    return argument.count > 0 && argument.items[0].type == C_STRING;
}

/*
 * The name is the first string before the class, or in a wrapper such as `NAM(...)`. But where a
 * macro other than `MON` has three, one for each gender, the last is the monster's own.
 */
static c_tokens find_name(const nethack_file *file, const nethack_call *call)
{
    enum { GENDERS = 3 };
    nethack_call wrapped = nethack_split_call(file, call->arguments.items[0]);
    const nethack_call *names = wrapped.is_whole ? &wrapped : call;
    const c_tokens *arguments = names->arguments.items;
    size_t count = 0;
    while (count < names->arguments.count &&
           (arguments[count].count != 1 || !is_class(arguments[count].items[0])))
        count++;
    for (size_t i = 0; i < count; i++) {
        if (!is_string(arguments[i]))
            continue;
        bool has_genders =
            !names->macro && i + GENDERS <= count && is_string(arguments[i + GENDERS - 1]);
        return arguments[has_genders ? i + GENDERS - 1 : i];
    }
    return call->arguments.items[0];
}

static void read_names(nethack_file *file, const nethack_call *call)
{
    c_tokens first = call->arguments.items[0], name = find_name(file, call);
    file->subject = read_name(file->reading, first);
    file->name = name.items == first.items ? file->subject : read_name(file->reading, name);
}

/* `LVL` and `SIZ` only group arguments, so their values are the monster's own. */
static void add_values(const nethack_file *file, const nethack_call *call, game_values *values)
{
    dcl_arena *scratch = file->reading->scratch;
    for (size_t i = call->macro->family == FAMILY_MON; i < call->arguments.count; i++) {
        const nethack_slot *slot = nethack_slot_at(call->macro, call->arguments.count, i);
        c_tokens argument = call->arguments.items[i];
        nethack_call inner = nethack_split_call(file, argument);
        game_values parts = {0};
        int64_t number = 0;
        if (!inner.macro || inner.macro->family != slot->family ||
            !nethack_call_has_slots(file, &inner)) {
            if (nethack_evaluate(file, argument, &number))
                DCL_PUSH(scratch, *values, game_number(slot->name, number));
            else if (slot->family != FAMILY_ATTK || !c_is(argument.items[0], "NO_ATTK"))
                DCL_PUSH(scratch, *values, game_text(slot->name, spell(scratch, argument)));
        } else if (slot->family == FAMILY_LVL || slot->family == FAMILY_SIZ) {
            add_values(file, &inner, values);
        } else {
            add_values(file, &inner, &parts);
            DCL_PUSH(
                scratch, *values,
                game_parts(slot->name, slot->family == FAMILY_A ? GAME_LIST : GAME_GROUP, parts));
        }
    }
}

static void add_monster(nethack_file *file, const nethack_call *call, c_conditions conditions)
{
    game_reading *reading = file->reading;
    nethack_monster monster = {.name = file->name,
                               .subject = file->subject,
                               .written_name = c_tokens_text(call->arguments.items[0]),
                               .is_were = dcl_text_starts(file->name, DCL_TEXT("were")),
                               .is_picked = true,
                               .conditions = conditions};
    for (size_t i = 1; i < call->arguments.count && !monster.class.length; i++) {
        c_tokens class = call->arguments.items[i];
        if (class.count == 1 && is_class(class.items[0]) &&
            (i == 1 || !call->macro || file->variant))
            monster.class = class.items[0].text;
    }
    for (size_t i = 0; i < call->tokens.count; i++) {
        c_token token = call->tokens.items[i];
        monster.is_were |= token.type == C_NAME &&
                           dcl_text_search(token.text, DCL_TEXT("_WERE")) < token.text.length;
        monster.is_picked &= !c_is(token, "G_UNIQ") && !c_is(token, "G_NOGEN");
    }
    if (!call->macro)
        file->other_macro = call->tokens.items[0].text;
    DCL_PUSH(reading->arena, file->monsters, monster);

    game_values values = {0};
    DCL_PUSH(reading->scratch, values,
             game_number("line", game_line_of(reading, call->tokens.items[0].text)));
    if (reading->listener->on_record && call->macro && nethack_call_has_slots(file, call))
        add_values(file, call, &values);
    game_add_record(reading, monster.name, &values);
}

/* `MON` starts an entry, and so does any other macro that is given names and then a class. */
static bool starts_entry(c_token head, dcl_text rest)
{
    enum { REACH = 24 };
    if (head.type != C_NAME || c_is(head, "MON") || !c_is(c_take_token(&rest), "("))
        return c_is(head, "MON");
    bool has_name = false;
    for (size_t count = 0, depth = 1; count < REACH && depth > 0; count++) {
        c_token token = c_take_token(&rest);
        if (is_class(token))
            return has_name && depth == 1;
        has_name |= token.type == C_STRING;
        depth += c_is(token, "(");
        depth -= c_is(token, ")");
    }
    return false;
}

/*
 * Collects the entry that `head` starts, with one arm of each conditional in it. `*stop` is the
 * token that ended it: its own `)`, or else what shows that it has none.
 */
static c_tokens take_entry(const nethack_file *file, c_source *source, c_arms arms, c_token head,
                           c_token *stop)
{
    c_token_list tokens = {0};
    DCL_PUSH(file->reading->scratch, tokens, head);
    source->arms = arms;
    source->has_chosen = false;
    for (size_t depth = 0; tokens.count < NETHACK_MOST_TOKENS;) {
        *stop = c_source_next(source);
        if (stop->type == C_DIRECTIVE)
            continue;
        if (stop->type == C_END || stop->type == C_UNCLOSED || starts_entry(*stop, source->rest) ||
            (depth == 0 && !c_is(*stop, "(")))
            break;
        DCL_PUSH(file->reading->scratch, tokens, *stop);
        depth += c_is(*stop, "(");
        depth -= c_is(*stop, ")");
        if (depth == 0 || c_is(*stop, ";"))
            break;
    }
    source->arms = C_EVERY_ARM;
    return c_tokens_of(&tokens);
}

static void report_unclosed(const nethack_file *file, c_token token)
{
    bool is_comment = token.text.bytes[0] == '/';
    game_report(file->reading,
                (game_fault){NETHACK_SYNTAX, .text = {token.text.bytes, is_comment ? 2 : 1}},
                is_comment ? "this comment never ends, so the game will not compile\nadd `*/`"
                           : "this quote is not closed on its line, so the game will not "
                             "compile\nadd the closing quote, or delete this one");
}

/* What the reader remembers of the text since the last entry began. */
typedef struct {
    dcl_text end; /* the entry's `)`, until something follows it */
    c_conditions conditions;
    bool is_broken; /* the rest of the entry lies about, and is no entry of its own */
    bool has_name;  /* a string has been met, which a class would show to be an unread entry's */
} aftermath;

/* Returns the token to go on with. */
static c_token read_entry(nethack_file *file, c_source *source, c_token head, aftermath *after)
{
    c_source again = *source;
    c_conditions conditions = c_source_conditions(source);
    if (after->end.bytes && !c_exclude_each_other(after->conditions, conditions))
        game_report(file->reading, nethack_fault(file, NETHACK_SYNTAX, after->end),
                    "there is no comma between this entry and the next, so the game will not "
                    "compile\nadd a comma after this `)`");
    file->survey.entries++;
    c_token stop = head;
    c_tokens tokens = take_entry(file, source, C_ALL_DEFINED, head, &stop);
    nethack_call call = nethack_split_call(file, tokens);
    *after = (aftermath){.conditions = conditions, .is_broken = !call.is_whole};
    if (!call.is_whole) {
        if (stop.type == C_UNCLOSED)
            report_unclosed(file, stop);
        else if (tokens.count > 1)
            game_report(file->reading, (game_fault){NETHACK_SYNTAX, .text = head.text},
                        "this entry has more `(` than `)`, so the game will not compile\nadd the "
                        "missing `)`");
        return stop.type == C_UNCLOSED ? c_source_next(source) : stop;
    }
    read_names(file, &call);
    nethack_check_call(file, &call);
    /* An entry without a name ends the array, and is no monster. */
    if (file->name.length > 0)
        add_monster(file, &call, conditions);
    const nethack_constant *macro = nethack_find_constant(file, head.text);
    if (!macro || !macro->has_separator)
        after->end = stop.text;

    if (source->has_chosen) {
        size_t reach = dcl_text_offset(again.rest, source->rest) + OTHER_ARM_REACH;
        again.rest.length = reach < again.rest.length ? reach : again.rest.length;
        call = nethack_split_call(file, take_entry(file, &again, C_NONE_DEFINED, head, &stop));
        if (call.is_whole)
            nethack_check_call(file, &call);
    }
    return c_source_next(source);
}

static void read_other_token(nethack_file *file, c_token token, aftermath *after)
{
    if (token.type == C_DIRECTIVE) {
        dcl_text rest = token.text;
        bool is_in_table = file->survey.entries > 0 || file->survey.origins[FAMILY_MON];
        c_token word = c_take_token(&rest), path = c_take_token(&rest);
        if (is_in_table && c_is(word, "include") && path.type == C_STRING)
            file->included = path.text;
        /* A finding on the entry above still needs its name. */
        dcl_text subject = file->subject, name = file->name;
        nethack_read_definition(file, token.text);
        file->subject = subject;
        file->name = name;
        return;
    }
    if (token.type == C_UNCLOSED && token.text.bytes[0] == '/')
        report_unclosed(file, token);
    if (is_class(token) && after->has_name && !after->is_broken && file->unread++ == 0)
        file->first_unread = token.text;
    after->has_name = token.type == C_STRING || (after->has_name && token.type == C_OTHER);
    after->end = (dcl_text){0};
}

static void read_entries(nethack_file *file)
{
    game_reading *reading = file->reading;
    aftermath after = {0};
    c_source source;
    c_source_start(&source, reading->arena, reading->content);
    for (c_token token = c_source_next(&source); token.type != C_END;) {
        dcl_arena_reset(reading->scratch);
        /* An entry with a conditional in it is checked twice. */
        dcl_table reported = {0};
        reading->reported = &reported;
        if (starts_entry(token, source.rest)) {
            token = read_entry(file, &source, token, &after);
        } else {
            read_other_token(file, token, &after);
            token = c_source_next(&source);
        }
        reading->reported = NULL;
    }
}

void nethack_read_monsters(game_reading *reading)
{
    if (game_report_utf16(reading, NETHACK_SYNTAX))
        return;
    game_reading silent = *reading;
    silent.listener = &(game_listener){0};
    silent.outcome = &(game_outcome){0};
    nethack_file trial = {.reading = &silent}, file = {.reading = reading};
    read_entries(&trial);
    nethack_settle_layout(&file, &trial.survey);
    read_entries(&file);
    nethack_check_table(&file);
    nethack_say_what_was_left(&file);
}
