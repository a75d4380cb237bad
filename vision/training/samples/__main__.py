"""python -m vision.training.samples FOLDER: adds files of labelled pictures to a training set."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from vision.reading import Floats, Picture
from vision.training.render.tracer import Tracer
from vision.training.samples import camera, drawings, photos
from vision.training.samples.labels import CLUTTER, UPRIGHT_PHOTO, Samples, joined
from vision.training.samples.options import DRAWN_TABLES, PATHS_A_PIXEL, parser_for_a_set
from vision.training.samples.rendered import render
from vision.training.scenes.chance import Chance
from vision.training.scenes.tables import backgrounds_in, textures

SHARES = {"photo": 20, "collage": 6, "clutter": 4, "painted": 2.5, "drawn": 2}
"""Of the samples that are not rendered."""
UNRENDERED = 0.7
"""How many of those there are for each rendered scene, unless told."""
SHARE_WORN = 0.4


@dataclass(frozen=True)
class Materials:
    sources: list[list[photos.Photo]]
    clutter: list[Path]
    tables: Picture

    def kind_of_tile(self, chance: Chance) -> str:
        kind = chance.weighted(SHARES)
        needs = {"photo": self.sources, "collage": self.sources, "clutter": self.clutter}
        return kind if needs.get(kind, True) else "drawn"


def _tile(chance: Chance, materials: Materials, kind: str) -> tuple[Picture, Floats, Floats]:
    if kind == "painted":
        return drawings.painted_tile(chance)
    if kind == "drawn":
        return *drawings.drawn_tile(chance), UPRIGHT_PHOTO
    if kind == "clutter":
        return *photos.clutter_tile(chance, chance.choice(materials.clutter)), UPRIGHT_PHOTO
    some = [photos.any_photo(chance, materials.sources) for _ in range(5)]
    if kind == "photo":
        return *photos.photo_tile(chance, some[0]), UPRIGHT_PHOTO
    table = materials.tables[chance.randrange(len(materials.tables)), ..., ::-1]
    return *photos.collage_tile(chance, some, table), UPRIGHT_PHOTO


def unrendered(chance: Chance, materials: Materials, count: int) -> Samples:
    kinds = [materials.kind_of_tile(chance) for _ in range(count)]
    tiles = [_tile(chance, materials, kind) for kind in kinds]
    pictures, pieces, poses = (torch.tensor(np.array(part)) for part in zip(*tiles, strict=True))
    colours = pictures.flip(3).permute(0, 3, 1, 2) / 255
    colours = torch.where(camera.Odds(colours).happens(SHARE_WORN), camera.worn(colours), colours)
    planes = (255 * colours).round().byte()
    roles = torch.zeros_like(planes[:, :1])
    roles[[kind == "clutter" for kind in kinds]] = CLUTTER
    return Samples(torch.cat([planes, roles], 1), pieces, poses)


def main() -> None:
    parser = parser_for_a_set(__doc__)
    parser.add_argument("--scenes", type=int, default=100, help="in each file")
    parser.add_argument("--others", type=int, help="photos, collages and drawings in each file")
    given = parser.parse_args()
    count = round(UNRENDERED * given.scenes) if given.others is None else given.others

    torch.manual_seed(given.seed)
    sources = photos.sources_in(given.photos / "train") if given.photos else []
    tables = textures(backgrounds_in(given.photos), DRAWN_TABLES, given.seed)
    materials = Materials(sources, photos.clutter_in(given.photos), tables)
    tracer = Tracer(materials.tables, PATHS_A_PIXEL)
    given.folder.mkdir(parents=True, exist_ok=True)
    for number in range(given.files):
        name = f"{given.seed}-{number}"
        chance = Chance(name)
        scenes = [render(chance, tracer) for _ in range(given.scenes)]
        others = [unrendered(chance, materials, count)] if count else []
        joined([*scenes, *others]).save(given.folder / f"{name}.samples")


if __name__ == "__main__":
    main()
