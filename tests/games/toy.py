"""A whole game, declared with no other file edited: stop a falling ball soon after it passes the line."""

from game.online.board_format import BoardFormat
from game.render import theme
from game.scenes.declaration import Caption, Game
from game.scenes.menu import Dialog
from game.scenes.play import PlayScene
from game.scenes.sharing import replay_buttons
from game.sim.digest import digest
from game.sim.ranking import Ranking, Score
from game.sim.replay import Recorder
from game.sim.rules import Rules
from game.sim.simulation import Result


class Drop:
    def __init__(self, seed):
        self.line, self.tick, self.over = 30 + seed % 10, 0, False

    def step(self, command):
        if not self.over:
            self.tick += 1
            self.over = bool(command) and self.tick >= self.line
        return []

    def result(self):
        return Result(
            "stopped" if self.over else "falling", abs(self.tick - self.line), digest(self.tick, self.line)
        )


RULES = Rules(
    id="drop",
    name="Drop",
    engines={1: lambda replay, number, levels: Drop(replay.seed)},
    ranking=Ranking(score=lambda replay: Score(points=replay.legs[0].result.score), lowest_wins=True),
)


class DropStage:
    def __init__(self, context, drop, replay=None, number=0):
        self.canvas, self.drop = context.canvas, drop

    def tick(self, events):
        pass

    def draw(self, alpha):
        self.canvas.circle(640, 100 + 4 * self.drop.tick, 30, theme.ACCENT)

    def sound(self):
        pass


class DropPlay(PlayScene):
    def __init__(self, context, seed):
        self.seed, drop = seed, Drop(seed)
        super().__init__(context, Recorder(drop), DropStage(context, drop))

    def command(self):
        return int(self.context.controls.firing)

    def ended(self):
        replay = RULES.replay([self.recorder.leg()], seed=self.seed)
        place = self.context.profile.scores[RULES.id].add(replay)
        buttons = replay_buttons(self.context, replay, ranked=True)
        self.context.scenes.home(Dialog(self.context, "Stopped", f"Number {place}", buttons))


def play(context, seed=None):
    context.scenes.home(DropPlay(context, seed or 0))


TOY = Game(
    rules=RULES,
    enter=play,
    play_seed=play,
    stage=DropStage,
    caption=lambda summary, library, ranked: Caption("Drop", f"{summary.points} late", ""),
    board=BoardFormat(
        rules=RULES,
        collection="dropScores",
        fields={"late": int},
        ranked_by=("late",),
        claim=lambda replay: {"late": replay.legs[0].result.score},
        headline=lambda claim: f"{claim['late']} late",
    ),
)
