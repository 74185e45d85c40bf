# A tank in a beet field. Heavy scale: the fight is broken off before anyone can be left on foot under its gun.

vars:
  beet: {start: open, options: [open, lifted, failed, ward, stove]}
  beet_knows: false

items:
  beet_friend: {name: Old Faithful's password, description: "A tin box that tells the automatic weapons at Armistice that you are a friend."}

vehicles:
  beet_duchess: {name: Duchess, profile: tank, crash: 3D, weapon: {name: Main gun, damage: 8D, range: medium, traits: [destructive]}}

foes:
  beet_tank:
    name: Old Faithful
    vehicle: tank
    hits: 5
    armor: 24
    damage: 10D
    traits: [destructive]
    weak_points: [sensors]
    says:
      attack: [{cycle: ['"Keep off," says the loudspeaker, in a boy''s voice. "Keep off, please."', The turret stops turning. You can see a little way down the barrel., The field jumps. Beet comes down on the hatch like boots.]}]
      hurt: [{cycle: [Six years of moss slides off it in one piece., Something is burning inside it. It keeps between you and the house.]}]
      down: It backs a few yards towards the farm, and stops.

decks:
  work_armistice:
    cards:
      beet_notice: {label: "A farmer wants a crewless tank stopped before her beet rots (you get Cr4,200, one day; it shoots, and could kill you)", once: true, goto: beet_offer}

scenes:
  beet_offer:
    title: Old Faithful
    text:
      - |
        It comes round every nineteen minutes. The cups begin to walk along the dresser, the kitchen goes dark, and sixty
        tonnes of Upland armour pass the window with a bush growing out of the top.

        "It turned up the last night of the war," says Mrs Probert. "It's never minded me. But it won't have anybody else
        on the land, and my back's gone, and there's thirty acres to lift before the frost. I hired a man last week."

        You passed his tractor on the way in, and later the rest of it.

        "Corporal Teixeira will lend a tank, if you bring it back. Don't go out there on foot. It gives one warning."
    choices:
      beet_watch:
        label: Lie up in the hayloft first, and study it
        cost: {days: 1}
        text: |
          It wears a ring round the farm, with the gun always outwards. It is blind for a few seconds at the pond. At dusk it
          stops by the back gate, where there is no military reason to stop, and Mrs Probert goes out in her
          apron and stands with it.

          You ask. "Alun was a driver," she says. "He'd have been hit some time before. He set it for home, and he set it to
          keep people off, and I think that was all he had time for. I can't get the hatch up."
        set: {beet_knows: true}
      beet_today: {label: Start today}
      beet_decline: {label: Tell her that it is a job for an army, text: '"I''ve two," she says. "I''ve asked."', goto: port}
    goto: beet_gate

  beet_gate:
    text:
      - Corporal "Sump" Teixeira has brought the Duchess up the lane, and is showing you which pedal. She will stand two hits, he thinks. If she brews up, get into the ditch and stay there.
      - {if: crew.bram, text: '"I''ve been next to these," says Bram. "I''ve never been let in." He wipes his feet.'}
      - {if: crew.tull, text: Tull has worked out your chances on the back of his hand. He puts the hand in his pocket and asks where he should sit.}
    add: {days: -1}
    choices:
      beet_duel: {label: "Take the Duchess into the field (you will want a gunner and a driver)", goto: beet_fight}
      beet_walk:
        label: Walk out behind Mrs Probert at dusk, and get the hatch up (its machine gun can maim)
        if: beet_knows
        test:
          task: Keep in her shadow as far as the hatch
          skill: [sneaking, survival, mechanical]
          situation: [patience, dark]
          success:
            text: |
              "These are friends of mine," she tells it. The gun comes down until it touches {actor}'s chest, and rests there,
              cold through the cloth, for as long as it takes to undo four bolts by feel. The switch is just inside.
            goto: beet_hatch
          failure:
            label: It fires
            text: She stumbles on a furrow, and for a moment it can see {actor} plainly. "Keep off, please," it says.
            hazard: {damage: 5D}
            goto: beet_failed
      beet_lift:
        label: Leave it be, and lift what beet you can between its rounds (you get Cr1,800)
        cost: {days: 1}
        text: You dig for twelve minutes and lie in a drain for seven, from dark to dark, with Mrs Probert banging a saucepan at the bedroom window when she sees it turn. You get in about a third.
        set: {beet: lifted}
        credits: 1800
        goto: job_done

  beet_fight:
    fight:
      foes: [beet_tank]
      vehicle: beet_duchess
      range: medium
      cover: none
      objective: Stop Old Faithful. The Duchess can stand two hits, and the third will wreck her. Do not get out, for its gun kills anyone on foot.
      actions:
        beet_pond:
          label: Catch it at the pond, where it is blind
          once: true
          if: beet_knows
          text: It goes down the bank with its gun in the air. The Duchess takes it in the side at a good trot.
          foes_hit: {beet_tank: 2}
        beet_clamp:
          label: Lead it over the old silage pit
          once: true
          test:
            skill: [driving, survival, tactics]
            who: actor
            situation: [hazardous_route]
            success: {text: The boards go. It stands on its nose in six-year-old silage and has to think., foes_hit: {beet_tank: 1}, foes_delayed: [beet_tank]}
            failure: {text: It knows this farm better than you do.}
        beet_hail:
          label: Get on the loudhailer, and tell it that the war is over
          once: true
          test:
            skill: [psychology, communications, command]
            who: actor
            success: {text: 'The gun lifts a little. "Say again?" it says. "Say again?"', foes_delayed: [beet_tank]}
            failure: {text: It turns towards the noise.}
      events:
        beet_warning: {round: 1, text: '"This is private land," says a loudspeaker. It is a recording of somebody young and out of breath. "Please go round."'}
        beet_brewed:
          round: 2
          if: vehicle.beet_duchess.wrecked
          text: You go out through the floor with your sleeves alight, and into the ditch. It stands over you for a while. Then it is time for its round.
          goto: beet_failed
      won: {goto: beet_hatch}
      lost: {label: Bale out into the ditch, text: You lie in the ditch until it has gone by twice., goto: beet_failed}
      fled: {label: Give up the field, text: It follows you as far as the boundary stone., goto: beet_failed}

  beet_failed:
    text: Mrs Probert has hot water ready, and tears up a sheet. She gives you Cr500 for your trouble. The cups begin to walk along the dresser.
    set: {beet: failed}
    credits: 500
    goto: job_done

  beet_hatch:
    text:
      - if: not beet_knows
        text: It was not crewless. He is in the driver's seat, with a belt pulled tight round what was his thigh, and the name on his overalls is PROBERT. His mother has come across the field behind you with a clean sheet, already ironed. "That's my Alun," she says. "You wouldn't have fired, if I'd said."
      - if: beet_knows
        text: He is in the driver's seat, with a belt pulled tight round what was his thigh. He weighs about as much as a coat. She has had the sheet ironed for six years.
      - {if: crew.edda, text: '"It would have been like falling asleep," Edda tells her. It would not, and Edda has turned the belt to the underside.'}
      - |
        Afterwards she pays you from the flour bin. You may have the box that told the other machines he was a friend.
        As for the rest, the reactor is good for a century, and would heat every farm in the valley that Umbral has cut
        off. But the matron of the field hospital has walked out to ask for it. She has sixty boys of Alun's age under
        canvas, and a budget. Mrs Probert does not feel able to decide.
    credits: 4200
    give: [beet_friend]
    choices:
      beet_stove:
        label: "Run pipes from it to the farms (Umbral will be grateful, and its clock goes back)"
        text: The neighbours come up the lane with spades, stopping at the boundary stone from habit. Umbral strikes a losing valley off its books, and is grateful.
        set: {beet: stove, welcome_armistice: true}
        tick: {umbral: -1}
        add: {with_umbral: 1}
      beet_ward:
        label: Drive it to the field hospital (you get Cr1,300 more)
        text: They cut a hole in the end of the chest ward and back it in. The neighbours watch it go by from their cold doorways, and take off their hats. Nineteen minutes later Mrs Probert puts out a hand to steady the cups.
        set: {beet: ward}
        credits: 1300
    goto: job_done
