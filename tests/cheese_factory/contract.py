"""What the contract suite needs to know about Cheese Factory."""

from collections import Counter

from msgspec.structs import replace

from game.boxes.cheese_factory.state import Row


def pieces(rules, state):
    cards = Counter(state.laid)
    for row in state.rows:
        cards.update(row.deck + row.discards)
        cards.update({stack.card: stack.height for stack in row.places if stack})
    for player in state.players:
        cards.update(player.hand + player.machines)
        cards.update(secret.recipe for secret in player.secrets if secret.recipe)
        cards.update(cheese.recipe for cheese in player.cheeses)
    return cards


def with_other_secrets(rules, state, seat, rng):
    """Deals again all that `seat` may not know. It does not ask the view, which it is to check."""
    hidden = [] if rules.cards.open_hands else [n for n in range(rules.seats) if n != seat]
    laid_hidden = seat != state.turn.seat
    pools = [list(row.deck) for row in state.rows]
    pools[Row.CRAFT] += state.laid if laid_hidden else ()
    for n in hidden:
        pools[Row.CRAFT] += state.players[n].hand
        pools[Row.RECIPE] += [s.recipe for s in state.players[n].secrets if _face_down(s)]
    for pool in pools:
        rng.shuffle(pool)

    def craft_cards(like):
        return tuple(sorted(pools[Row.CRAFT].pop() for _ in like))

    players = list(state.players)
    for n in hidden:
        secrets = tuple(
            replace(secret, recipe=pools[Row.RECIPE].pop()) if _face_down(secret) else secret
            for secret in players[n].secrets
        )
        players[n] = replace(players[n], hand=craft_cards(players[n].hand), secrets=secrets)
    laid = craft_cards(state.laid) if laid_hidden else state.laid
    rows = tuple(replace(row, deck=tuple(p)) for row, p in zip(state.rows, pools, strict=True))
    return replace(state, players=tuple(players), rows=rows, laid=laid)


def _face_down(secret):
    return secret.recipe is not None and not secret.known
