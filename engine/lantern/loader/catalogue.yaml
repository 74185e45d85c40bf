# Each summary stands alone in the list that `lantern explain` prints.

yaml-syntax:
  severity: error
  summary: The file is not well-formed YAML.
  detail: >-
    Most often some text holds a colon, or starts with a quotation mark, a bracket, a star or an exclamation mark.
    Put such text in quotes, or on the lines below a `|`. Indent with ordinary spaces, and save the file as UTF-8.
  wrong: |
    scenes:
      gate:
        text: The guard says: go home.
        end: home
    endings: {home: {title: Home}}
  right: |
    scenes:
      gate:
        text: |
          The guard says: go home.
        end: home
    endings: {home: {title: Home}}

empty-file:
  severity: error
  summary: The file holds nothing but comments and blank lines.
  wrong: |
    # format: 1
  right: |
    format: 1
    id: gate
    title: The Gate
    start: gate
    scenes: {gate: {end: home}}
    endings: {home: {title: Home}}

newer-format:
  severity: error
  summary: The adventure was written for a later Lantern.
  detail: Update Lantern to play it.
  wrong: |
    format: 2
    scenes: {gate: {end: home}}
    endings: {home: {title: Home}}
  right: |
    format: 1
    scenes: {gate: {end: home}}
    endings: {home: {title: Home}}

bad-include:
  severity: error
  summary: An included file is missing, unreadable or outside the adventure's folder.
  detail: Neither `..` nor a link may lead out of the folder.
  wrong: |
    include: [../endings.yaml]
    scenes: {gate: {end: home}}
  right: |
    scenes: {gate: {end: home}}
    endings: {home: {title: Home}}

bad-picture:
  severity: error
  summary: A picture is missing, outside the adventure's folder, or not a PNG, JPEG or WebP.
  detail: >-
    Its path starts from the adventure's folder, has `/` between folders, and has the same capital letters as the
    file's name. Its format is judged by what is in it.
  wrong: |
    scenes:
      gate:
        text: [{image: ../gate.png, alt: An iron gate.}]
        end: home
    endings: {home: {title: Home}}
  right: |
    scenes:
      gate:
        text: [{image: gate.png, alt: An iron gate.}]
        end: home
    endings: {home: {title: Home}}

bad-stylesheet:
  severity: error
  summary: The stylesheet is missing or is not CSS, or it would fetch something.
  detail: >-
    An exported page makes no request, so a stylesheet cannot use `@import` or an address. It can name pictures and
    fonts in the adventure's folder with `url()`, and those are put into the page.
  wrong: |
    stylesheet: https://example.com/style.css
    scenes: {gate: {end: home}}
    endings: {home: {title: Home}}
  right: |
    stylesheet: style.css
    scenes: {gate: {end: home}}
    endings: {home: {title: Home}}

misnamed-file:
  severity: error
  summary: A file looks like an adventure, or like one that it includes, but its name does not end in `.yaml`.
  detail: Some editors add `.txt` to a name, and then hide it. The examples are the names of files.
  wrong: |
    adventure.yaml.txt
  right: |
    adventure.yaml

limit:
  severity: error
  summary: Something is larger than Lantern accepts.
  detail: >-
    The message says which limit it is past. The limits are far above what a story needs, and let Lantern refuse a
    harmful file quickly.
  wrong: |
    scenes:
      gate:
        hazard: {damage: 100D}
        end: home
    endings: {home: {title: Home}}
  right: |
    scenes:
      gate:
        hazard: {damage: 4D}
        end: home
    endings: {home: {title: Home}}

duplicate-key:
  severity: error
  summary: The same key or id is defined twice.
  detail: >-
    A choice's id must be unique in its whole scene, and variables, clocks and named conditions may not share a
    name.
  wrong: |
    scenes:
      gate: {goto: yard}
      yard: {end: home}
      gate: {end: home}
    endings: {home: {title: Home}}
  right: |
    scenes:
      gate: {goto: yard}
      yard: {goto: back_gate}
      back_gate: {end: home}
    endings: {home: {title: Home}}

unknown-key:
  severity: error
  summary: A key is misspelt or does not belong where it is.
  detail: It may belong to another rule system, or be a piece of text that a comma or a colon has cut off.
  wrong: |
    scenes:
      gate: {text: Wait, then run, end: home}
    endings: {home: {title: Home}}
  right: |
    scenes:
      gate: {text: "Wait, then run", end: home}
    endings: {home: {title: Home}}

