# Offcut. A detective wants a name, and any of three will do. It holds Offcut's lead.

vars:
  unbolt: {start: open, options: [open, named, framed, blank, bought]}
  unbolt_seen: false

conditions:
  unbolt_fee: if(with_ganymede <= -2, 2400, 3200)

decks:
  work_offcut:
    cards:
      unbolt_notice:
        label: "The company detective wants to know who is selling parts off the lost ships (you get {money(unbolt_fee)}, a day; the fence has friends)"
        once: true
        weight: 2
        goto: unbolt_offer

journal:
  unbolt_gap:
    kind: evidence
    name: The gap in GANYMEDE's chart
    if: lead_offcut
    text: Parts off the lost ships reach Offcut, unbolted with care and freshly greased. GANYMEDE has searched every square of the Shallows but one, and you have its number.

routines:
  unbolt_keep_the_square:
    set: {lead_offcut: true}
    add: {leads: 1}
    note: You found the one square that GANYMEDE has never searched.

scenes:
  unbolt_offer:
    title: Unbolted
    text:
      - |
        Plumb has an office in a lifeboat and a collar with no meter on it. She uses whole sentences, to show that she
        can. She rolls a fuel valve across the desk.

        "Off the *Honest Penny*, lost six years. Everything in this yard has a burnt edge. Find me the burnt edge."

        There is none. The bolts have been drawn and put back in their own holes, so as not to get lost. The grease
        is still yellow. It cannot be more than a month old.

        "A fence called Ounce has had thirty like it. He won't talk to me; I broke his jaw. I want a name by
        second shift. I'm paid by the name."
      - {if: with_ganymede <= -2, text: '"The company would like you drowned," she adds, "so nobody will think that you are working for it. You will be paid accordingly."'}
      - {if: has_the_position, text: "You could tell her where the *Honest Penny* is. What you would like to know is how GANYMEDE has missed it."}
      - {if: crew.echo, text: 'Echo works the valve with her eyes shut. "Somebody was sorry to part with this," she says.'}
    choices:
      unbolt_lean:
        label: Go and lean on Ounce
        add: {days: -1}
        text: Ounce trades from a confessional, out of a pilgrim ship. His teeth are wired together. He writes on a slate, and has NO on it ready.
        test:
          skill: [command, psychology, negotiate]
          situation: [leverage, read_people]
          free_edge: anyone.boon.lost_age_physician
          free_edge_label: a doctor who can reset that jaw
          success: {text: "{actor} mentions how soon Plumb could be back, and how much better things might go. He wipes the slate. CHART ROOM, he writes. NIGHTS. BE NICE."}
          failure:
            label: You must buy it from Shim, who will watch where you go
            text: He underlines NO. Outside, Shim is cleaning his nails. "Chart room," he says. "Nights. Three hundred." He walks behind you all the way.
            credits: -300
            set: {unbolt_seen: true}
      unbolt_tail:
        label: Lie out on the hull above his lock, and follow whoever calls
        add: {days: -1}
        text: Six hours, clipped to a dead aerial. Then a small suit comes out of Ounce's with an empty sack, and goes off along the underside of the chain, showing no lamp.
        test:
          skill: [sneaking, recon, athletics]
          situation: [dark, patience]
          success: {text: "{actor} follows by the shiver in the links. It ends at the back door of GANYMEDE's own chart room."}
          failure:
            label: You miss a jump, and are seen
            text: "{actor} misjudges a gap and meets a tanker, edge on. You pick up the trail at GANYMEDE's own chart room. Two hulls back, somebody thin puts away a telescope."
            set: {unbolt_seen: true}
            hazard: {damage: 2D, max: 1}
      unbolt_decline: {label: Roll it back, text: She writes something down. It is about the length of your ship's name., goto: port}
    goto: unbolt_chart

  unbolt_chart:
    title: The Chart Room
    text:
      - |
        The Shallows cover one wall, ruled in squares. GANYMEDE may not look for ships that are paid up, so its tugs
        go out to test their instruments, and wherever they have tested them there is a black pin. The wall looks like fur.

        The night clerk is called Speck. She sees the valve, and moves to stand in front of something. She is
        not big enough. Behind her shoulder is one bare square. {has_the_position: You could have found it blindfold.}

        "I do the rota. Six years back I put that one off. Tug had a bad bearing. Next month, a crate. No name. So I
        put it off again." Her meter ticks. "I don't know what's there. I was found, myself. Me and Mum, three weeks
        adrift. We were so glad. I've twelve years still to pay for it."
      - {if: crew.tull, text: '"Seventy-two postponements," Tull says, "and every one for a different reason. She never once used illness."'}
      - {if: unbolt_seen, text: There is an ear-shaped patch of damp on the outside of the door.}
    choices:
      unbolt_copy:
        label: Copy down the number of the square
        text: She watches the pencil. "If it's me," she says, "walk slow. I've some figures to spoil."
        call: unbolt_keep_the_square
        goto: unbolt_tube
      unbolt_bury:
        label: "Take her savings, and tell Plumb nothing (you get Cr4,000{not has_the_position: , but never read the number, and lose the lead})"
        text: "It is in a pencil case, and would have bought back five of her years. {has_the_position: She thinks that she has bought something, and you let her.|You keep your eyes on the floor as far as the door.} Plumb hears you out, and takes back her valve."
        credits: 4000
        set: {unbolt: bought}
        goto: job_done

  unbolt_tube:
    text: |
      The way back is a boarding tube, sixty metres long and as straight as a barrel. At the far end stand Ounce's two
      nephews, in vests cut from hull plate. One has a rivet gun. The other holds up a slate, on which their uncle has
      written THE VALVE, AND 500 FOR MY NERVES.
    steps:
      - choices:
          unbolt_stand:
            label: Go down the tube at them (you get Cr500 from Plumb if you bring them in)
            fight:
              foes: [unbolt_riveter, unbolt_nephew]
              objective: Get past the nephews. There is nothing to hide behind, so it is down to guns and armour.
              range: short
              cover: none
              actions:
                unbolt_kink:
                  label: Slip a mooring, and put a kink in the tube
                  once: true
                  test:
                    skill: [mechanical, athletics, tactics]
                    who: actor
                    success: {text: The far end cracks like a whip with the nephews in it., foes_hit: {unbolt_riveter: 1}, foes_delayed: [unbolt_nephew]}
                    failure: {text: It is your own end that sags.}
              won: {text: Plumb has them weighed and pays for the pair., credits: 500}
              fled: {text: You go round by the outside of the chain., hazard: {damage: 2D, max: 1}}
              lost: {text: They take the money. Neither of them knows what a valve looks like., credits: -500}
          unbolt_pay_off: {label: Give them the money and a valve out of your own ship's spares, cost: 500, text: They write you a receipt on the slate and then rub it out.}
    goto: unbolt_name

  unbolt_name:
    title: Second Shift
    text:
      - |
        Plumb has the form in the machine, and everything typed but one line. Whoever goes on it goes into the fuel
        tanks, with a scraper, for seven years.

        Through the port you can see Shim on the quay, selling somebody to somebody. He put six in the tanks last
        quarter. He has a locker with a bad hasp, and you still have the valve.
      - {if: crew.pepper, text: '"He got me a month in the dark," says Pepper. "Over a biscuit. I''ll hold the locker open."'}
      - {if: crew.bram, text: '"He didn''t do this one," says Bram. He seems sorry to have to bring it up.'}
    choices:
      unbolt_name_pin:
        label: "Name Speck, who gets seven years (you get {money(unbolt_fee)}, and GANYMEDE's thanks)"
        text: Three keys. They take her at her desk. She asks to finish the rota first, and they are stupid enough to let her.
        credits: unbolt_fee
        set: {unbolt: named}
        tick: {ganymede: 1}
        steps:
          - add: {with_ganymede: 1}
      unbolt_name_shim:
        label: "Plant the valve, and name Shim (you get {money(unbolt_fee)} if it sticks)"
        test:
          skill: [sneaking, deceive, mechanical]
          hindrance: unbolt_seen
          hindrance_label: he has been watching you
          success:
            text: |
              They find it in his other boots. He goes down the quay backwards between two guards, offering them
              names, yours among them, and then his own by mistake. The gangs stand and watch. Somebody laughs out
              loud, at full price.
            credits: unbolt_fee
            set: {unbolt: framed}
          failure:
            label: He names Speck
            text: The locker is empty but for a note, saying *Too slow*. He is in Plumb's office when you get back, in your chair, and Speck's name is on the line. Plumb gives you Cr800 for flushing her out.
            credits: 800
            set: {unbolt: named}
            tick: {ganymede: 1}
      unbolt_name_dead:
        label: "Name a cutter who was killed last week (you get {money(unbolt_fee / 2)}, since the dead are half rate)"
        text: |
          "It generally is," says Plumb, and types it.

          On your ramp that night there is a cutter's collar, with a pin through the works of the meter. It would
          let a person breathe here for nothing, for as long as they liked.
        credits: unbolt_fee / 2
        set: {unbolt: blank, welcome_offcut: true}
        tick: {ganymede: -1}
    goto: job_done

foes:
  unbolt_riveter:
    name: Nephew with a rivet gun
    damage: 3D
    armor: 5
    hits: 2
    range: short
    morale: yields
    says:
      attack: [{cycle: [A red-hot rivet comes down the tube., '"Sorry," he says, at full price.']}]
      captured: He puts up his hands, which is cheaper than saying it.
  unbolt_nephew:
    name: Nephew with a slate
    damage: 2D
    range: engaged
    morale: flees
    says:
      attack: He uses the edge.
      fled: He remembers what running costs, and walks away.
