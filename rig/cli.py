"""The `bricktable` command."""

import click


@click.group()
@click.version_option(package_name="bricktable")
def main() -> None:
    """A game-table companion that reads real bricks and dice."""