missing-key:
  severity: error
  summary: A key that must be there is not.
  wrong: |
    scenes:
      gate:
        choices:
          leave: {end: home}
    endings: {home: {title: Home}}
  right: |
    scenes:
      gate:
        choices:
          leave: {label: Go home, end: home}
    endings: {home: {title: Home}}

wrong-type:
  severity: error
  summary: A value is of the wrong sort, or out of range.
  wrong: |
    scenes:
      gate: {credits: plenty, end: home}
    endings: {home: {title: Home}}
  right: |
    scenes:
      gate: {credits: 500, end: home}
    endings: {home: {title: Home}}

conflicting-keys:
  severity: error
  summary: Two keys cannot stand together.
  detail: A block has at most one step and one exit. To do two things in turn, list them under `steps`.
  wrong: |
    scenes:
      gate:
        pick: {label: Who climbs?}
        hazard: {damage: 2D}
        end: home
    endings: {home: {title: Home}}
  right: |
    scenes:
      gate:
        steps:
          - pick: {label: Who climbs?}
          - hazard: {damage: 2D}
        end: home
    endings: {home: {title: Home}}

unknown-scene:
  severity: error
  summary: No scene has that id.
  detail: Capital letters count.
  wrong: |
    scenes:
      gate: {goto: yrad}
      yard: {end: home}
    endings: {home: {title: Home}}
  right: |
    scenes:
      gate: {goto: yard}
      yard: {end: home}
    endings: {home: {title: Home}}

unknown-ending:
  severity: error
  summary: No ending has that id.
  wrong: |
    scenes: {gate: {end: hoem}}
    endings: {home: {title: Home}}
  right: |
    scenes: {gate: {end: home}}
    endings: {home: {title: Home}}

unknown-skill:
  severity: error
  summary: The rules have no such skill.
  detail: Each rule system's page lists its own.
  wrong: |
    scenes:
      gate:
        test: {skill: sneeking, success: {}, failure: {}}
        end: home
    endings: {home: {title: Home}}
  right: |
    scenes:
      gate:
        test: {skill: sneaking, success: {}, failure: {}}
        end: home
    endings: {home: {title: Home}}

unknown-name:
  severity: error
  summary: A name has not been declared.
  detail: It may be a variable, clock, item, character, foe, routine or option, or a word of the rules.
  wrong: |
    scenes:
      gate: {give: [key], end: home}
    endings: {home: {title: Home}}
  right: |
    items: {key: {name: Iron key}}
    scenes:
      gate: {give: [key], end: home}
    endings: {home: {title: Home}}

bad-condition:
  severity: error
  summary: A condition cannot be read.
  detail: >-
    It may use names, whole numbers, 'quoted' options, brackets, `and`, `or`, `not`, `+`, `-`, and the comparisons
    `==`, `!=`, `<`, `<=`, `>` and `>=`.
  wrong: |
    scenes:
      gate:
        text: [{if: credits = 0, text: You are broke.}]
        end: home
    endings: {home: {title: Home}}
  right: |
    scenes:
      gate:
        text: [{if: credits == 0, text: You are broke.}]
        end: home
    endings: {home: {title: Home}}

type-mismatch:
  severity: error
  summary: A value is used as something it is not.
  detail: >-
    A number is not true or false until it is compared, and a variable keeps the sort of value that it was declared
    with.
  wrong: |
    scenes:
      gate:
        text: [{if: credits, text: Your pockets clink.}]
        end: home
    endings: {home: {title: Home}}
  right: |
    scenes:
      gate:
        text: [{if: credits > 0, text: Your pockets clink.}]
        end: home
    endings: {home: {title: Home}}

division-by-zero:
  severity: error
  summary: The number after `/` or `%` can be 0.
  detail: Lantern goes by the ranges that you declare, and not by any condition around the division.
  wrong: |
    vars: {heirs: {start: 2, max: 5}}
    scenes: {will: {add: {heirs: 1}, credits: 600 / heirs, end: home}}
    endings: {home: {title: Home}}
  right: |
    vars: {heirs: {start: 2, min: 1, max: 5}}
    scenes: {will: {add: {heirs: 1}, credits: 600 / heirs, end: home}}
    endings: {home: {title: Home}}

