# A writ taken at Tollgate and served at Offcut.

vars:
  repo: {start: open, options: [open, carrying, taken, swapped, caught, torn, beaten]}
  repo_read_file: false

decks:
  work_tollgate:
    cards:
      repo_notice: {label: "Carrow wants a family's ship seized at Offcut, one jump away (you get Cr4,800{debt > 4800: , off your debt}; expect a fight)", if: days > short_days, once: true, goto: repo_offer}
  business_offcut:
    cards:
      repo_serve: {label: Serve Carrow's writ on the Small Mercy, if: repo == 'carrying', goto: repo_picket}

journal:
  repo_writ:
    kind: promise
    if: repo != 'open'
    text: Go to Offcut, and bring Carrow's agent the registry plate of the Small Mercy.
    kept: repo == 'taken' or repo == 'swapped'
    broken: repo == 'caught' or repo == 'torn' or repo == 'beaten'

foes:
  repo_steward:
    name: Steward Noakes
    damage: 3D
    hits: 2
    range: engaged
    morale: yields
    says:
      attack: [{cycle: ['"Through the chair!" says Noakes, swinging it.', '"Out of order!"']}]
      hurt: '"Let that be minuted," says Noakes thickly.'
      down: Noakes unfolds the chair, and is helped into it.
      captured: '"Under protest," says Noakes.'
  repo_picket:
    name: Picket with a bolt gun
    damage: 2D
    range: short
    morale: flees
    says:
      attack: [{cycle: ['"Scab!"', '"What do you owe? Go on, what do you owe?"']}]
      fled: [{sequence: [He has remembered that he is on earlies., His friend goes to see where he has got to.]}]

routines:
  # Set `payment` first. Carrow pays cash only to those who owe it less.
  repo_fee:
    branch:
      - {if: debt > payment, call: pay_carrow}
      - {credits: payment}

scenes:
  repo_offer:
    title: Recoveries
    text:
      - |
        "We like to use debtors," says Mr Gedge of Recoveries. "They know where people hide things."

        The *Small Mercy* is lying at Offcut, three instalments behind: Ann Rudd, master, and three children. The
        Slate, which is the debtors' union, has put a picket on her. The last man he sent is eating through a straw.

        "You needn't move her. There's a brass plate over the pilot's seat, with four screws. Whoever has the plate
        has the ship. Give it to our agent there{debt > 4800: , and it counts towards your next instalment}." He slides across
        a writ and a screwdriver. "Sign for the screwdriver."
      - {if: crew.bram, text: '"How old are the children?" says Bram. Mr Gedge looks. They are down as *three*.'}
    choices:
      repo_sign: {label: Sign for the screwdriver, text: It has a number on it. There is no hurry; she is not going anywhere., set: {repo: carrying}, goto: port}
      repo_read:
        label: Sign, and tip his junior for ten minutes with the file
        cost: 150
        text: |
          She is a Dunlin-class lighter, and the Offcut yards have scrapped dozens. The agent there has never been
          seen to leave his stove. And pinned at the back is an unsigned note, in pencil, giving the hours at which the picket
          changes.
        set: {repo: carrying, repo_read_file: true}
        goto: port
      repo_decline: {label: Push the screwdriver back, text: He has you sign to say that you did not take it., goto: port}

  repo_picket:
    title: The Small Mercy
    text:
      - |
        She has 31,450 chalked on her side in figures a yard high, and under that WE STAND WITH THE RUDDS. There is
        a brazier at the foot of the ramp. A big man with a steward's armband gets up from a steel chair, and folds
        it, and keeps hold of it.

        "Noakes," he says. "That's a Carrow screwdriver."
      - {if: with_slate <= -2, text: '"And I know who you are," he says. "You were item four."'}
      - {if: crew.pepper, text: '"Ninety tonnes, and sixty of it''s rust," says Pepper. "I wouldn''t get hit with a chair for that."'}
    add: {days: -1}
    choices:
      repo_rush: {label: Go through the picket, goto: repo_fight}
      repo_creep:
        label: Come back at night, and get in by the waste chute
        test:
          skill: [sneaking, mechanical, athletics]
          situation: [dark, tunnels]
          free_edge: repo_read_file
          free_edge_label: the pencilled note
          success: {text: "{actor} comes up through the galley floor, smelling of three children.", goto: repo_cabin}
          failure: {label: The picket hears you, text: The chute comes away from the ship and rolls as far as the brazier., goto: repo_fight}
      repo_subscribe:
        label: Give to the hardship fund, and ask to visit as a fellow debtor
        needs: with_slate > -2
        why: The Slate will not touch your money.
        cost: 1200
        text: Noakes puts it to a vote. The pickets have not been paid for a month, and it is carried that the screwdriver is a personal effect.
        goto: repo_cabin
      repo_burn:
        label: "Put the writ in the brazier (you get Cr600 from a hat, and the Slate will love you)"
        text: They cheer, and send a hat round for you. At a porthole a woman is watching the paper burn. She puts her forehead against the glass.
        set: {repo: torn}
        add: {with_slate: 2}
        tick: {slate: 1}
        credits: 600
        goto: job_done

  repo_fight:
    fight:
      foes: [repo_steward, repo_picket, repo_picket]
      objective: Get up the ramp. These are debtors like you, and will give way if they start to lose.
      range: close
      cover: light
      actions:
        repo_kick_brazier:
          label: Kick the brazier at the pickets
          once: true
          test:
            skill: [athletics, close_quarters, survival]
            who: actor
            success: {text: Their banner catches. It took somebody's mother a month to sew., foes_flee: [repo_picket]}
            failure: {text: It is bolted down.}
        repo_point_of_order:
          label: Ask Noakes whether this fight was ever put to a vote
          once: true
          if: foe.repo_steward.standing
          test:
            skill: [bureaucracy, command, psychology]
            who: actor
            success: {text: '"It wasn''t, you know," says a voice. Noakes lowers the chair and gets out the rule book.', foes_yield: [repo_steward]}
            failure: {text: '"Standing orders," says Noakes.'}
      won: {add: {with_slate: -1}, goto: repo_cabin}
      lost:
        label: They let you go
        text: They chalk SCAB on your back and wheel you home on a barrow. Noakes keeps the screwdriver, for which Carrow bills you.
        credits: -60
      fled:
        label: Give up the writ
        text: Bolts rattle after you down the slip. By morning the picket has trebled.
    goto: repo_beaten

  repo_beaten:
    set: {repo: beaten}
    add: {with_slate: -1}
    tick: {slate: 1}
    goto: job_done

  repo_cabin:
    text:
      - |
        Ann Rudd is in the pilot's seat with her coat on. Three of the screws are already out, in a saucer.

        "I sent the bank the picket's hours myself," she says, very low. "Take her and it's over. There's a job in the laundry,
        with a room. But the Slate's made a *cause* of us. They bring soup. I can't get past them to give up."

        The fourth screw has been welded. Ann's mother, who is seventy-four, stands in the hatch with the torch still in her hand.
        "I've kept her flying since I was twelve," she says. "There's a dead one just like her on Slip Six. Put our plate on
        that, and let them tow it."
      - {if: crew.echo, text: 'Echo runs a thumb over the weld. "That''s lovely work," she says unhappily.'}
    choices:
      repo_take:
        label: "Cut the plate off and hand it in (you get Cr4,800{debt > 4800: , off your debt}, and the Slate will hear of it)"
        text: The old woman has to be held, and it is her daughter who does it. A GANYMEDE tug has the ship away by noon. The agent weighs the plate, and wires Tollgate.
        set: {repo: taken, payment: 4800}
        add: {with_slate: -1, with_ganymede: 1}
        tick: {slate: -1}
        call: repo_fee
        goto: job_done
      repo_swap:
        label: "Pass off the hulk as the Small Mercy (you get Cr3,200{debt > 3200: , off your debt}, since she will be valued as scrap)"
        test:
          skill: [mechanical, deceive, chemistry]
          situation: [improvised, repair]
          free_edge: repo_read_file or crew.pepper
          free_edge_label: knowing the yard
          success:
            text: |
              {actor} ages four new screws in vinegar, and hangs some washing in the wreck. The agent inspects her
              from his doorway. That night a lighter with no name lifts off, rather well, and Ann Rudd watches it
              from the laundry steps with a small boy in each hand.
            set: {repo: swapped, payment: 3200}
            add: {with_slate: 1}
            call: repo_fee
          failure:
            label: Carrow takes the real ship
            text: The agent would have passed her, but as he lifts his stamp the stern falls off. He allows you Cr1,000 for the plate, and sends for six men to fetch what it belongs to.
            set: {repo: caught, payment: 1000}
            call: repo_fee
        goto: job_done
