# A fuse to be drawn by the card, and then carried to Long Noon. A wrong step can be caught with a roll.

vars:
  fuse: {start: open, options: [open, carrying, burst, sworn, paid, sold]}
  fuse_wedge: false

decks:
  work_armistice:
    cards:
      fuse_notice:
        label: "Commissioner Sandoval-Pugh will hear about the shell from Offcut (you get Cr5,200; a day's very dangerous work, then Long Noon)"
        if: sent_to_armistice
        once: true
        weight: 4
        goto: fuse_offer
  business_noon:
    cards:
      fuse_deliver: {label: Take the fuse to the Guarantors of the ceasefire, if: fuse == 'carrying', goto: fuse_hotel}

journal:
  fuse_errand:
    kind: promise
    if: fuse != 'open' and fuse != 'burst'
    text: Take the fuse to the Guarantors, at Long Noon.
    kept: fuse == 'sworn' or fuse == 'paid'
    broken: fuse == 'sold'

routines:
  fuse_slip:
    text: Something inside lets go. Through the inspection hole you see the striker start to move.
    test:
      task: Get something in front of the striker
      skill: [explosives, mechanical, survival]
      situation: [improvised, first_aid]
      free_edge: fuse_wedge
      free_edge_label: the sergeant's mirror
      success: {text: "{actor} puts a little finger in the hole. The striker goes through the nail and stops. You wedge it with a match, undo what you did, and do what the card said.", hazard: {damage: 2D, ap: 13, max: 1}}
      failure: {label: The shell goes off, text: It has a delay of four seconds. You are on the stairs., hazard: {damage: 4D, who: all}, goto: fuse_burst}

