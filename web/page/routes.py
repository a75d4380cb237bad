"""The page, and the pieces of HTML that keep it live."""

import re
from base64 import b64encode
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from flask import Blueprint, Response, abort, render_template, request, stream_template
from flask.blueprints import BlueprintSetupState
from jinja2 import StrictUndefined

from engine import lego_world
from engine.errors import CommandError, MalformedError
from engine.games import GAMES
from engine.lego_world.inventions.numbers import NUMBERS
from engine.lego_world.land.atlas import atlas
from engine.records import Json
from web import limits
from web.bodies import json_body, upload
from web.page import cases, charts, forms, layout, pictures, sentences
from web.setup import Setup, step_shown
from web.table import Table

STYLES = Path(__file__).parents[1] / "static" / "css"
CHRONICLE_STYLES = ("base.css", "pieces.css", "sheets.css", "story.css", "map.css", "ages.css")
CHUNK = 32_000
CHRONICLE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


def pages(table: Table, setup: Setup) -> Blueprint:
    blueprint = Blueprint("pages", __name__)
    blueprint.record_once(_prepare_templates)

    @blueprint.get("/")
    def index() -> str:
        return _render("index.html", table.state())

    @blueprint.get("/page/table/")
    @blueprint.get("/page/table/<panel>")
    def board(panel: str = "") -> str:
        state = table.state()
        if panel not in layout.panels(state):
            return _render("table.html", state)
        return _render("table.html", state, panel=panel, **_looked_up(table, setup, panel))

    @blueprint.post("/page/preview")
    def preview() -> str:
        return _preview(table.state(), json_body())

    @blueprint.post("/page/colours")
    def teach_with_photo() -> Json:
        return table.teach_with_photo(upload("photo", limits.MOST_PHOTO_BYTES))

    @blueprint.get("/page/chronicle")
    def chronicle() -> Response:
        return _chronicle(table, as_download="save" in request.args)

    _add_forms(blueprint, table)
    return blueprint


def _add_forms(blueprint: Blueprint, table: Table) -> None:
    @blueprint.get("/page/form")
    def form() -> str:
        state = table.state()
        option = forms.find(state, request.args.get("option", ""))
        if option is None:
            return _render("forms/gone.html", state)
        belongs = forms.belongs(state, option)
        filled = forms.copied(state, option, request.args.get("copy"))
        is_blank = filled == option
        return _render(
            "forms/option.html", state, option=filled, belongs=belongs, is_blank=is_blank
        )

    @blueprint.get("/page/form/story")
    def story_form() -> str:
        state = table.state()
        template = "forms/story.html" if state["game"] else "forms/gone.html"
        return _render(template, state, question=request.args.get("question", ""))

    @blueprint.get("/page/form/pin")
    def pin_form() -> str:
        state = table.state()
        pin = forms.find_pin(state, request.args.get("what"), request.args.get("name"))
        return _render("lego_world/map/form.html" if pin else "forms/gone.html", state, pin=pin)

    @blueprint.get("/page/form/game/<int:game_id>")
    def game_form(game_id: int) -> str:
        saved = next((game for game in table.games() if game["id"] == game_id), None)
        return render_template("forms/game.html" if saved else "forms/gone.html", saved=saved)


def _prepare_templates(setup: BlueprintSetupState) -> None:
    jinja = setup.app.jinja_env
    jinja.undefined = StrictUndefined
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.globals.update(layout=layout, forms=forms, cases=cases, charts=charts)
    jinja.globals.update(sentences=sentences, pictures=pictures, NUMBERS=NUMBERS)
    jinja.globals.update(limits=limits, GAMES=GAMES, atlas=atlas)


def _context(state: Json, panel: str = "") -> Json:
    return {"state": state, "theme": layout.theme(state), "panel": panel, **state}


def _render(template: str, state: Json, panel: str = "", **more: object) -> str:
    return render_template(template, **_context(state, panel), **more)


def _looked_up(table: Table, setup: Setup, panel: str) -> Json:
    """What a panel shows that is not in the view."""
    match panel:
        case "ledger":
            return {"steps": table.ledger(request.args.get("before", type=int))}
        case "cups":
            return {"cups": table.cup_chart()}
        case "story":
            told = layout.story_steps(table.state()["step"], request.args.get("before", type=int))
            return {"chapters": table.chronicle(told.start, told.stop - 1), "told": told}
        case "recap":
            return {"so_far": table.recap()}
        case "games":
            return {"saved_games": table.games()}
        case "checks":
            return {"checks": table.checks()}
        case "camera":
            return {"cameras": setup.cameras()}
        case "setup":
            return step_shown(setup)
    return {}


def _preview(state: Json, invention: object) -> str:
    try:
        words = lego_world.preview(state["game"] or {}, invention)
    except CommandError as error:
        return render_template("forms/preview.html", problem=_in_plain_words(error))
    return render_template("forms/preview.html", words=words)


def _in_plain_words(error: CommandError) -> str:
    if not isinstance(error, MalformedError) or not error.field:
        return error.message
    names = [part for part in error.field if isinstance(part, str)]
    return f"{forms.FIELD_WORDS.get(names[-1], 'A field')}: {error.problem}"


def _chronicle(table: Table, as_download: bool) -> Response:
    """One file that needs nothing else: its styles, drawings and photos are all inside it."""
    state = table.state()
    if state["game"] is None:
        abort(404, "There is no game yet, and so no chronicle.")
    styles = "".join((STYLES / name).read_text("utf-8") for name in CHRONICLE_STYLES)
    more = {"chapters": table.chronicle(), "styles": styles, "embed": partial(_embedded, table)}
    page = stream_template("chronicle.html", **_context(state), **more)
    response = Response(_in_chunks(page), headers={"Content-Security-Policy": CHRONICLE_POLICY})
    if as_download:
        name = "-".join(re.findall("[a-z0-9]+", f"{state['about']['name']} chronicle".lower()))
        response.headers.set("Content-Disposition", "attachment", filename=f"{name}.html")
    return response


def _embedded(table: Table, photo_id: str) -> str | None:
    jpeg = table.photo(photo_id)
    return f"data:image/jpeg;base64,{b64encode(jpeg).decode()}" if jpeg else None


def _in_chunks(words: Iterator[str]) -> Iterator[str]:
    """A template gives a few words at a time, and each would cost a write to the socket."""
    chunk: list[str] = []
    size = 0
    for some in words:
        chunk.append(some)
        size += len(some)
        if size > CHUNK:
            yield "".join(chunk)
            chunk, size = [], 0
    yield "".join(chunk)
