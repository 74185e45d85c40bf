# Something on Deck Twelve: a Vehicle-scale foe, fought on foot or outwitted.

vars:
  twelve: {start: open, options: [open, stopped, recalled, shut, through]}
  twelve_ticketed: false
  twelve_borrowed: false
  twelve_took_noll: false

conditions:
  twelve_watched: plots != 'open'
  twelve_sool: lantern_dead and sool_fate == 'partner'
  twelve_fee: if(lantern_dead, 4400, 3800)

decks:
  work_lantern:
    cards:
      twelve:
        label: "{lantern_dead: GANYMEDE's site agent|Holt} wants a ship-breaking machine stopped on Deck Twelve (you get {money(twelve_fee)}, 1 day, and it has killed)"
        once: true
        goto: twelve_hatch

foes:
  twelve_breaker:
    name: The breaker
    scale: vehicle
    nature: machine
    armor: 22
    damage: 3D
    hits: 4
    range: close
    traits: [slow]
    weak_points: [sensors, treads]
    says:
      attack:
        - cycle:
            - '"Sorting," says the voice. The small shears come out from under the large.'
            - '"Please remove any rings."'
            - The red line goes round your wrist, and then round the other, to compare.
      hurt:
        - sequence:
            - '"That will be added."'
            - It picks up the piece of itself, and looks for the right row.
            - The voice has slowed, and you can hear that the girl who recorded it had a cold.
      down: '"Lot," it says. "Lot. Lot." The printer goes on until the roll is finished.'

