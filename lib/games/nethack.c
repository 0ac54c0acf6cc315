/* Goes through monst.c, or a piece of it, for its `#define`s and its `MON(...)` entries. */
#include "nethack.h"

/* A real entry has about 150 tokens. */
enum { MOST_TOKENS = 4096, OTHER_ARM_REACH = 1024 };

typedef DCL_VECTOR(c_token) token_list;

static c_tokens tokens_of(const token_list *list)
{
    return (c_tokens){list->items, list->count};
}

static nethack_constant *constant_named(nethack_file *file, dcl_text name)
{
    dcl_arena *arena = file->reading->arena;
    uint32_t *place = dcl_table_place(arena, &file->constant_places, name);
    if (*place == DCL_NONE) {
        *place = file->constants.count;
        DCL_PUSH(arena, file->constants, (nethack_constant){0});
    }
    return &file->constants.items[*place];
}

/* The family of all the names that have one; none if they differ. */
static nethack_family shared_family(const nethack_file *file, c_tokens body)
{
    nethack_family shared = FAMILY_NONE;
    for (size_t i = 0; i < body.count; i++) {
        nethack_family family = nethack_family_in(file, body.items[i]);
        if (family && shared && family != shared)
            return FAMILY_NONE;
        shared = family ? family : shared;
    }
    return shared;
}

static void define_constant(nethack_file *file, dcl_text name, c_tokens body)
{
    nethack_constant meaning = {.is_defined = true};
    meaning.has_value = nethack_evaluate(file, body, &meaning.value);
    nethack_call call = nethack_split_call(file, body);
    if (call.macro) {
        file->subject = name;
        nethack_check_call(file, &call);
    } else if (body.count < 2 || !c_is(body.items[1], "(")) {
        meaning.family = shared_family(file, body);
    }
    /* Defined twice, in the arms of a conditional, it is known only as far as they agree. */
    nethack_constant *known = constant_named(file, name);
    if (known->is_defined) {
        meaning.has_value &= known->has_value && known->value == meaning.value;
        meaning.family = known->family == meaning.family ? meaning.family : FAMILY_NONE;
    }
    *known = meaning;
}

static void read_directive(nethack_file *file, dcl_text line)
{
    c_token word = c_take_token(&line), name = c_take_token(&line);
    if (name.type == C_NAME && c_is(word, "undef"))
        *constant_named(file, name.text) = (nethack_constant){0};
    if (name.type != C_NAME || !c_is(word, "define"))
        return;
    bool has_parameters = dcl_text_at(line, 0) == '(';
    token_list tokens = {0};
    c_token token = name;
    for (; token.type != C_END && tokens.count < MOST_TOKENS; token = c_take_token(&line)) {
        DCL_PUSH(file->reading->scratch, tokens, token);
        if (has_parameters && c_is(token, ")"))
            break;
    }
    if (!has_parameters && token.type == C_END)
        define_constant(file, name.text, c_slice(tokens_of(&tokens), 1, tokens.count));
    nethack_call head = nethack_split_call(file, tokens_of(&tokens));
    if (has_parameters && head.macro)
        file->declared_counts[head.macro->family] = head.arguments.count;
}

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
        if (!nethack_call_has_slots(file, &inner) || inner.macro->family != slot->family) {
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
    nethack_monster monster = {.name = file->subject,
                               .written_name = c_tokens_text(call->arguments.items[0]),
                               .is_were = dcl_text_starts(file->subject, DCL_TEXT("were")),
                               .conditions = conditions};
    c_tokens class = call->arguments.count > 1 ? call->arguments.items[1] : (c_tokens){0};
    if (class.count == 1 && nethack_family_of(class.items[0].text) == FAMILY_CLASS)
        monster.class = class.items[0].text;
    for (size_t i = 0; i < call->tokens.count; i++)
        monster.is_were |= c_is(call->tokens.items[i], "M2_WERE");
    DCL_PUSH(reading->arena, file->monsters, monster);

    game_values values = {0};
    DCL_PUSH(reading->scratch, values,
             game_number("line", game_line_of(reading, call->tokens.items[0].text)));
    if (reading->listener->on_record && nethack_call_has_slots(file, call))
        add_values(file, call, &values);
    game_add_record(reading, monster.name, &values);
}

/*
 * Collects the entry that `head` starts, with one arm of each conditional in it. `*stop` is the
 * token that ended it: its own `)`, or else what shows that it has none.
 */
static c_tokens take_entry(const nethack_file *file, c_source *source, c_arms arms, c_token head,
                           c_token *stop)
{
    token_list tokens = {0};
    DCL_PUSH(file->reading->scratch, tokens, head);
    source->arms = arms;
    source->has_chosen = false;
    for (size_t depth = 0; tokens.count < MOST_TOKENS;) {
        *stop = c_source_next(source);
        if (stop->type == C_DIRECTIVE)
            continue;
        if (stop->type == C_END || stop->type == C_UNCLOSED || c_is(*stop, "MON") ||
            (depth == 0 && !c_is(*stop, "(")))
            break;
        DCL_PUSH(file->reading->scratch, tokens, *stop);
        depth += c_is(*stop, "(");
        depth -= c_is(*stop, ")");
        if (depth == 0 || c_is(*stop, ";"))
            break;
    }
    source->arms = C_EVERY_ARM;
    return tokens_of(&tokens);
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

/* Returns the token to go on with. */
static c_token read_entry(nethack_file *file, c_source *source, c_token head)
{
    c_source again = *source;
    c_token stop = head;
    c_tokens tokens = take_entry(file, source, C_ALL_DEFINED, head, &stop);
    nethack_call call = nethack_split_call(file, tokens);
    if (!call.macro) {
        if (stop.type == C_UNCLOSED)
            report_unclosed(file, stop);
        else if (tokens.count > 1)
            game_report(file->reading, (game_fault){NETHACK_SYNTAX, .text = head.text},
                        "this entry has more `(` than `)`, so the game will not compile\nadd the "
                        "missing `)`");
        return stop;
    }
    file->subject = read_name(file->reading, call.arguments.items[0]);
    nethack_check_call(file, &call);
    /* An entry without a name ends the array, and is no monster. */
    if (file->subject.length > 0)
        add_monster(file, &call, c_source_conditions(&again));

    if (source->has_chosen) {
        size_t reach = dcl_text_offset(again.rest, source->rest) + OTHER_ARM_REACH;
        again.rest.length = reach < again.rest.length ? reach : again.rest.length;
        call = nethack_split_call(file, take_entry(file, &again, C_NONE_DEFINED, head, &stop));
        if (call.macro)
            nethack_check_call(file, &call);
    }
    return c_source_next(source);
}

void nethack_read_monsters(game_reading *reading)
{
    if (game_report_utf16(reading, NETHACK_SYNTAX))
        return;
    nethack_file file = {.reading = reading};
    c_source source;
    c_source_start(&source, reading->arena, reading->content);
    for (c_token token = c_source_next(&source); token.type != C_END;) {
        dcl_arena_reset(reading->scratch);
        if (token.type == C_NAME && c_is(token, "MON")) {
            token = read_entry(&file, &source, token);
            continue;
        }
        if (token.type == C_DIRECTIVE)
            read_directive(&file, token.text);
        else if (token.type == C_UNCLOSED && token.text.bytes[0] == '/')
            report_unclosed(&file, token);
        token = c_source_next(&source);
    }
    nethack_check_table(&file);
}
