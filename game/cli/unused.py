"""Options that every command takes, but only some have a use for."""

from game.boxes.catalogue import CATALOGUE
from game.cli.arguments import BadUsage, Options
from game.cli.streams import warn

TABLE = ("players", "seed", "level", "seats", "house_rule", "challenge")
WINDOW = ("size", "fullscreen", "renderer")
UNUSED: dict[str | None, tuple[str, ...]] = {
    None: TABLE,
    "simulate": WINDOW,
    "benchmark": ("challenge",),
    "replay": (*TABLE, "components"),
    "kiosk": (*TABLE, "components", "size"),
    **dict.fromkeys(
        ("set-pin", "check", "challenges", "add-to-menu", "licences"),
        (*TABLE, "components", *WINDOW),
    ),
}


def point_out(options: Options) -> None:
    """One that is wrong in itself is refused. The others only warn, so that scripts go on."""
    blank = Options()
    names = UNUSED.get(options.command, ())
    given = [name for name in names if getattr(options, name) != getattr(blank, name)]
    if not given:
        return
    flags = ", ".join(f"--{name.replace('_', '-')}" for name in given)
    command = f"`{options.command}`" if options.command else "the shelf"
    idle = f"{command} has no use for {flags}"
    rules = {rule.name for box in CATALOGUE.values() for rule in box.house_rules}
    if "house_rule" in given and (unknown := sorted(set(options.house_rule) - rules)):
        raise BadUsage(f"{idle}, and no game has the house rule {unknown[0]!r}")
    if "components" in given and options.components and not options.components.is_file():
        raise BadUsage(f"{idle}, and there is no file {options.components}")
    warn(idle)
