# A duel, arranged at Long Noon and fought at Armistice. The Code and the machine can each be studied, but not both.

vars:
  duel: {start: open, options: [open, carrying, won, drawn, lost, sorry, stood, killed]}
  duel_knows: {start: nothing, options: [nothing, code, machine]}

decks:
  work_noon:
    cards:
      duel_notice: {label: "A young gentleman wants somebody to fight a duel for him at Armistice (you get up to Cr4,800; dangerous)", if: days > short_days, once: true, goto: duel_offer}
  business_armistice:
    cards:
      duel_attend: {label: Get Florian up in time for the dawn, if: duel == 'carrying', goto: duel_dawn}

journal:
  duel_promise:
    kind: promise
    if: duel != 'open'
    text: Take Florian Pusillanimus Vetch to Armistice, and see him through his duel. Any dawn will do.
    kept: duel != 'carrying' and duel != 'killed'
    broken: duel == 'killed'

foes:
  duel_stripper:
    name: Mr Smith
    scale: vehicle
    nature: machine
    armor: 18
    hits: 4
    damage: 3D
    range: short
    traits: [slow]
    target: large
    weak_points: [sensors]
    says:
      attack: [{cycle: ['"On guard," says Mr Smith, from a grille, and the shears come out on their pole.', Mr Smith salutes with one blade and swings the other.]}]
      hurt: [{sequence: ['"A touch," Mr Smith concedes, spraying oil.', The top hat has slipped down over one lamp., '"I am perfectly well," says Mr Smith. "I am perfectly. I am."']}]
      down: Mr Smith kneels, a leg at a time, and offers you the handle of his shears.

