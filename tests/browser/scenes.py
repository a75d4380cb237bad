"""Setting the table for a test, through the rig's own commands."""

FAMILY = ["Ada", "Ben", "Cleo"]


def start(rig, game="lego_world", players=FAMILY):
    return rig.send("new_game", game=game, players=players)


def stack_deck(rig, card):
    """Leaves this card as the only one."""
    overview = rig.state()["overview"]
    rig.send("add_card", card=card)
    for face in overview["deck"] + overview["discards"]:
        rig.send("remove_card", card=face["id"])


def give(rig, player, number, value, name=None):
    rig.send("adjust", player=player, number=number, value=value, name=name)


def stock_larder(rig, player):
    for colour in ("yellow", "green", "blue"):
        give(rig, player, "thing", 2, f"{colour} food")


def finish_round(rig):
    while rig.state()["prompt"]["kind"] == "choose":
        rig.send("choose_move", move="pass")


def take_suggestion(rig):
    prompt = rig.state()["prompt"]
    return rig.send(**prompt["options"][prompt["preselected"]]["command"])


def player(rig, name):
    return next(each for each in rig.state()["game"]["players"] if each["name"] == name)


def skills(rig, name):
    return {skill["name"]: skill["dice"] for skill in player(rig, name)["skills"]}
