"""Small stories made at random from every construct of the format."""

from itertools import count
from random import Random

import yaml

# Each of these may use only the ones before it, so nothing is recursive.
OWNERS = ("chore", "fuse", "errand", "alarm", "luck", "shared")

STORY_CONDITIONS = """
    lit; open; lit == open; has.key; visited.s0; visited.s1; ready; mood == 'calm'; mood != 'grim'; count == 0
    count >= 1; count < 0; count + alarm > 2; fuse - count <= 0; alarm == 2; fuse < 1; credits >= 2; credits == 0
    crew.kit; crew.ada; crew.size == 1; actor == 'kit'; carrier == actor; carrier.here; carrier == 'ada'
    crew.bo; bo.lost; crew.size > 1; you == 'she'; count * count > 1; (count - alarm) / 2 < 0; count % 2 == 1
    min(count, fuse) == 1; max(credits, alarm) / (fuse + 1) == 1; alarm % (0 - 2 - fuse) == 0
    if(lit, count, 1 - alarm) > 0; can_draw.luck
"""
SKILL_CONDITIONS = "anyone.skill.recon; actor.skill.recon; everyone.skill.recon; carrier.skill.recon; ada.skill.recon"
CREW_CONDITIONS = """
    anyone.hurt; everyone.hurt; kit.hurt; actor.hurt; carrier.hurt; ada.lost; carrier.lost; harmed.here; harmed.lost
    harmed == actor; harmed.hurt; actor.momentum > 2; carrier.momentum == 0; fight.round == 1; fight.round == 0
"""
AMOUNTS = (
    "alarm - 1; 0 - count; count * 2; fuse; min(alarm, 1); credits % 2; crew.size; 1 - count / 2; if(open, 2, fuse)"
)
DICE = """
    D2; D3 + count; D4 - D2 - alarm; (count)D2; (alarm + 1)D2kh1; 3D2kl1 + fuse; 2D3>=3; (alarm)D2>=(count + 1)
    D66 - 35; 1 - D3 + count; D2 + (fuse)D3; (if(lit, 2, 1))D2 - if(count > 0, 1, 0)
"""


def listed(conditions):
    return [condition.strip() for line in conditions.strip().splitlines() for condition in line.split(";")]


