import io

from vision.painter import paint_tray
from vision.pictures import to_jpeg


def cup(state, seat=0):
    tokens = state["game"]["players"][seat]["cup"]
    return tokens["green"], tokens["red"]


def status_is(status):
    return lambda state: state["tray"]["status"] == status


def jpeg(bricks=(), dice=(), seed=1):
    return to_jpeg(paint_tray(bricks, dice, seed), 1280)


def post_file(rig, path, field, data, **fields):
    return rig.app.test_client().post(path, data={field: (io.BytesIO(data), "upload"), **fields})


def refusal(rig, type, **fields):
    """The error of a command that must be refused, and must change nothing."""
    before = rig.state()
    status, reply = rig.request("/api/commands", {"type": type, **fields})
    after = rig.state()
    assert 400 <= status < 500, reply
    assert (after["revision"], after["game"]) == (before["revision"], before["game"])
    return reply["error"]


def stays_unread(rig):
    """One look sees the tray come to rest, and two more would read it."""
    revision = rig.state()["revision"]
    rig.let_it_look(3)
    return rig.state()["revision"] == revision