scenes:
  twelve_hatch:
    title: Deck Twelve
    text:
      - if: not lantern_dead
        text: |
          Holt lays a paper ticket on the table. It came up an air shaft. *Lot 3,106. Dog, one, assorted.*

          "{lantern_saved: GANYMEDE left a second breaker.|Somebody put a salvage machine aboard last winter, to be
          ready for when we died.}
          It has been in the sealed decks ever since, working down a list. I sent Noll Harker to look, four days ago. At its
          present rate it reaches the wall of the infants' school tonight."
      - if: lantern_dead
        text: |
          {twelve_sool: The site agent is Sool Vantongue. He has come down in the world, and {adrift == 'saved': is
          still wearing your blanket|bought a coat}.|The site agent has locked his hut from the inside.}

          "One of our breakers has stopped taking amendments. It is working from last year's list, on which there is nobody
          alive here. It has had two of the night shift, and a squatter called Harker went in after the copper. Tonight it
          gets to the laundry flats, and I'm told there would be an inquiry."
      - if: crew.pepper
        text: Pepper has stopped chewing. "It's a Tidy," she says. "They eat off a cable. Don't run, and don't tell it your name."
      - if: lantern_dead and with_ganymede <= -2
        text: He has orders not to employ you, and has put you down as a hire of tools.
    goto: twelve_rows

  twelve_rows:
    add: {days: -1}
    text:
      - |
        It has been very neat. Deck Twelve was a street, and now it is a floor, with the street laid out on it in rows.
        You pass all the hinges. You pass the keys of a piano, in order of wear. Further on the rows are of smaller
        things, and some are wet, and you have gone by a good many teeth before you know it.

        Noll Harker is standing on a pallet with a ticket stuck to his forehead. He speaks without moving his lips.

        "I'm *awaiting collection*. It can't see you if you're ticketed. I got off once." He shows you his hand, and then,
        with his eyes, which row the fingers are in. "It reads the list out, nights, right to the end. The last lot's itself."
      - if: crew.echo
        text: Echo has her palm on the deck. "Six legs," she says. "It has just stopped to listen to me."
      - if: twelve_watched
        text: Mr Lovibond murmurs in your ear. He has it on the hull radar, and will tell you when it turns.
    choices:
      twelve_take_ticket:
        label: Borrow his ticket (if it comes to a fight, he will be the first thing that it sees)
        text: It comes away with a small kissing sound. "You'll be quick," says Noll. His knees have begun to go.
        set: {twelve_ticketed: true, twelve_borrowed: true}
        goto: twelve_machine
      twelve_find_ticket:
        label: Creep along the rows, and find a ticket of about your own weight
        test:
          skill: [sneaking, recon]
          situation: [dark]
          free_edge: twelve_watched
          free_edge_label: Mr Lovibond's radar
          success:
            text: "{actor} comes back as *Mangle, one, some rust*{crew.size > 1: , with bedsteads for the rest of you}."
            set: {twelve_ticketed: true}
            goto: twelve_machine
          failure:
            label: It finds you first
            text: '{actor} is peeling one off a boiler when the boiler stands up. "Discrepancy," it says.'
            goto: twelve_fight
      twelve_walk_on: {label: Go on as you are, goto: twelve_machine}

  twelve_machine:
    text: |
      It is at the end wall, with its back to you, as big as a bus. A fat cable runs from under its tail into the dark,
      past a stack of doors that reaches the roof. It is ruling a red line round the place that it means to cut. You can
      hear somebody on the other side, moving chairs.

      "Lot 3,340," it says, in a young woman's voice. "Partition, one. Contents, various."
    choices:
      twelve_outwit:
        label: Walk up to its keypad, and mark every lot but the last as collected
        test:
          skill: [system_ops, bureaucracy, electronics, research]
          free_edge: twelve_ticketed
          free_edge_label: your ticket
          hindrance: not twelve_ticketed
          hindrance_label: it can see you
          success:
            text: |
              There are nine hundred lots, and each has to be confirmed. {actor} stands between its legs, pressing the key.

              "Lot 4,251," it says at last. "Breaker, one." There is a pause. It begins with the hind legs, and lays them
              side by side. It is still reading out the parts when there is only the arm left, and the voice, and then the arm
              feels about for the voice.
            goto: twelve_list
          failure:
            label: It notices
            text: At the sixtieth lot the lens comes down on its stalk, and looks at {actor} upside down. "Discrepancy," it says.
            goto: twelve_fight
      twelve_attack: {label: Go for it while its back is turned (guns will only blind or lame it), goto: twelve_fight}
      twelve_recall:
        label: "Ring the number on its side, and sign GANYMEDE's form saying that it has hurt nobody (you get {money(twelve_fee / 2)})"
        text: |
          They answer at once. You read out the form, standing among the teeth, and they send six notes down the line. The
          breaker folds its arms and goes to sleep.

          Noll asks what he is to say about his fingers. According to the form, he arrived like that.
        credits: twelve_fee / 2
        add: {with_ganymede: 1}
        tick: {ganymede: 1}
        set: {twelve: recalled}
        goto: job_done

  twelve_fight:
    text:
      - if: twelve_borrowed
        text: It goes straight past you, down the rows, to where something has no ticket. Noll stays on the pallet, as he was told. It is about a minute before it comes back.
    set: {twelve_took_noll: twelve_borrowed}
    fight:
      foes: [twelve_breaker]
      objective: Wreck it before round 5, when it goes through the wall. Guns can only blind or lame it, which makes the rest easier.
      range: close
      cover: solid
      actions:
        twelve_doors:
          label: Bring the stack of doors down on it
          once: true
          test:
            skill: [athletics, explosives, tactics]
            who: actor
            success: {text: "Three hundred front doors come down, with their knockers going.", foes_hit: {twelve_breaker: 1}, foes_delayed: [twelve_breaker]}
            failure: {text: They fall beside it. It stops to count them., foes_delayed: [twelve_breaker]}
        twelve_cable:
          label: Drag its cable into the way of its own shears
          if: fight.round >= 2
          test:
            skill: [engineering, mechanical, athletics, survival]
            who: actor
            free_edge: twelve_watched or foe.twelve_breaker.blinded or foe.twelve_breaker.immobile
            free_edge_label: you know where it will step
            success: {text: "It bites. For an instant you see the whole deck, every row, in blue.", foes_hit: {twelve_breaker: 2}}
            failure: {text: "It lifts the cable out of {actor}'s hands, and coils it."}
        twelve_label:
          label: Slap a ticket marked SCRAP on one of its legs
          if: twelve_ticketed
          once: true
          text: It reads the ticket, and takes the leg off at the hip.
          foes_hit: {twelve_breaker: 1}
      events:
        twelve_wall:
          round: 5
          text: '"Running late," it says, and turns its back on you. The wall comes out in one piece. You go through after it, shouting, and get most of them into the stairwell.'
          goto: twelve_too_late
      won: {goto: twelve_list}
      fled:
        label: Give up the deck
        text: "You run. {not twelve_took_noll: Noll does not call after you, because it would hear.} Upstairs there is just time to clear the rooms behind the wall, and weld them shut with the rest."
        set: {twelve: shut}
        goto: job_done
      lost:
        label: Stand still and be ticketed
        text: It weighs you, and stands you on a pallet. You are facing the wall, and see all of it.
        goto: twelve_too_late

  twelve_too_late:
    text: It goes on for sixty metres, until its cable pulls out of the socket. You are paid a third, for those who got away, and help to gather up the rows.
    credits: twelve_fee / 3
    set: {twelve: through}
    goto: job_done

  twelve_list:
    text:
      - "{twelve_took_noll: Noll is in a number of different rows. You bring what you can find, and a thousand of your fee goes to his sister.|Noll has to be lifted down, and stays the same shape.}"
      - In the wreck of the machine is its list. It is on GANYMEDE's paper, and is dated a month before the ring's heat began to fail.
      - if: crew.edda and not twelve_took_noll
        text: Edda has brought the fingers. She thinks that two are worth trying.
      - |
        It would make a fine stink. But somebody had to go from door to door, counting the beds, and the last page says who: nine people of
        the ring, paid in blankets. One is the infants' teacher. She has come round from behind the wall to thank you, and
        has seen what you are holding. {twelve_sool: Sool, who is on it too, counts out your fee.}
    credits: twelve_fee - if(twelve_took_noll, 1000, 0)
    set: {twelve: stopped}
    choices:
      twelve_give_list:
        label: Send it to the underwriters, names and all (you get Cr1,100, and it will hurt GANYMEDE)
        text: They will not take it with a page missing. GANYMEDE loses its cover for a quarter, and the list is read out on the dock. By evening the infants have been fetched home, one at a time, and she is stacking the chairs.
        credits: 1100
        add: {with_ganymede: -1}
        tick: {ganymede: -1}
      twelve_burn_list:
        label: Give it to the teacher (the nine will not forget it, and GANYMEDE gets away with it)
        text: "She had a class of twenty and six blankets, she says, and puts it in the stove. That night a key is left on your ramp, with a flat number on the label{lantern_betrayed: , and no message|, and nine sets of initials}."
        set: {welcome_lantern: true}
    goto: job_done