recursion:
  severity: error
  summary: A routine, `when_full`, shared choice, named condition or `can_draw` leads back to itself.
  detail: To repeat something, make it a scene and `goto` it.
  wrong: |
    routines:
      knock:
        choices:
          again: {label: Knock again, call: knock}
          leave: {label: Give up}
    scenes:
      gate: {call: knock, end: home}
    endings: {home: {title: Home}}
  right: |
    scenes:
      gate:
        choices:
          again: {label: Knock again, goto: gate}
          leave: {label: Give up, end: home}
    endings: {home: {title: Home}}

dead-end:
  severity: error
  summary: A scene can finish without going anywhere.
  detail: >-
    Play never falls through to the scene below, so every path needs a `goto` or an `end`. Only a hub is excused,
    since its menu comes back.
  wrong: |
    scenes:
      gate:
        test:
          skill: athletics
          success: {end: home}
          failure: {text: You slide back down.}
    endings: {home: {title: Home}}
  right: |
    scenes:
      gate:
        test:
          skill: athletics
          success: {end: home}
          failure: {text: You take the long way., end: home}
    endings: {home: {title: Home}}

used-too-soon:
  severity: error
  summary: Text or an effect is written below a `roll` or an `ask`, and uses what that keeps with `into`.
  detail: >-
    A block runs its text, then its effects, then its step, whatever their order in the file. So this would get the
    value from before. `steps` runs blocks in the order written.
  wrong: |
    vars: {loot: {max: 12}}
    scenes:
      gate:
        roll: {dice: 2D6, into: loot}
        credits: loot * 10
        end: home
    endings: {home: {title: Home}}
  right: |
    vars: {loot: {max: 12}}
    scenes:
      gate:
        steps:
          - roll: {dice: 2D6, into: loot}
          - credits: loot * 10
        end: home
    endings: {home: {title: Home}}

illegal-sheet:
  severity: error
  summary: A character breaks a rule of the game.
  detail: The message names the rule.
  wrong: |
    rules: star_heist
    crew:
      jo: {name: Jo, skills: {rootin: 2, shootin: 2}, gear: {Lasso: [], Spyglass: []}, weapon: Six-shooter}
    scenes: {gate: {end: home}}
    endings: {home: {title: Home}}
  right: |
    rules: star_heist
    crew:
      jo: {name: Jo, skills: {rootin: 1, shootin: 1}, gear: {Lasso: [], Spyglass: []}, weapon: Six-shooter}
    scenes: {gate: {end: home}}
    endings: {home: {title: Home}}

soft-lock:
  severity: error
  summary: A player can get to where no ending can be reached.
  detail: >-
    The report comes with a game that does it. Give the place a way on that does not depend on luck, on who came
    along or on what was spent earlier.
  wrong: |
    scenes:
      gate:
        choices:
          climb:
            label: Climb over
            once: true
            test: {skill: athletics, success: {end: home}, failure: {}}
    endings: {home: {title: Home}}
  right: |
    scenes:
      gate:
        choices:
          climb:
            label: Climb over
            once: true
            test: {skill: athletics, success: {end: home}, failure: {}}
        otherwise: {text: You take the long way., end: home}
    endings: {home: {title: Home}}

endless-loop:
  severity: error
  summary: Play can go round for ever without the player making a choice.
  detail: Either nothing is asked, or no roll can leave.
  wrong: |
    scenes:
      gate:
        choices:
          enter: {label: Go in, goto: maze}
          leave: {label: Go home, end: home}
      maze: {text: Another turning., goto: maze}
    endings: {home: {title: Home}}
  right: |
    scenes:
      gate:
        choices:
          enter: {label: Go in, goto: maze}
          leave: {label: Go home, end: home}
      maze: {text: The turnings bring you back., goto: gate}
    endings: {home: {title: Home}}

unreachable-ending:
  severity: error
  summary: No crew, choices or dice lead to this ending.
  wrong: |
    scenes:
      gate:
        choices:
          leave: {label: Go home, end: home}
    endings: {home: {title: Home}, crowned: {title: Crowned}}
  right: |
    scenes:
      gate:
        choices:
          leave: {label: Go home, end: home}
          enter: {label: Claim the throne, end: crowned}
    endings: {home: {title: Home}, crowned: {title: Crowned}}

