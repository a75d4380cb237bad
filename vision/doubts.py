"""Every reason that the reader may give for not being sure, with its remedy."""

from vision.reading import Doubt, Picture, Place

MESSAGES = {
    "mat_hidden": "I can't see enough of the mat: uncover its four corner squares, and keep still.",
    "no_tray": "I can't see the mat: uncover its corner squares, or mark a tray on the table.",
    "camera_moved": (
        "I can't see the tray: uncover the camera. If anything changed, mark the tray again."
    ),
    "new_light": "The light or the table has changed: put it back, or mark the tray again.",
    "field_cut_off": "Part of the tray is out of the picture: move the mat under the camera.",
    "too_far": "The mat is too small in the picture: bring the camera closer.",
    "too_dark": "Too dark: turn on a lamp.",
    "too_bright": "Too bright: dim the lamp, or shade the tray from the sun.",
    "no_colour": "The picture is black and white: turn off the camera's filter or night mode.",
    "blurred": "The picture is blurred: keep still, wipe the lens, or focus the camera.",
    "torn": "Part of the picture is missing: take it again, or check the camera's connection.",
    "glare": "I can't tell this brick's colour: move it, take it away, or teach me your colours.",
    "stranger": "Something here is not a brick or a die: take it away, hands too.",
    "covered": (
        "If this is a piece, nudge it. If it is light or shade, move the lamp. "
        "Take anything else away."
    ),
    "edge_hidden": "Something hides the tray here: lean back, or take it away.",
    "dazzled": "Glare hides the tray here: shade it, turn off the flash, or take away any paper.",
    "unclear": "I can't make this out: nudge it, or take it away.",
    "touching": "Two {colour}s may be touching: spread them out.",
    "heap": "Another brick may be hiding here: spread them out.",
    "tower": "This may be two bricks: pull them apart, or nudge it if it is one.",
    "stack": "Another die may be under or behind this one: spread them out.",
    "too_large": "This is more than one 1x1: pull it apart, or take it away.",
    "on_the_edge": "This piece is on the edge: move it in or take it off.",
    "cut_off": "This is partly out of the picture: bring all of it in, or take it away.",
    "strange_colour": "I don't know this brick's colour: take it away, or teach me your colours.",
    "in_shadow": "I can't see this brick's colour in the shadow: move it into the light.",
    "washed_out": "The light washes out this brick's colour: shade it, or teach me your colours.",
    "shadow": "If this is a shadow, nudge the piece beside it. If it is a brick, take it away.",
    "cocked": "This die is not lying flat: roll it again.",
    "leaning": "A die here seems to lean on something: roll it again, or slide it clear.",
    "pips": "I can't count this die's pips: nudge it away from the others and the glare.",
    "odd_face": "This die doesn't show one to six pips: uncover it, or use another die.",
    "die_among_bricks": "There is a die here: take it off the tray.",
    "brick_among_dice": "There is a brick here: take it off the tray.",
    "too_small": "The pieces are too small in the picture: bring the camera closer.",
    "busy_table": "The table is too busy: put the pieces on the mat or on plain paper.",
    "nothing_found": "I can't find any {pieces}: take the photo from above, and closer.",
}
HIDE_A_CLEARING = {
    *("mat_hidden", "no_tray", "camera_moved", "new_light", "field_cut_off", "too_far"),
    *("too_dark", "too_bright", "blurred", "busy_table", "covered", "edge_hidden", "on_the_edge"),
    *("dazzled", "torn"),
}
"""They can last when the last draw has been taken off the tray, so players must hear of them."""


def doubt(code: str, place: Place, **words: str) -> Doubt:
    return Doubt(code, MESSAGES[code].format(**words), place)


def everywhere(picture: Picture) -> Place:
    height, width = picture.shape[:2]
    return Place(width / 2, height / 2, 0.45 * min(width, height))
