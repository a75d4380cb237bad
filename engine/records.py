"""The base of everything that is stored or sent."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

Json = dict[str, Any]

Level = Literal["failure", "partial", "full"]
LEVELS: tuple[Level, ...] = ("failure", "partial", "full")


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid")

    def as_json(self) -> Json:
        return self.model_dump(mode="json", exclude_none=True)