promise-broken:
  severity: error
  summary: The story does not keep one of its `promises`.
  detail: >-
    For `always` and `in_reach` the report comes with a game that breaks it. Change the story, or the promise.
  wrong: |
    vars: {sold: false}
    promises:
      never_doomed: {in_reach: [saved]}
    scenes:
      market:
        choices:
          sell: {label: Sell the cure, once: true, set: {sold: true}}
          cure: {label: Cure her, if: not sold, end: saved}
          leave: {label: Leave town, end: fled}
    endings: {saved: {title: Saved}, fled: {title: Fled}}
  right: |
    vars: {sold: false}
    promises:
      never_doomed: {in_reach: [saved], if: not sold}
    scenes:
      market:
        choices:
          sell: {label: Sell the cure, once: true, set: {sold: true}}
          cure: {label: Cure her, if: not sold, end: saved}
          leave: {label: Leave town, end: fled}
    endings: {saved: {title: Saved}, fled: {title: Fled}}

walkthrough-failed:
  severity: error
  summary: A walkthrough does not go as it is written.
  detail: >-
    `lantern test` reports it, with the step and what was on offer there. In the examples, the gate cannot be
    unlocked until a search has found its key.
  wrong: |
    steps: [unlock]
    ending: home
  right: |
    steps: [search, unlock]
    ending: home

bad-translation:
  severity: error
  summary: A file in `translations` is not a PO file that can be read, or one of its entries cannot be used.
  detail: >-
    The adventure still plays in its own language. A name in a translation that stands for nothing is an
    `unknown-name`, as it would be in the original. The examples are entries of a PO file.
  wrong: |
    msgctxt "endings.home.title"
    msgid "Home"
    msgstr "Enfin "chez soi""
  right: |
    msgctxt "endings.home.title"
    msgid "Home"
    msgstr "Enfin \"chez soi\""

lost-insertion:
  severity: warning
  summary: A translation leaves out a name or a value that its original inserts.
  detail: >-
    If you mean that, put `# lantern: allow-in-file lost-insertion` at the top of the file. The examples are entries of
    a PO file.
  wrong: |
    msgctxt "lantern"
    msgid "Gained: {item}."
    msgstr "Obtenu."
  right: |
    msgctxt "lantern"
    msgid "Gained: {item}."
    msgstr "Obtenu : {item}."

duplicate-id:
  severity: warning
  summary: Two adventures that are validated together have one id.
  detail: >-
    Each keeps its own saves, but `--from ID` cannot tell their crews apart. In the examples, another adventure has
    the id `gate`.
  wrong: |
    id: gate
    scenes: {gate: {end: home}}
    endings: {home: {title: Home}}
  right: |
    id: gate_again
    scenes: {gate: {end: home}}
    endings: {home: {title: Home}}

lost-text:
  severity: warning
  summary: Part of some text will not be shown, or `verse` will lose its line breaks.
  detail: >-
    A space followed by `#` starts a comment, and square brackets round the whole text make it a list. Put the text
    in quotes.
  wrong: |
    scenes:
      gate:
        text: Gate #3 is locked.
        end: home
    endings: {home: {title: Home}}
  right: |
    scenes:
      gate:
        text: "Gate #3 is locked."
        end: home
    endings: {home: {title: Home}}

key-in-text:
  severity: warning
  summary: A line of some text looks like a key.
  detail: Everything that is indented under a `|` is text, so the line is shown to the player and does nothing.
  wrong: |
    scenes:
      gate:
        text: |
          The guard takes his cut.
          credits: -5
        end: home
    endings: {home: {title: Home}}
  right: |
    scenes:
      gate:
        text: |
          The guard takes his cut.
        credits: -5
        end: home
    endings: {home: {title: Home}}

braces-in-text:
  severity: warning
  summary: Some braces hold no expression, are not closed, or are in a title, a name or a description.
  detail: They are shown to the player as they were typed. If that is what you want in text, double them.
  wrong: |
    scenes:
      gate: {text: "The sign says {no way in}.", end: home}
    endings: {home: {title: Home}}
  right: |
    scenes:
      gate: {text: "The sign says {{no way in}}.", end: home}
    endings: {home: {title: Home}}

