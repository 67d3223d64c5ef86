#include "input/actions.h"

void actions_destroy(Actions *actions)
{
    if (!actions) return;
    ARRAY_FREE(actions->list);
    map_free(&actions->by_name, NULL);
    map_free(&actions->axes, free);
    free(actions->kept_path);
    free(actions);
}

Action *actions_find(const Actions *actions, const char *name)
{
    return map_get(&actions->by_name, name);
}

const ActionAxis *actions_find_axis(const Actions *actions, const char *name)
{
    return map_get(&actions->axes, name);
}

static bool fail_on(const Map *known, const char *what, const char *name, Error *error)
{
    error_set(error, "unknown %s '%.60s'", what, name);
    if (!known->count) return error_append(error, "; this game's input.config defines none");
    Suggestion suggestion = suggestion_for(name);
    suggestion_offer_keys(&suggestion, known);
    return error_suggest(error, &suggestion);
}

bool actions_fail_on_name(const Actions *actions, const char *name, Error *error)
{
    return fail_on(&actions->by_name, "action", name, error);
}

bool actions_fail_on_axis(const Actions *actions, const char *name, Error *error)
{
    return fail_on(&actions->axes, "axis", name, error);
}

float action_strength(const Input *input, const Action *action, int pad)
{
    float strength = action->forced[pad] ? 1 : 0;
    for (int i = 0; i < action->bindings.count; i++)
        strength = fmaxf(strength, binding_strength(input, action->bindings.items[i], pad));
    return strength;
}

float action_axis_value(const Input *input, const ActionAxis *axis, int pad)
{
    return action_strength(input, axis->positive, pad) -
           action_strength(input, axis->negative, pad);
}

static bool is_held(const Input *input, const Action *action, int pad)
{
    bool held = action->forced[pad];
    for (int i = 0; !held && i < action->bindings.count; i++)
        held = binding_button(input, action->bindings.items[i], pad).held;
    return held;
}

void action_rebind(Input *input, Action *action, const Bindings *bindings)
{
    if (bindings_equal(&action->bindings, bindings)) return;
    action->bindings = *bindings;
    input->actions->unsaved = true;
    for (int pad = 0; pad < PAD_COUNT; pad++)
        action->states[pad].held |= is_held(input, action, pad);
}

void actions_clear_edges(Input *input)
{
    for (size_t i = 0; input->actions && i < input->actions->list.count; i++)
        buttons_clear_edges(input->actions->list.items[i].states, PAD_COUNT);
}

void actions_follow(Input *input, int pad)
{
    for (size_t i = 0; input->actions && i < input->actions->list.count; i++) {
        Action *action = &input->actions->list.items[i];
        button_follow(&action->states[pad], is_held(input, action, pad));
    }
}
