# Offcut to Armistice. The dirty way needs no roll, and the price of it comes afterwards.

vars:
  cricket: {start: open, options: [open, carrying, done, dead, told, turned]}
  cricket_studied: false

decks:
  work_offcut:
    cards:
      cricket_notice:
        label: GANYMEDE wants a very small parcel left aboard a ship at Armistice, one jump away (you get Cr6,500, no risk)
        if: with_ganymede > -2 and days > short_days
        once: true
        goto: cricket_offer
  business_armistice:
    cards:
      cricket_call: {label: "Call on the Mustn't Grumble, with GANYMEDE's parcel", if: cricket == 'carrying', goto: cricket_supper}

journal:
  cricket_promise:
    kind: promise
    if: cricket != 'open'
    text: Leave GANYMEDE's cricket aboard the Mustn't Grumble, at Armistice, for Cr5,500 more.
    kept: cricket == 'done' or cricket == 'dead'
    broken: cricket == 'told' or cricket == 'turned'

scenes:
  cricket_offer:
    title: A Clean Wreck
    text:
      - if: offcut_has_sool
        text: They call him Sundries here. Sool Vantongue has a desk in a meat locker, and has inked his cuffs where they fray. "A period of consolidation," he says. There is a meter on his collar, and he cannot stop himself finishing sentences.
      - if: offcut_has_sool and adrift != 'unmet'
        text: Neither of you brings up the lay-by. He has had a heater put under the desk.
      - if: not offcut_has_sool
        text: Mitten has a desk in a meat locker, and appears on the company's books as a refrigerator. He has the softest voice in the yard.
      - |
        He opens a matchbox. "A cricket. Put it behind any panel. Six hours on, the ship is told that her pile is
        melting. Bells, lamps, a smell of burning. Everybody takes to the boat. And a tug happens by, and finds her empty.

        "The *Mustn't Grumble*, at Armistice. She'd have failed in a year anyhow. No one gets so much as a blister.
        A thousand now, and fifty-five hundred from the tug."
      - {if: crew.ace, text: '"That''s most of an instalment," says Ace. "For a *matchbox*. I want somebody to tell me what''s wrong with it, and I want them to do it badly."'}
    choices:
      cricket_pocket:
        label: Pocket it (you get Cr1,000)
        text: When you get back to the ship, somebody has chalked a small eye beside the lock.
        credits: 1000
        set: {cricket: carrying}
      cricket_study:
        label: Pocket it, and pay a yard electrician to show you its tricks (you get Cr600)
        text: She has it apart on a saucer. It will stick to anything, she says, and chirps if you whistle, so that it can be found again. When you get back to the ship, somebody has chalked a small eye beside the lock.
        credits: 600
        set: {cricket: carrying, cricket_studied: true}
      cricket_decline: {label: Shut the matchbox, text: '"Quite right," he says, and looks past you at whoever is next.'}
    goto: port

  cricket_supper:
    title: The Mustn't Grumble
    text:
      - |
        You had a story ready. Mrs Loame does not wait for it: you are off a ship, so you will want feeding. There
        are five at the table, and a tray goes aft for somebody. She apologises for the bench. It has a cash box
        under it, chained on, with the Slate's whole strike fund inside.

        So that is what is worth Cr6,500. Across the field the tug *Prompt Settlement* has her engines warm. At the
        foot of the ramp a man is marking out a pitch for quoits, with a great deal of chalk.

        Mrs Loame goes to see to the pudding. The panel by your knee has one screw.
      - {if: with_slate <= -2, text: 'She knows what the Slate calls you. "I don''t hold with it at table," she says, and gives you the crust.'}
      - {if: crew.tull, text: "Tull has been asked what brings you here. He has filled his mouth with dumpling, and means to keep it full."}
    add: {days: -1}
    choices:
      cricket_plant:
        label: Put it behind the panel (you get Cr5,500 when the tug has her)
        text: It takes four seconds. You have two helpings.
        goto: cricket_bells
      cricket_confess:
        label: Put the matchbox on the table, and say what it is (you get Cr1,500 from the Slate, and GANYMEDE will hear)
        text: She looks at it, and then at what you have eaten. Then she unlocks the box and counts out the reward, and has you sign. The quoits man rubs out the eye with his sleeve.
        credits: 1500
        set: {cricket: told}
        add: {with_slate: 2, with_ganymede: -1}
        tick: {slate: 1}
        goto: job_done
      cricket_cross:
        label: Report to the tug that it is done, and leave it behind one of her panels (you get Cr5,000 if you take her, and GANYMEDE will not forgive it)
        test:
          task: Plant the cricket aboard the tug
          skill: [sneaking, deceive, electronics]
          free_edge: cricket_studied
          free_edge_label: knowing its tricks
          hindrance: not offcut_has_sool
          hindrance_label: her master has seen every trick
          success:
            text: |
              Both ships lift at midnight. At two you watch the salvage men go out of their own lock in their
              underwear. You put a line on the *Prompt Settlement*, and read them the bylaw.

              GANYMEDE buys her back before breakfast, on condition that it never happened. It is chalked on every hull in
              the Shallows within the week.
            credits: 5000
            set: {cricket: turned}
            add: {with_slate: 2, with_ganymede: -3}
            tick: {ganymede: -1}
          failure:
            label: You are caught aboard her
            text: The master has had all his panels welded shut, for this reason. His mate is standing behind {actor} with a line gun, and a deckhand has shut the lock.
            goto: cricket_brawl
        goto: job_done

  cricket_brawl:
    fight:
      foes: [cricket_mate, cricket_hand]
      objective: Get off the tug with the matchbox, which is evidence.
      range: short
      cover: light
      actions:
        cricket_set_off:
          label: Stamp on the cricket, and set it off now
          once: true
          test:
            skill: [electronics, mechanical, athletics]
            who: actor
            free_edge: cricket_studied
            free_edge_label: knowing its tricks
            success: {text: Every lamp turns red. They know quite well what it is. The deckhand goes for the boat anyway., foes_flee: [cricket_hand], foes_delayed: [cricket_mate]}
            failure: {text: It is very well made.}
      won:
        text: You carry what is left of it across the field. Mrs Loame counts out the Slate's reward, and lifts within the hour, by another lane.
        credits: 1500
      fled: {text: "You go down the ramp head first, in full view of the Loames, who lift within the hour."}
      lost:
        label: They take back the advance
        text: The mate explains it with a shackle. They put you off in full view of the Loames, who lift within the hour.
        credits: -1000
    set: {cricket: told}
    add: {with_slate: 1, with_ganymede: -2}
    goto: job_done

  cricket_bells:
    title: Six Hours On
    text:
      - |
        You follow her up, to be paid. It goes as he said. Every port of the *Mustn't Grumble* turns red, and the boat
        drops out of her and runs. On the open channel Mrs Loame is counting heads. She gets to five. She had
        thought that her husband had him, and he had thought that she did.

        Aft, one port is still yellow. An old man is sitting up in bed with a tray, doing a puzzle. He is stone deaf.

        "She's not empty," says the master of the tug, on the private channel. "That boat'll be back in ten minutes. You can
        fetch him off, or I can open her from here. There's another thousand if you were looking the other way."
      - {if: crew.edda, text: '"Not a blister," says Edda. She is already getting into her suit.'}
    choices:
      cricket_fetch:
        label: Carry him off his own ship (you get Cr5,500, and the Loames lose her)
        text: He has a bare foot against the bulkhead. "There's nothing wrong with her," he keeps shouting, as you bag him. "*Feel*." The tug has her before you are through the lock.
        credits: 5500
        set: {cricket: done}
        add: {with_ganymede: 1}
        tick: {ganymede: 1, slate: -1}
        test:
          task: Find the cricket and pocket it as you go, so that the Slate can prove nothing
          skill: [recon, sneaking, electronics]
          free_edge: cricket_studied
          free_edge_label: knowing its tricks
          success: {text: "Mrs Loame kisses you for saving him. The quoits man has his doubts, and nothing to hang them on."}
          failure: {label: The Slate will know, text: "The old man has seen {actor} go straight to the right panel. He tells the boat, at the top of his voice.", add: {with_slate: -3}}
      cricket_look_away:
        label: Look the other way (you get Cr6,500, and he dies)
        text: |
          It is a small hole. When you look back, there is a cloud of little coloured pieces by the after port,
          mostly sky.

          The money is in your account before the boat has turned round. At your next berth the chalk eye is there ahead of you.
        credits: 6500
        set: {cricket: dead}
        add: {with_ganymede: 2, with_slate: -2}
        tick: {ganymede: 1, slate: -1}
        note: You looked the other way while GANYMEDE emptied the Mustn't Grumble.
      cricket_recant:
        label: Get on the open channel, and tell everyone what you did (no pay, and GANYMEDE will not forget it)
        text: With the whole port listening, the tug remembers an appointment. The boat goes home. After a time Mrs Loame comes on the comm, to say that you left a scarf, and she has put it out of the lock.
        set: {cricket: told}
        add: {with_ganymede: -2}
        tick: {slate: 1}
    goto: job_done

foes:
  cricket_mate:
    name: The tug's mate
    damage: 3D
    hits: 2
    range: short
    morale: yields
    says:
      attack: [{cycle: [The line gun goes off like a door slamming., '"Abandon ship," he suggests.']}]
      captured: He points out that he is only on a day rate.
  cricket_hand:
    name: Deckhand with a shackle
    damage: 2D
    range: engaged
    morale: flees
    says:
      attack: He swings it by the pin.
      fled: He goes up a ladder, and pulls it up after him.