flag-in-text:
  severity: warning
  summary: Text inserts something that is true or false.
  detail: The player reads "true" or "false". Give the words for each after a colon.
  wrong: |
    scenes:
      gate: {text: "You are {credits > 100}.", end: home}
    endings: {home: {title: Home}}
  right: |
    scenes:
      gate: {text: "You are {credits > 100: rich|poor}.", end: home}
    endings: {home: {title: Home}}

out-of-order:
  severity: warning
  summary: Part of a block runs before what is written above it, and one of them changes what the other uses.
  detail: >-
    A block runs its text, then `set`, `add` and its other effects, then its step, whatever their order in the file.
    Use `steps` to run them as written, or write them in the order that they run.
  wrong: |
    vars: {boost: {start: 1, max: 1}}
    scenes:
      gate:
        roll: {dice: 2D6 + boost, at_least: 7}
        set: {boost: 0}
        end: home
    endings: {home: {title: Home}}
  right: |
    vars: {boost: {start: 1, max: 1}}
    scenes:
      gate:
        steps:
          - roll: {dice: 2D6 + boost, at_least: 7}
          - set: {boost: 0}
        end: home
    endings: {home: {title: Home}}

old-value:
  severity: warning
  summary: A `set`, `add` or `tick` uses a variable that an earlier key of it changes.
  detail: All of its values are worked out before any is stored, so this gets the old one. A swap gets no warning.
  wrong: |
    vars: {full: {max: 20}, health: {max: 20, show: bar}}
    scenes:
      gate: {set: {full: 16, health: full}, end: home}
    endings: {home: {title: Home}}
  right: |
    vars: {full: {max: 20}, health: {max: 20, show: bar}}
    scenes:
      gate:
        steps:
          - set: {full: 16}
          - set: {health: full}
        end: home
    endings: {home: {title: Home}}

never-joins:
  severity: warning
  summary: A character has `joins_later`, and no `join` names them.
  wrong: |
    rules: none
    crew: {kit: {name: Kit, joins_later: true}}
    scenes: {gate: {end: home}}
    endings: {home: {title: Home}}
  right: |
    rules: none
    crew: {kit: {name: Kit, joins_later: true}}
    scenes: {gate: {join: [kit], end: home}}
    endings: {home: {title: Home}}

never-leaves:
  severity: warning
  summary: A `leave` can never work, because the story has only one character.
  detail: The last living member of the crew cannot leave. For a companion to come and go, the player needs a sheet too.
  wrong: |
    rules: none
    crew: {kit: {name: Kit}}
    scenes: {gate: {leave: [kit], end: home}}
    endings: {home: {title: Home}}
  right: |
    rules: none
    crew: {player: {name: You}, kit: {name: Kit}}
    scenes: {gate: {leave: [kit], end: home}}
    endings: {home: {title: Home}}

unused-anchor:
  severity: warning
  summary: A YAML anchor is never used.
  detail: If some text starts with `&`, its first word has been dropped.
  wrong: |
    scenes:
      gate:
        text: &c and so on, says the notice.
        end: home
    endings: {home: {title: Home}}
  right: |
    scenes:
      gate:
        text: "&c and so on, says the notice."
        end: home
    endings: {home: {title: Home}}

unused-variable:
  severity: warning
  summary: A variable is never read.
  detail: No condition tests it, no text shows it, and it is not passed on.
  wrong: |
    vars: {knocked: false}
    scenes:
      gate: {set: {knocked: true}, end: home}
    endings: {home: {title: Home}}
  right: |
    vars: {knocked: false}
    scenes:
      gate: {set: {knocked: true}, end: home}
    endings:
      home: {text: [{if: knocked, text: Your knuckles ache.}]}

unset-variable:
  severity: warning
  summary: A variable is read, but nothing ever changes it.
  detail: One that has `show` may stay as it starts.
  wrong: |
    vars: {knocked: false}
    scenes:
      gate: {end: home}
    endings:
      home: {text: [{if: knocked, text: Your knuckles ache.}]}
  right: |
    vars: {knocked: false}
    scenes:
      gate: {set: {knocked: true}, end: home}
    endings:
      home: {text: [{if: knocked, text: Your knuckles ache.}]}

