"""Collects what happens while one command is played."""

from random import Random

from engine.changes import differences
from engine.commands import Tell
from engine.events import Event, Logged, Result, Step, Told
from engine.records import Json


class Journal:
    def __init__(self, chance: Random) -> None:
        self.chance = chance
        self.events: list[Event] = []

    def log(self, text: str) -> None:
        self.events.append(Logged(text=text))

    def report(self, result: Result) -> None:
        self.events.append(result)

    def as_step(self, before: Json, after: Json) -> Step:
        """The step is named after the first thing that was said in it."""
        lines = [event.text for event in self.events if isinstance(event, Logged | Result)]
        events = [*self.events, *differences(before, after, [])]
        return Step(name=lines[0], round=after["round"], events=events)


def tell(journal: Journal, story: Tell) -> None:
    journal.log("A line of the story was told." if story.text else "A photo joined the story.")
    journal.events.append(Told(text=story.text, question=story.question, photo=story.photo))
