"""What a player should know before choosing."""

from engine.lego_world.world import BLOOD_ENEMY, RIVAL, Player, World
from engine.names import listing, names_of


def cautions_for(world: World, player: Player) -> list[str]:
    notes = []
    if player.storm:
        notes.append("Storm: the next drawn move drops a level.")
    if player.tracking:
        notes.append(f"Tracking an animal of size {player.tracking}: hunt it now for a level more.")
    if player.next_shift:
        notes.append(f"The next drawn move shifts by {player.next_shift:+}.")
    if player.cup.size and not player.cup.green:
        notes.append(f"No {world.token_colours.green} is left in the cup. An Offering would help.")
    if world.regarding(player, BLOOD_ENEMY):
        notes.append(f"Will steal: {listing(names_of(world.regarding(player, BLOOD_ENEMY)))}.")
    if rivals := world.regarding(player, RIVAL):
        notes.append(f"One step from stealing: {listing(names_of(rivals))}.")
    return notes