ungiven-item:
  severity: warning
  summary: An item is never given.
  detail: The crew starts with none.
  wrong: |
    items: {key: {name: Iron key}}
    scenes: {gate: {end: home}}
    endings: {home: {title: Home}}
  right: |
    items: {key: {name: Iron key}}
    scenes: {gate: {give: [key], end: home}}
    endings: {home: {title: Home}}

unused-routine:
  severity: warning
  summary: A routine is never called.
  wrong: |
    routines: {bell: {text: A bell rings.}}
    scenes: {gate: {end: home}}
    endings: {home: {title: Home}}
  right: |
    routines: {bell: {text: A bell rings.}}
    scenes: {gate: {call: bell, end: home}}
    endings: {home: {title: Home}}

unused-choice:
  severity: warning
  summary: A shared choice is never offered.
  wrong: |
    shared_choices: {wait: {label: Wait a while}}
    scenes:
      gate:
        choices: {leave: {label: Go home, end: home}}
    endings: {home: {title: Home}}
  right: |
    shared_choices: {wait: {label: Wait a while}}
    scenes:
      gate:
        choices: {leave: {label: Go home, end: home}}
        offer: [wait]
    endings: {home: {title: Home}}

unused-deck:
  severity: warning
  summary: A deck is never drawn from.
  wrong: |
    decks:
      weather: {cards: {rain: {text: It rains.}, fog: {text: Fog comes down.}}}
    scenes: {gate: {end: home}}
    endings: {home: {title: Home}}
  right: |
    decks:
      weather: {cards: {rain: {text: It rains.}, fog: {text: Fog comes down.}}}
    scenes: {gate: {draw: weather, end: home}}
    endings: {home: {title: Home}}

unearned-achievement:
  severity: warning
  summary: No `achieve` names an achievement.
  wrong: |
    achievements: {early: {name: Early Bird, description: Be home by dawn.}}
    scenes: {gate: {end: home}}
    endings: {home: {title: Home}}
  right: |
    achievements: {early: {name: Early Bird, description: Be home by dawn.}}
    scenes: {gate: {achieve: [early], end: home}}
    endings: {home: {title: Home}}

idle-reset:
  severity: warning
  summary: A `reset` names a choice or card that is not `once`.
  wrong: |
    scenes:
      well:
        choices:
          drink: {label: Drink}
          wait: {label: Wait for it to fill, reset: [drink]}
          go: {label: Go home, end: home}
    endings: {home: {title: Home}}
  right: |
    scenes:
      well:
        choices:
          drink: {label: Drink, once: true}
          wait: {label: Wait for it to fill, reset: [drink]}
          go: {label: Go home, end: home}
    endings: {home: {title: Home}}

unused-condition:
  severity: warning
  summary: A named condition or number is never used.
  wrong: |
    conditions: {rich: credits > 1000}
    scenes: {gate: {end: home}}
    endings: {home: {title: Home}}
  right: |
    conditions: {rich: credits > 1000}
    scenes: {gate: {end: home}}
    endings:
      home: {text: [{if: rich, text: You take a cab.}]}

unused-foe:
  severity: warning
  summary: A foe is in no fight.
  wrong: |
    foes: {dog: {name: Guard dog, damage: 2D, hits: 1}}
    scenes: {gate: {end: home}}
    endings: {home: {title: Home}}
  right: |
    foes: {dog: {name: Guard dog, damage: 2D, hits: 1}}
    scenes:
      gate:
        fight: {foes: [dog], won: {}, lost: {}}
        end: home
    endings: {home: {title: Home}}

unpaired-characteristics:
  severity: warning
  summary: A Wanderer's Advantages and Disadvantages differ in number.
  detail: In Wanderstar each characteristic with Advantage is paid for by one with Disadvantage. The sheet plays as written.
  wrong: |
    crew:
      jo: {name: Jo, characteristics: {strength: advantage, dexterity: advantage}}
    scenes: {gate: {end: home}}
    endings: {home: {title: Home}}
  right: |
    crew:
      jo: {name: Jo, characteristics: {strength: advantage, education: disadvantage}}
    scenes: {gate: {end: home}}
    endings: {home: {title: Home}}

