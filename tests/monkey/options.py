"""Values for any command's options, by their types."""

from discord import AppCommandOptionType as Type

from bot.formats import xgid

MATCH_FILE = b"""1 point match

 Game 1
 Dan : 0                         Eli : 0
  1) 31: 6/3 3/2                 42: 8/4 6/4
"""
FILES = [("a.mat", MATCH_FILE), ("a.csv", b"name,rating\nDan,1600\n"), ("a.mat", b"\xff\0")]
ODD_TEXTS = ["@everyone **x**", "-1", "\u202e'\"; --", "🎲" * 30, "0", "8/5 6/5"]
TIMES = ["1h", "2d", "in 3 hours", "tomorrow 19:00"]


class Options:
    def __init__(self, chance, server, channel, matches):
        """`matches` are those of both servers, so some of the keys are a stranger's."""
        self.chance, self.server, self.channel, self.matches = chance, server, channel, matches

    def of(self, command):
        optional = sum(not parameter.required for parameter in command.parameters)
        values = {
            parameter.display_name: self._value(parameter)
            for parameter in command.parameters
            if parameter.required or self.chance.random() < min(0.5, 1.5 / optional)
        }
        return {name: value for name, value in values.items() if value is not None}

    def _value(self, parameter):
        pick, server = self.chance.choice, self.server
        if parameter.choices:
            return pick(parameter.choices).value
        match parameter.type:
            case Type.boolean:
                return pick([True, False])
            case Type.integer | Type.number:
                return self._number(parameter)
            case Type.string:
                return self._text(parameter)
            case Type.attachment:
                return pick(FILES)
            case Type.user | Type.mentionable:
                return pick(server.present) if self.channel.guild else pick(server.present).user
            case Type.channel:
                return pick(server.halls)
            case Type.role:
                return pick(list(server.guild.roles.values()))
        raise NotImplementedError(parameter.type)

    def _number(self, parameter):
        least = -(2**53) + 1 if parameter.min_value is None else parameter.min_value
        most = 2**53 - 1 if parameter.max_value is None else parameter.max_value
        if self.chance.random() < 0.1:
            return self.chance.choice([least, most])
        usual = len(self.matches) + 1 if parameter.name == "match" else 3
        return min(most, max(least, self.chance.randint(1, usual)))

    def _text(self, parameter):
        if self.chance.random() < 0.15:
            texts = ODD_TEXTS
        elif parameter.name == "position":
            begun = [stored.match.state for stored in self.matches if stored.playing]
            texts = [xgid(state) for state in begun] or ODD_TEXTS
        elif parameter.name in ("start", "deadline", "by"):
            texts = TIMES
        else:
            texts = [f"{self.server.word} Cup"] * 3 + [f"{self.server.word} Open"]
        return self.chance.choice(texts)[: parameter.max_value]
