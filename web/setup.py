"""Setting the rig up from the page: what that needs of the rig, and its routes."""

from typing import Protocol

from flask import Blueprint, Response, abort, jsonify, request

from engine.records import Json
from web.bodies import text_field
from web.entrance import port_in_use

STEPS = {
    "camera": "Camera",
    "aim": "Aim",
    "light": "Light",
    "buttons": "Buttons",
    "tablet": "Tablet",
    "draw": "First draw",
}


class Setup(Protocol):
    def cameras(self) -> list[Json]:
        """Each camera's label, and whether it is in use."""

    def choose_camera(self, label: str) -> None: ...

    def findings(self, about_light: bool) -> list[Json]:
        """The doctor's findings about the picture: those about its light, or all the others."""

    def buttons(self) -> list[Json]:
        """Each real button's name and pin, whether it was heard, and whether it was the last."""

    def keep_trying_buttons(self) -> None:
        """For a few seconds, real presses are only heard, and play no part in the game."""

    def set_the_tray_aside(self) -> None:
        """For a few seconds, what is put on the tray plays no part in the game."""

    def give_the_tray_back(self) -> None: ...

    def flash(self, colour: str) -> None: ...

    def practice_draw(self) -> Json | None:
        """The bricks and doubts on the tray now, or None without a picture."""

    def has_hotspot(self) -> bool: ...

    def printable(self, sheet: str, paper: str, port: int) -> bytes | None: ...


def step_shown(setup: Setup) -> Json:
    """What the step that the request names shows, beyond the view."""
    step = request.args.get("step", "")
    step = step if step in STEPS else "camera"
    shown: Json = {"steps": STEPS, "setup_step": step}
    match step:
        case "camera":
            shown["cameras"] = setup.cameras()
        case "aim" | "light":
            shown["checks"] = setup.findings(about_light=step == "light")
        case "buttons":
            shown["real_buttons"] = setup.buttons()
        case "tablet":
            shown["has_hotspot"] = setup.has_hotspot()
        case "draw":
            shown["seen"] = setup.practice_draw()
    return shown


def setup_routes(setup: Setup) -> Blueprint:
    routes = Blueprint("setup", __name__, url_prefix="/page/setup")

    @routes.post("/camera")
    def choose_camera() -> Response:
        setup.choose_camera(text_field("label"))
        return jsonify({})

    @routes.post("/buttons")
    def keep_trying_buttons() -> Response:
        setup.keep_trying_buttons()
        return jsonify({})

    @routes.post("/tray")
    def set_the_tray_aside() -> Response:
        setup.set_the_tray_aside()
        return jsonify({})

    @routes.post("/tray/back")
    def give_the_tray_back() -> Response:
        setup.give_the_tray_back()
        return jsonify({})

    @routes.post("/lamp/<any(red, green, blue):colour>")
    def flash(colour: str) -> Response:
        setup.flash(colour)
        return jsonify({})

    @routes.get("/<any(mat, labels, wifi):sheet>-<any(a4, letter):paper>.pdf")
    def printable(sheet: str, paper: str) -> Response:
        pdf = setup.printable(sheet, paper, port_in_use())
        if pdf is None:
            abort(404, "This rig has no Wi-Fi of its own.")
        reply = Response(pdf, mimetype="application/pdf")
        reply.headers.set("Content-Disposition", "attachment", filename=f"{sheet}.pdf")
        return reply

    return routes
