"""When a stage is won or lost."""

from game.sim.state import Outcome, WorldState


def judge(state: WorldState) -> Outcome | None:
    if state.defeat:
        return "lost"
    if _on_a_goal(state):
        return "won"
    had_enemies = state.arrivals.sent > 0
    return "won" if had_enemies and not state.brains and not state.enemies_left else None


def _on_a_goal(state: WorldState) -> bool:
    return any(
        max(map(abs, player.tank.position - goal)) <= 0.5
        for goal in state.level.goals
        for player in state.players
        if player.tank
    )