weak-armor:
  severity: warning
  summary: An item's armour is no better than bare skin.
  detail: In Wanderstar an item's `armor` is its holder's total, as on a sheet, and a body has 3 already.
  wrong: |
    items: {vest: {name: Flak vest, armor: 3}}
    scenes:
      gate: {give: [vest], end: home}
    endings: {home: {title: Home}}
  right: |
    items: {vest: {name: Flak vest, armor: 6}}
    scenes:
      gate: {give: [vest], end: home}
    endings: {home: {title: Home}}

unused-situation:
  severity: warning
  summary: Nothing responds to a situation.
  detail: No character, gear or item names it, so it changes no roll. It may be misspelt.
  wrong: |
    scenes:
      gate:
        test: {skill: recon, situation: [drak], success: {}, failure: {}}
        end: home
    endings: {home: {title: Home}}
  right: |
    scenes:
      gate:
        test: {skill: recon, situation: [dark], success: {}, failure: {}}
        end: home
    endings: {home: {title: Home}}

unreachable-scene:
  severity: warning
  summary: No crew, choices or dice lead to this scene.
  wrong: |
    scenes:
      gate: {end: home}
      yard: {end: home}
    endings: {home: {title: Home}}
  right: |
    scenes:
      gate: {goto: yard}
      yard: {end: home}
    endings: {home: {title: Home}}

never-available:
  severity: warning
  summary: A choice can never be picked.
  detail: Its `if` or `needs` does not hold at any time when its menu is shown.
  wrong: |
    items: {key: {name: Iron key}}
    scenes:
      gate:
        choices:
          unlock: {label: Unlock it, if: has.key, end: home}
          search: {label: Look under the mat, give: [key], end: home}
    endings: {home: {title: Home}}
  right: |
    items: {key: {name: Iron key}}
    scenes:
      gate:
        choices:
          unlock: {label: Unlock it, if: has.key, end: home}
          search: {label: Look under the mat, give: [key]}
    endings: {home: {title: Home}}

never-taken:
  severity: warning
  summary: A `take` can never take anything.
  detail: The item is given somewhere, but no crew has it when play comes here.
  wrong: |
    items: {ticket: {name: Ferry ticket}}
    scenes:
      quay: {take: [ticket], goto: ferry}
      ferry: {give: [ticket], end: home}
    endings: {home: {title: Home}}
  right: |
    items: {ticket: {name: Ferry ticket}}
    scenes:
      quay: {give: [ticket], goto: ferry}
      ferry: {take: [ticket], end: home}
    endings: {home: {title: Home}}

clock-never-fills:
  severity: warning
  summary: A clock can never be full, however the game is played.
  wrong: |
    clocks:
      alarm: {size: 3, when_full: {text: A bell rings.}}
    scenes: {gate: {tick: {alarm: 2}, end: home}}
    endings: {home: {title: Home}}
  right: |
    clocks:
      alarm: {size: 2, when_full: {text: A bell rings.}}
    scenes: {gate: {tick: {alarm: 2}, end: home}}
    endings: {home: {title: Home}}

may-be-absent:
  severity: warning
  summary: A `who` names only people who may not be there.
  detail: >-
    They may have stayed behind or died, and then a test fails without a roll. Guard it with a condition such as
    `crew.echo`.
  wrong: |
    scenes:
      gate:
        test: {skill: mechanical, who: echo, success: {}, failure: {}}
        end: home
    endings: {home: {title: Home}}
  right: |
    scenes:
      gate:
        branch:
          - if: crew.echo
            test: {skill: mechanical, who: echo, success: {}, failure: {}}
        end: home
    endings: {home: {title: Home}}

proof-unknown:
  severity: warning
  summary: The prover could not decide whether a player can get stuck, or whether a promise is kept.
  detail: >-
    The message says where the doubt is, what it hangs on and what would settle it. Usually every way on from one menu
    has a condition, and those depend on many variables at once, or on the crew's state, which the prover follows
    only in part.
  wrong: |
    open_crew: true
    scenes:
      yard:
        choices:
          sleep: {label: Sleep it off, recover: true}
          climb: {label: Climb the wall, if: not anyone.hurt, end: home}
    endings: {home: {title: Home}}
  right: |
    open_crew: true
    scenes:
      yard:
        choices:
          sleep: {label: Sleep it off, recover: true}
          climb: {label: Climb the wall, if: not anyone.hurt, end: home}
          knock: {label: Knock at the gate, end: home}
    endings: {home: {title: Home}}
