"""All that the web needs of the table. It carries plain data and bytes, nothing more."""

from collections.abc import Iterator
from typing import IO, Literal, Protocol

from engine.records import Json

Button = Literal["prev", "next", "go", "world", "undo"]


class Table(Protocol):
    """Any thread may call it. What cannot be done raises `engine.errors.CommandError`."""

    def state(self) -> Json:
        """The view as it stands. Its `serial` rises whenever anything in it changes."""

    def next_state(self, serial: int, timeout: float) -> Json | None:
        """The view once it differs from `serial`, or None if it has not in time."""

    def command(self, command: Json) -> Json:
        """The view after the command, once that is on disk."""

    def press(self, button: Button, revision: int | None) -> Json:
        """The view after the press. Its `notice` says why, if the press did nothing."""

    def answer_with_photo(self, photo: IO[bytes], revision: int | None) -> Json: ...

    def teach_with_photo(self, photo: IO[bytes]) -> Json:
        """The view once the colours of its five bricks have been learnt."""

    def keep_photo(self, photo: IO[bytes]) -> str:
        """Stores a photo of something built, and returns the id that a `tell` command takes."""

    def photo(self, photo_id: str) -> bytes | None: ...

    def marked_picture(self) -> bytes | None:
        """The last picture that was read, with its pieces and doubts marked."""

    def live_picture(self) -> bytes | None: ...

    def games(self) -> list[Json]:
        """Each saved game's id, name, game, title, players, round, archived and current."""

    def saved_game(self, game_id: int) -> tuple[str, Json]:
        """Its name and state."""

    def ledger(self, before: int | None) -> list[Json]:
        """A page of steps, newest first, from those numbered below `before`."""

    def cup_chart(self) -> Json: ...

    def chronicle(self, first: int = 1, last: int | None = None) -> list[Json]:
        """The chapters that these steps tell."""

    def recap(self) -> Json | None: ...

    def checks(self) -> list[Json]:
        """The doctor's findings: name, ok, detail and remedy."""

    def export_game(self, game_id: int) -> tuple[str, Iterator[bytes]]:
        """The file's name and contents."""

    def export_games(self) -> Iterator[bytes]: ...

    def import_games(self, file: IO[bytes]) -> Json: ...
