"""A plain model of the classic rules for actors, components, scenes and subscriptions.

It reads the diary of a game that acts at random, and fails at the first line that the rules do not
allow. Where they leave an order open, so does the model.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

# An actor's name, and its components' types by key.
Plan = tuple[str, dict[str, str]]


@dataclass(eq=False)
class Actor:
    id: int
    name: str
    components: list["Component"] = field(default_factory=list)
    destroyed: bool = False
    persistent: bool = False

    def visible_components(self) -> list["Component"]:
        return sorted((one for one in self.components if not one.removed), key=place)


@dataclass(eq=False)
class Component:
    actor: Actor
    key: str
    type: str
    enabled: bool = True
    started: bool = False  # It has had its turn at OnStart, whether or not it was called.
    removed: bool = False

    def __str__(self) -> str:
        return f"{self.actor.id}/{self.key}"


def place(component: Component) -> tuple[int, bytes]:
    return component.actor.id, component.key.encode()


def spell(items: Any) -> str:
    return ",".join(map(str, items)) or "-"


class Model:
    def __init__(
        self,
        diary: list[str],
        templates: dict[str, Plan],
        scenes: dict[str, list[Plan]],
        callbacks: dict[str, set[str]],
    ) -> None:
        self.diary, self.at = diary, 0
        self.templates, self.scenes, self.callbacks = templates, scenes, callbacks
        self.actors: list[Actor] = []  # By id, the destroyed ones too.
        self.components: dict[str, Component] = {}  # The same, by the diary's name for them.
        self.linked: list[Component] = []
        self.added_count = 0
        self.scene = ""
        self.next_scene: str | None = None
        self.subscribers: list[Component] = []
        self.subscription_changes: list[tuple[bool, Component]] = []
        self.counts: Counter[str] = Counter()

    def next_line(self) -> str:
        return self.diary[self.at] if self.at < len(self.diary) else "the end"

    def require(self, holds: bool, expected: str) -> None:
        if not holds:
            before = "\n".join(self.diary[max(0, self.at - 40) : self.at])
            raise AssertionError(
                f"after\n{before}\nline {self.at + 1} is '{self.next_line()}', not {expected}"
            )

    def take(self, line: str) -> None:
        """Reads that line, and applies the indented actions under it."""
        self.require(self.next_line() == line, f"'{line}'")
        self.at += 1
        while self.next_line().startswith(" "):
            action, _, answer = self.next_line().partition(" = ")
            verb, *arguments = action.split()
            expected = getattr(self, "do_" + verb)(*arguments) or ""
            self.require(answer == expected, f"one that answers '{expected}'")
            self.counts[verb] += 1
            self.at += 1

    def play(self, first_scene: str, frames: int) -> None:
        self.build(first_scene)
        for frame in range(frames):
            self.take(f"frame {frame}")
            self.change_scene()
            self.start()
            self.update("OnUpdate")
            self.update("OnLateUpdate")
            self.remove()
            self.apply_subscriptions()
            self.take("physics")
        self.require(self.at == len(self.diary), "the end")

    # The steps of a frame.

    def has(self, component: Component, callback: str) -> bool:
        return callback in self.callbacks[component.type]

    def call(self, callback: str, component: Component) -> None:
        if component.enabled and self.has(component, callback):
            self.take(f"{callback} {component}")

    def change_scene(self) -> None:
        if self.next_scene is None:
            return
        for actor in self.actors:
            if not actor.persistent:
                self.do_destroy(str(actor.id))
        leaving = [one for one in self.doomed() if not one.actor.persistent]
        due = {f"OnDestroy {one}" for one in leaving if self.has(one, "OnDestroy")}
        while due:
            self.require(self.next_line() in due, f"one of {sorted(due)}")
            due.remove(self.next_line())
            self.take(self.next_line())
        self.unlink(leaving)
        self.build(self.next_scene)
        self.next_scene = None

    def start(self) -> None:
        for component in sorted((one for one in self.linked if not one.started), key=place):
            component.started = True
            self.call("OnStart", component)

    def update(self, callback: str) -> None:
        for component in sorted((one for one in self.linked if one.started), key=place):
            self.call(callback, component)

    def doomed(self) -> list[Component]:
        return [one for one in self.linked if one.removed or one.actor.destroyed]

    def remove(self) -> None:
        """What was doomed beforehand goes in order, and what their OnDestroy dooms in any."""
        in_order = sorted(self.doomed(), key=lambda one: (not one.removed, place(one)))
        done: list[Component] = []
        while due := [c for c in self.doomed() if c not in done and self.has(c, "OnDestroy")]:
            allowed = [one for one in in_order if one in due][:1]
            allowed += [one for one in due if one not in in_order]
            lines = {f"OnDestroy {one}": one for one in allowed}
            self.require(self.next_line() in lines, f"one of {sorted(lines)}")
            done.append(lines[self.next_line()])
            self.take(self.next_line())
        self.unlink(self.doomed())

    def unlink(self, gone: list[Component]) -> None:
        self.linked = [one for one in self.linked if one not in gone]
        self.subscribers = [one for one in self.subscribers if one not in gone]

    def apply_subscriptions(self) -> None:
        for subscribes, component in self.subscription_changes:
            if not subscribes:
                self.subscribers = [one for one in self.subscribers if one is not component]
            elif component in self.linked:
                self.subscribers.append(component)
        self.subscription_changes = []

    def build(self, scene: str) -> None:
        self.scene = scene
        for plan in self.scenes[scene]:
            self.create(plan)

    def create(self, plan: Plan) -> Actor:
        actor = Actor(len(self.actors), plan[0])
        self.actors.append(actor)
        for key, kind in plan[1].items():
            self.attach(Component(actor, key, kind))
        return actor

    def attach(self, component: Component) -> None:
        component.actor.components.append(component)
        self.components[str(component)] = component
        self.linked.append(component)

    # The diary's actions. Each returns the answer that the game must have had, if any.

    def do_spawn(self, template: str) -> str:
        return str(self.create(self.templates[template]).id)

    def do_destroy(self, actor: str) -> None:
        self.actors[int(actor)].destroyed = True
        for component in self.actors[int(actor)].components:
            component.enabled = False

    def do_add(self, actor: str, kind: str) -> str:
        component = Component(self.actors[int(actor)], f"r{self.added_count}", kind)
        self.added_count += 1
        self.attach(component)
        return str(component)

    def do_remove(self, component: str) -> None:
        self.components[component].removed = True
        self.components[component].enabled = False

    def do_enable(self, component: str, enabled: str) -> None:
        self.components[component].enabled = enabled == "true"

    def do_load(self, scene: str) -> None:
        self.next_scene = scene

    def do_keep(self, actor: str) -> None:
        self.actors[int(actor)].persistent = True

    def do_subscribe(self, component: str, subscribes: str) -> None:
        self.subscription_changes.append((subscribes == "true", self.components[component]))

    def do_publish(self) -> str:
        return spell(self.subscribers)

    def do_find(self, name: str) -> str:
        found = [one.id for one in self.actors if one.name == name and not one.destroyed]
        return f"{spell(found[:1])} {spell(found)}"

    def do_get(self, actor: str, kind: str) -> str:
        found = [one for one in self.actors[int(actor)].visible_components() if one.type == kind]
        return f"{spell(found[:1])} {spell(found)}"

    def do_look(self, name: str) -> str:
        component = self.components[name]
        by_key = [] if component.removed else [component]
        return f"{component.actor.name} {spell(by_key)} {str(component.enabled).lower()}"

    def do_current(self) -> str:
        return self.scene