class Writer:
    """`harmless` stories have no harm and no fights, so the prover's picture of them is exact."""

    def __init__(self, seed, harmless=False, open_crew=False, no_rules=False):
        self.chance = chance = Random(seed)
        self.harmless, self.open_crew, self.no_rules = harmless or no_rules, open_crew, no_rules
        self.scenes = [f"s{number}" for number in range(chance.randint(2, 4))]
        self.atoms = chance.sample(listed(STORY_CONDITIONS), 5)
        self.atoms += [] if no_rules or self.maybe(0.3) else chance.sample(listed(SKILL_CONDITIONS), 1)
        self.atoms += [] if self.harmless else chance.sample(listed(CREW_CONDITIONS), 3)
        # A story that used everything at once would be too large to search.
        self.uses = set(chance.sample(["arithmetic", "company", "dice", "decks", "loops", "words"], 3))
        self.in_routine = self.in_deck = False
        self.deals_singly = self.maybe(0.4)
        """Then no card has `needs` or `cost`."""
        self.once = []
        self.ids = count()

    def text(self):
        return yaml.dump(self.story(), Dumper=yaml.CSafeDumper, sort_keys=False, default_flow_style=None)

    def story(self):
        chance = self.chance
        story = {
            "format": 1,
            "id": "generated",
            "title": "Generated",
            "rules": "wanderstar",
            "start": "s0",
            "crew": self.crew(),
            "vars": {
                "lit": False,
                "open": chance.random() < 0.5,
                "count": {"start": 0, "min": -1, "max": chance.choice((1, 3)), "unit": "pips"},
                "mood": {"start": "calm", "options": ["calm", "wary", "grim"]},
                "carrier": {"type": "character"},
                "you": {"type": "pronouns"},
                "word": {"type": "text", "start": "Sam"},
            },
            "achievements": {"feat": {"name": "Feat"}},
            "conditions": {"ready": "lit and not has.key or count > 1"},
            "items": {"key": {"name": "Key"}},
            "foes": {"rat": {"name": "Rat", "damage": "1D", "hits": 1}},
            "clocks": {
                "alarm": {"name": "Alarm", "size": 2, "start": chance.randint(0, 2), "when_full": self.block(1, 3)},
                "fuse": {"name": "Fuse", "size": 1, "when_full": self.block(1, 1)},
            },
            "routines": {"chore": self.routine(0), "errand": self.routine(2)},
            "decks": {"luck": self.deck(4)},
            "shared_choices": {"shared": self.shared_choice(5)},
            "scenes": {scene: self.scene() for scene in self.scenes},
            "endings": {"good": {"title": "Good", "text": "Good."}, "bad": {"title": "Bad", "text": "Bad."}},
        }
        story["promises"] = self.promises()
        if self.open_crew:
            story |= {"open_crew": True, "inherits": ["lit", "mood", "carrier", "count"]}
        if self.no_rules:
            story["rules"] = "none"
            del story["foes"]
        elif self.maybe(0.1):
            story["pregens"] = ["echo"]
        if self.maybe(0.1):
            del story["clocks"][chance.choice(("alarm", "fuse"))]["when_full"]
        return story

    def promises(self):
        endings = self.chance.choice((["good"], ["good"], ["bad"], ["good", "bad"], ["good", "crew_lost"]))
        return {
            "p1": {"always": f"({self.condition()}) or ({self.condition()})"},
            "p2": {"sometimes": f"({self.condition()}) and ({self.condition()})"},
            "p3": {"in_reach": endings} | ({"if": self.condition()} if self.maybe(0.6) else {}),
        }

    def crew(self):
        crew = {"kit": {"name": "Kit"}, "ada": {"name": "Ada"}, "bo": {"name": "Bo", "joins_later": True}}
        if not self.no_rules:
            crew["kit"] |= {"skills": {"recon": "trained"}, "credits": 2}
        for who in ("kit", "ada") if self.no_rules else ():
            crew[who]["joins_later"] = self.maybe(0.5)
        return crew

    def routine(self, rank):
        self.in_routine = True
        block = self.block(2 if self.maybe(0.3) else 1, rank)
        self.in_routine = False
        return block

    def deck(self, rank):
        cards = {}
        for number in range(self.chance.randint(1, 4)):
            self.in_deck = True
            card = self.choice(1, rank) | (self.gate() if self.maybe(0.4) else {})
            self.in_deck = False
            for key in ("needs", "why", "cost") if self.deals_singly else ():
                card.pop(key, None)
            cards[f"card{number}"] = card | {
                "weight": self.chance.randint(1, 3),
                "priority": self.chance.randint(0, 3) // 2,
            }
            self.once += [f"luck.card{number}"] if "once" in card else []
        return {"cards": cards} | ({"otherwise": self.block(1, rank)} if self.maybe(0.5) else {})

    def shared_choice(self, rank):
        choice = self.choice(1, rank)
        self.once += ["shared_choices.shared"] if "once" in choice else []
        return choice

    def amount(self, *numbers):
        return self.chance.choice(listed(AMOUNTS) if "arithmetic" in self.uses and self.maybe(0.5) else numbers)

    def maybe(self, odds):
        return self.chance.random() < odds

    def condition(self):
        atoms = self.atoms + ["can_draw.luck"] * ("decks" in self.uses)
        atoms = [atom for atom in atoms if not (self.in_deck and atom == "can_draw.luck")]
        first, second = (self.chance.choice(("{}", "not {}")).format(self.chance.choice(atoms)) for _ in "12")
        return self.chance.choice((first, first, f"{first} and {second}", f"{first} or {second}"))

    def exit(self):
        if self.in_routine and "loops" in self.uses and self.maybe(0.6):
            return {"return": True}
        if self.maybe(0.35):
            return {"end": self.chance.choice(("good", "good", "bad", "crew_lost"))}
        return {"goto": self.chance.choice(self.scenes)}

    def scene(self):
        if self.maybe(0.35):
            return self.leaving(2, len(OWNERS))
        hub = self.effects(len(OWNERS)) | self.menu(2, len(OWNERS), leaves=0.6)
        return hub | ({"otherwise": self.leaving(1, len(OWNERS))} if self.maybe(0.5) else {})

    def leaving(self, depth, rank):
        return self.block(depth, rank, leaves=1)

    def block(self, depth, rank, leaves=0.25):
        block = self.effects(rank)
        if self.maybe(0.1):
            block["text"] = [{"if": self.condition(), "cycle": ["One.", "Two."]}]
        if depth and self.maybe(0.55):
            block |= self.step(depth - 1, rank)
        return block | (self.exit() if self.maybe(leaves) else {})

    def effects(self, rank):
        chance = self.chance
        values = {"lit": self.maybe(0.7), "open": self.maybe(0.5), "mood": chance.choice(("calm", "wary", "grim"))}
        values |= {
            "carrier": chance.choice(("actor", "actor", "ada", "nobody")),
            "count": self.amount(-1, 0, 1),
            "alarm": self.amount(0, 1, 2),
            "fuse": 0,
        }
        if "arithmetic" in self.uses and self.maybe(0.5):
            values |= {"lit": chance.choice(("open", self.condition())), "open": "lit"}
        if "words" in self.uses:
            values |= {"you": chance.choice(("she", "he")), "word": "{mood}"}
        someone = ("kit", "ada", "bo", "bo", "actor", "carrier") if "company" in self.uses else (None,)
        clocks = [clock for clock in ("alarm", "fuse") if clock in OWNERS[:rank]]
        effects = {
            "set": dict(chance.sample(sorted(values.items()), 2)),
            "add": {"count": chance.choice(("50%", "-70%")) if self.maybe(0.2) else self.amount(1, 2, -1)},
            "tick": {clock: self.amount(1, 1, 2, -1) for clock in clocks if self.maybe(0.8)},
            "give": ["key"],
            "take": ["key"],
            "credits": "min(2 - credits, alarm - 1)" if "arithmetic" in self.uses and self.maybe(0.5) else -1,
            "join": chance.choice(someone),
            "leave": chance.choice(someone),
            "reset": chance.choice(self.once) if self.once and "loops" in self.uses else None,
            "achieve": "feat" if "words" in self.uses and self.maybe(0.3) else None,
            "note": "Noted.",
            "rest": None if self.harmless else True,
            "foes_flee": None if self.harmless or self.maybe(0.5) else ["rat"],
        }
        return {
            key: value
            for key, value in effects.items()
            if value and self.maybe(0.25 if key in ("set", "tick", "join", "leave", "reset") else 0.1)
        }

    def choice(self, depth, rank, leaves=0.25):
        choice = {"label": "Go"} | self.block(depth, rank, leaves)
        if self.maybe(0.2):
            # Pay that could be earned again would give the naive search no end of states.
            choice |= {"once": True} | ({"credits": "max(0, 3 - credits)"} if self.maybe(0.2) else {})
        choice |= {"if": self.condition()} if self.maybe(0.35) else {}
        return choice | (self.gate() if self.maybe(0.2) else {})

    def gate(self):
        needs = {"needs": self.condition(), "why": "No."}
        cost = {"cost": self.chance.choice((1, {"count": 1}, {"credits": "count + 1", "count": "min(credits, 1)"}))}
        return self.chance.choice((needs, needs, cost, cost, needs | cost))

    def choices(self, depth, rank, leaves=0.25):
        return {f"c{next(self.ids)}": self.choice(depth, rank, leaves) for _ in range(self.chance.randint(1, 3))}

    def menu(self, depth, rank, leaves=0.25):
        offer = {"offer": ["shared"]} if "shared" in OWNERS[:rank] and self.maybe(0.3) else {}
        return {"choices": self.choices(depth, rank, leaves)} | offer

    def who(self):
        return self.chance.choice(
            ("kit", "ada", "actor", "carrier", ["kit", "ada"], ["carrier", "ada"], ["actor", "kit"])
        )

    def step(self, depth, rank):
        chance = self.chance
        kinds = ["menu", "branch", "branch", "steps", "call", "pick", "table"] + ["test"] * (not self.no_rules)
        more = {
            "dice": ["roll", "roll", "dice"],
            "decks": ["draw", "draw"],
            "loops": ["repeat", "call"],
            "words": ["ask"],
        }
        kinds += [kind for use in sorted(self.uses) for kind in more.get(use, ())]
        kind = chance.choice(kinds if self.harmless else [*kinds, "hazard", "hazard", "fight"])

        def block(leaves=0.25):
            return self.block(depth, rank, leaves)

        if kind == "menu":
            return self.menu(depth, rank) | ({"otherwise": block()} if self.maybe(0.3) else {})
        if kind == "branch":
            arms = [{"if": self.condition()} | block(0.4) for _ in range(chance.randint(1, 2))]
            return {"branch": arms + [block()] * self.maybe(0.5)}
        if kind == "steps":
            return {"steps": [block(0.1), block()]}
        if kind == "call":
            routines = [routine for routine in ("chore", "errand") if routine in OWNERS[:rank]]
            return {"call": chance.choice(routines)} if routines else {}
        if kind == "pick":
            return {"pick": chance.choice((self.who(), {"who": self.who(), "label": "Who?"}, {}, {}))}
        if kind == "table":
            dice, rows = chance.choice((({}, ("1", "2-6")), ({"dice": "2D"}, ("2-11", "12"))))
            return {"table": {"name": "Luck", "rows": {row: block() for row in rows}} | dice}
        if kind == "dice":
            dice = chance.choice(("D3 + count", "(alarm)D2 + 1", "D4 - D2 + fuse", "2D2>=(alarm + 1) + fuse + 1"))
            return {"table": {"dice": dice, "rows": {row: block() | {"label": row} for row in ("1-", "2", "3+")}}}
        if kind == "roll":
            return {"roll": self.roll(block)}
        if kind == "draw":
            hand = {"deck": "luck", "hand": chance.choice((1, 2, 3, "all"))}
            hand |= {"offer": ["shared"]} if "shared" in OWNERS[:rank] and self.maybe(0.5) else {}
            draw = "luck" if self.deals_singly and self.maybe(0.7) else hand
            return {"draw": draw} if "luck" in OWNERS[:rank] else {}
        if kind == "repeat":
            return {"repeat": ({"while": self.condition()} if self.maybe(0.8) else {}) | self.block(1, rank)}
        if kind == "ask":
            answers = {"answers": {"right": {"accepts": ["tide", "the tide"]} | block()}, "otherwise": block()}
            return {"ask": {"label": "Well?"} | chance.choice(({"into": "word"}, answers, answers))}
        if kind == "test":
            rare = {"boxcars": block()} if not self.harmless and self.maybe(0.3) else {}
            who = {"who": self.who()} if self.maybe(0.5) else {}
            return {"test": {"skill": "recon", "success": block(), "failure": block()} | rare | who}
        if kind == "hazard":
            return {"hazard": {"damage": "2D", "who": chance.choice(("all", "actor", "ada", "carrier"))}}
        events = {
            f"e{number}": {"round": chance.randint(1, 3)}
            | ({"if": self.condition()} if self.maybe(0.5) else {})
            | block()
            for number in range(chance.randint(0, 2))
        }
        fight = {"foes": ["rat"], "won": block(), "lost": block()} | ({"fled": {}} if self.maybe(0.5) else {})
        fight |= {"actions": self.choices(depth, rank)} if self.maybe(0.6) else {}
        return {"fight": fight | ({"events": events} if events else {})}

    def roll(self, block):
        chance = self.chance
        roll = {"name": "Luck", "dice": chance.choice(listed(DICE))} | ({"into": "count"} if self.maybe(0.4) else {})
        if "into" in roll and self.maybe(0.3):
            return roll
        test = chance.choice(("at_least", "at_most", "against"))
        target = chance.choice(listed(DICE) if test == "against" else [1, 2, 3, "alarm + 1", "count"])
        roll |= {test: target, "success": block(), "failure": block()}
        roll |= {"tie": block()} if test == "against" and self.maybe(0.5) else {}
        if not roll["dice"].startswith("D66"):
            roll |= {"critical": {"natural": "2+"} | block()} if self.maybe(0.25) else {}
            roll |= {"fumble": chance.choice((1, {"natural": 1} | block()))} if self.maybe(0.25) else {}
        return roll