scenes:
  fuse_offer:
    title: Any Other Business
    text:
      - |
        Commissioner Sandoval-Pugh hears you out. "Made since the ceasefire," she says. "Yes. So is the one in my cellar."

        It was found an hour ago, under the room where both delegations are sitting. It is ticking. If it goes off, each
        army will think that the other did it; if she clears the room, or sends for either side's sappers, the same.

        "Cr2,400 for the fuse, whole, and Cr2,800 more when you put it before the Guarantors at Long Noon. Our own man left this.
        Learn it. You won't have a hand free."
      - verse: |
          **No. 4 FUSE, TO DRAW**
          1. Stop the clock. Red band: turn the brass screw. Yellow band: freeze it.
          2. Take off the collar. Odd lot numbers turn left, even turn right.
          3. If it ticks again, that is the spring running down. Hands off until it stops.
          *In pencil: On new stock they have swapped the colours. The rest holds. Butterfingers Lewandowski, Sgt.*
    choices:
      fuse_go_down: {label: Go down with what is in your pockets, add: {days: -1}, goto: fuse_cellar}
      fuse_buy_mirror:
        label: Buy the late sergeant's mirror from the porter first, to see the striker by
        cost: 300
        text: It is on a bent wire, and was found in a tree.
        set: {fuse_wedge: true}
        add: {days: -1}
        goto: fuse_cellar
      fuse_decline: {label: Leave the building, text: '"Walk, please," she says. "They can see the drive." You hear later that she did it herself, with a butter knife, and that nothing of the fuse was left to show.', goto: port}

  fuse_cellar:
    title: The Cellar
    text:
      - |
        It is standing among the Commission's jam, as tall as a child. The paint is so fresh that a moth has stuck to it.
        There is a red band round the nose, and under that, LOT 3718. You have a screwdriver, a strap wrench and
        a fire bottle cold enough to take the skin off.

        Overhead, chairs scrape. The Commissioner has begun reading the minutes of the last meeting, slowly.
      - {if: crew.echo, text: 'Echo lays her cheek against it. "Ten minutes of spring," she says. "It''s beautifully made. I''d like to hit whoever did it."'}
      - {if: crew.bram and crew.size > 1, text: Bram suggests that it only needs one. Nobody goes. He holds the lamp.}
    steps:
      - choices:
          fuse_screw: {label: Turn the brass screw, hide_odds: true, call: fuse_slip}
          fuse_freeze: {label: Freeze it with the fire bottle, text: "Frost grows over the nose. The ticks come further apart, and you find that you are breathing with them, and then that you are not breathing."}
      - text: The clock has stopped. You fit the wrench round the collar. Sweat runs down inside your sleeve and drips off your elbow. Upstairs somebody has proposed an amendment.
        choices:
          fuse_left: {label: Turn the collar to the left, hide_odds: true, call: fuse_slip}
          fuse_right: {label: Turn the collar to the right, text: "It sticks, and sticks, and then turns as sweetly as the lid of a jar."}
      - text: |
          The collar comes away. The fuse stands up out of the shell, bare, with a ring on top just the size for a finger.

          It begins to tick, very fast, and getting faster.
        choices:
          fuse_snatch: {label: "Pull it out, now", hide_odds: true, call: fuse_slip}
          fuse_refreeze: {label: Give it the rest of the fire bottle, hide_odds: true, call: fuse_slip}
          fuse_wait: {label: Sit on your hands, text: It rises to a whirr. You read the label on a pot of damson jam. You will be able to recite it when you are eighty.}
      - text: |
          It stops. The fuse lifts out, and is the size of an egg. On the underside, where it was never meant to be seen again, is a
          stores number beginning GS. You have seen those on every crate at Offcut.

          "GANYMEDE bought the scrap rights to the next battle," the Commissioner says that evening. "We thought it was a joke." She
          pays you, and has trouble with the clasp of her bag. "Long Noon. Don't let anybody buy you lunch."
        set: {fuse: carrying}
        credits: 2400
    goto: port

  fuse_burst:
    text: |
      You are dug out in time to hear the Upland guns begin, and the Littoral's answer. They have had six years to get the range.

      It lasts twenty minutes. Then the Commissioner walks out between the lines with a tablecloth, and one arm hanging, and
      stands there until it is embarrassing. Four hundred and twelve are dead. There is no fuse to show anyone, and GANYMEDE's
      lorries are already at the gate.
    set: {fuse: burst}
    tick: {ganymede: 1}
    goto: job_done

  fuse_hotel:
    title: The Guarantors
    text:
      - |
        The Guarantors sit in a hotel, for the cooking. In the lobby a young man from GANYMEDE moves his hat off the chair beside him.

        "Five thousand," he says. "Do think. They'll stand in that mud until they die of old age, thirty thousand of them.
        One bad week, somebody wins, and the rest go home. We've costed it, and it's fewer." He seems to have lost sleep
        over it. "Or go in,
        by all means. They'll want it on oath, and we shall have to remember your names."
      - {if: with_ganymede <= -2, text: '"We do remember them already," he adds. "This would go a long way."'}
      - {if: crew.tull, text: '"It is fewer," Tull whispers. "I make it fewer too. Please don''t."'}
    choices:
      fuse_swear:
        label: Go in, and swear to where you found it (you get Cr2,800, and GANYMEDE will not forgive it)
        text: The fuse goes from hand to hand along a table of old men. One of them, who was a gunner, asks how you got it out, and then asks for a chair to be brought for you. GANYMEDE's licence at Armistice is void by dinner.
        set: {fuse: sworn, welcome_armistice: true}
        credits: 2800
        tick: {ganymede: -2}
        add: {with_ganymede: -2}
      fuse_porter:
        label: Leave it with the porter, and no name (you get Cr1,800)
        text: Without a witness it is only a fuse. The Guarantors write GANYMEDE a stiff letter, and put a guard on the Commission's cellar. The young man lifts his hat to you.
        set: {fuse: paid}
        credits: 1800
      fuse_sell:
        label: Put it in his hat (you get Cr5,000, and there will be a war)
        text: '"Not before the spring," he says. "The ground''s too soft." He asks whether you have anybody there, and offers to let you know the week.'
        set: {fuse: sold}
        credits: 5000
        tick: {ganymede: 1}
        add: {with_ganymede: 2}
        note: You sold GANYMEDE the fuse, and the peace at Armistice with it.
    goto: job_done