scenes:
  duel_offer:
    title: A Second
    text:
      - |
        Under the Code, an affair of honour is settled at dawn. This has allowed the gentlemen of Long Noon to be extremely
        touchy for nine hundred years. Florian Pusillanimus Vetch, who is twenty, has seventeen duels pending, and thought
        nothing of calling Major Contumelius Bulstrode a bath bun.

        "And now he's found out that they have one at Armistice. *Every day*, apparently."

        Either party may send a friend. The Major's friend is a GANYMEDE hull-stripper, three metres tall, which has been
        put up for his club under the name of Smith. The company is lending it free, as an advertisement.

        "Mother will give Cr4,800 if I win, and Cr1,500 if I merely come back."
      - {if: crew.pepper, text: '"I''ve worked next to those," says Pepper. "Four tonnes. We used to find the gloves."'}
    steps:
      - choices:
          duel_read:
            label: Accept, and spend the day reading the Code
            text: It has 212 articles, and Mr Smith has been made to obey them all. By Article 90, a gentleman will always pick up a handkerchief.
            set: {duel_knows: code}
          duel_call:
            label: Accept, and spend the day calling on Mr Smith at his club
            text: He is in the library, with a newspaper tied to him. While Florian makes conversation you drop a spoon and look underneath. One red hose feeds all four legs.
            set: {duel_knows: machine}
          duel_decline: {label: Advise him to emigrate, text: '"Where to?" says Florian. "Is there somewhere else?"', goto: port}
      - text: Florian comes aboard with fourteen trunks and a will. He has left everything to a girl who once handed him a plate. The Major will wait at Armistice until you come.
        set: {duel: carrying}
        add: {days: -1}
    goto: port

  duel_dawn:
    title: Dawn
    text:
      - |
        Florian has never seen a night. He spends it sitting on the ramp in a blanket, asking whether it is meant to go on
        so long. You walk him out to an old rifle range, where the Major is waiting, and Mr Smith in a top hat.

        Then the east goes grey, and green, and a colour like the inside of a shell. A bird starts.

        "Oh," says Florian. "Oh, I see. That's why they have it now." He is shaking all over. "I say, I don't think one
        *can* send somebody else. Not to this. I think I'd better do it."
      - {if: crew.bram, text: '"I''ve seen that look on a lot of boys," Bram says. "It''s worth having. I never knew it stop anything."'}
    add: {days: -1}
    choices:
      duel_fight: {label: "Sit him on a trunk, and meet Mr Smith yourselves (you get Cr4,800 if you win; small arms will not do it)", goto: duel_field}
      duel_coach:
        label: Let him go, and tell him how to stand (you get Cr4,800 if he lives; he may not)
        test:
          task: Teach Florian in five minutes to survive one pass
          skill: [tactics, psychology, close_quarters]
          situation: [purpose]
          hindrance: duel_knows != 'code'
          hindrance_label: not having read the Code
          success:
            text: |
              "Side on," says {actor}, "and whatever happens, don't step back." The shears close. Florian is still there, and
              his left ear is in the grass.

              First blood ends it, and the Major, who is grey in the face, withdraws the whole affair. Florian asks if he
              might stay out a bit and see what the sun does next.
            credits: 4800
            set: {duel: stood, welcome_noon: true}
          failure:
            label: Florian is killed
            text: |
              He does everything that he was told, and then the bird starts again and he turns to see where it is.

              Mr Smith is built to cut hull plate, and has no smaller setting. The Major keeps saying that he only meant to
              frighten him. It takes you until full daylight to get the fourteen trunks off the ship.
            set: {duel: killed}
            note: You let Florian Vetch fight his own duel, and he was killed.
      duel_apologise:
        label: March him over to apologise (you get Cr1,500)
        text: He states in a clear voice that the Major is not a bun of any kind. GANYMEDE's photographer gets him with the machine behind. He thanks you politely, and goes home by the mail boat with the blind down.
        credits: 1500
        set: {duel: sorry}
        add: {with_ganymede: 1}
      duel_pear:
        label: Send the Major the night pear, with Florian's compliments (you get Cr3,000)
        if: has.pears_one
        take: [pears_one]
        text: He eats it behind the butts, with his back to everyone, and returns to say that he may have misheard. Florian's mother, by relay, calls that a draw.
        credits: 3000
        set: {duel: drawn}
    goto: job_done

  duel_field:
    fight:
      foes: [duel_stripper]
      range: short
      cover: solid
      objective: Bring Mr Smith down with his own manners and weight. After round 4 it is no longer dawn, and the duel is drawn.
      actions:
        duel_handkerchief:
          label: Drop a handkerchief, and stamp on his neck when he stoops
          once: true
          test:
            skill: [psychology, deceive, bureaucracy]
            who: actor
            free_edge: duel_knows == 'code'
            free_edge_label: Article 90
            success: {text: '"Allow me," says Mr Smith. It is a very long way down for him.', foes_hit: {duel_stripper: 1}, foes_delayed: [duel_stripper]}
            failure: {text: He returns it on the point of the shears without bending.}
        duel_hose:
          label: Duck underneath and tear at his hoses
          test:
            skill: [mechanical, close_quarters, athletics]
            who: actor
            situation: [improvised]
            free_edge: duel_knows == 'machine'
            free_edge_label: knowing which hose
            success: {text: Something hot runs down your sleeve., foes_hit: {duel_stripper: 1}}
            failure: {text: A foot comes down where your hand was.}
        duel_paces:
          label: Demand ten paces, in the direction of an old dugout
          once: true
          test:
            skill: [survival, recon, tactics]
            who: actor
            situation: [hazardous_route]
            success: {text: He counts them aloud. At eight the roof gives way., foes_hit: {duel_stripper: 2}}
            failure: {text: His paces are longer than you allowed for. He steps clean over it.}
      events:
        duel_daylight:
          round: 5
          text: The sun clears the butts. "Morning," says the umpire, shutting his watch, and Mr Smith stops in mid-stroke. It is a draw. Florian's mother, by relay, thinks that worth Cr3,000.
          credits: 3000
          set: {duel: drawn}
          goto: job_done
      won:
        text: |
          GANYMEDE has brought six buyers and a photographer. The buyers leave. The Major is obliged to sign a paper
          admitting that he is a bath bun.

          "I would have, you know," Florian says, and you tell him that you know. There is a lodge on his mother's land that
          he wants you to think of as yours.
        credits: 4800
        set: {duel: won, welcome_noon: true}
        tick: {ganymede: -1}
        add: {with_ganymede: -1}
      fled: {label: Florian is disgraced, call: duel_beaten}
      lost: {label: Florian is disgraced, call: duel_beaten}
    goto: job_done

routines:
  duel_beaten:
    text: Mr Smith raises his hat. GANYMEDE takes orders for six more of him before breakfast. Florian has come back, so his mother pays for that.
    credits: 1500
    set: {duel: lost}
    tick: {ganymede: 1}
