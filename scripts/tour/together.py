"""The tour's visit to a team match and a cup."""

from bot.play import lookup
from scripts.tour.stopwatch import Stopwatch


async def teams_and_cups(watch: Stopwatch) -> None:
    sim, (ann, bob) = watch.sim, watch.sim.players
    await watch.slash(ann, "play")
    await watch.forge(ann, "two-teams", "daily")
    await watch.press(bob, "team-join", "team-sides", "team-sides")
    sim.dice.append((3, 1))
    await watch.press(ann, "team-start", "vote", "vote-browser", "vote-tap", "vote-undo")
    view = (await lookup.current(sim.core, None, sim.channel.id)).view
    client = await watch.club.client(ann)
    await watch.page(client, "vote", f"{view.link}/vote")
    await watch.page(client, "vote's news", f"{view.link}/vote/now")
    await watch.press(ann, "vote-tap", "vote-tap", "vote-confirm")
    await watch.forge(ann, "team-scores", view.id, 1)
    await watch.press(ann, "team-leave", "team-end", "team-again", "team-leave")
    await watch.forge(ann, "team-computer", "daily", "beginner")
    await watch.press(ann, "team-leave")
    await watch.forge(ann, "cup", "daily")
    await watch.press(ann, "cup-start")
    await watch.slash(ann, "tournament cancel", name="Friends' cup")
    await watch.press(ann, "tournament-cancel")
