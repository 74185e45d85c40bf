# A farce, begun at Tollgate and finished at Long Noon. What goes on the form decides what works before the Registrar.

vars:
  strake: {start: open, options: [open, carrying, alive, dead, sold]}
  strake_story: {start: drunk, options: [drunk, sulking]}
  strake_lifelike: false
  strake_due: {min: -20, max: 72}

decks:
  work_tollgate:
    cards:
      strake_notice: {label: "A lady wants her husband, a quiet man, taken to Long Noon (you get Cr4,400, best within 12 days)", if: days > long_days, once: true, goto: strake_offer}
  business_noon:
    cards:
      strake_deliver: {label: Take Mr Strake to his appointment, if: strake == 'carrying', goto: strake_steps}

journal:
  strake_passage:
    kind: promise
    if: strake != 'open'
    text: "Take Mr Strake to the Registrar at Long Noon. His form describes him as {strake_story == 'drunk': drunk|not speaking to his wife}. {strake == 'carrying' and days >= strake_due: He will keep for {days - strake_due} more {days - strake_due: day|days}.}"
    kept: strake == 'alive' or strake == 'dead'
    broken: strake == 'sold'
  strake_errand:
    kind: promise
    if: sent_to_noon and not visited.lunch_offer
    text: Mrs Strake has recommended you to her friends. Look among the notices at Long Noon.

routines:
  strake_passes:
    text: |
      The Registrar stamps the will. "Oh dear," says Mrs Strake, before the ink is dry. "I believe he's gone."

      She had meant only to say it. You stand about in the corridor for a quarter of an hour, until she has finished
      and found her gloves. Then she pays you. "I shall tell all my friends that you can be discreet. Look at the
      notices here; they have such a lot to be discreet about."
    set: {strake: alive, sent_to_noon: true}
    add: {with_umbral: -1}
    credits: 4400
  strake_fails:
    text: |
      Mr Strake's hat comes off. He follows it, quite slowly, under the desk.

      "I shall have to put *absent*," says the Registrar. So Umbral has the money. Mrs Strake pays you with a
      brooch, which fetches Cr2,000. "You never once giggled," she says. "I shall recommend you to everyone here.
      Do look at the notices."
    set: {strake: dead, sent_to_noon: true}
    tick: {umbral: -1}
    credits: 2000

scenes:
  strake_offer:
    title: The Late Mr Strake
    text:
      - |
        Mr Osbert Strake is sitting in the best room of the Station Hotel with a rug over his knees.

        "Since breakfast," says Mrs Lavinia Strake. "It's so like him. He once had a fever and left everything to
        Umbral, to heat the poor. There's a new will, leaving it to me, but it's no good until he has acknowledged
        it before the Registrar at Long Noon. We had an appointment next week. He need only nod."

        She moves the rug an inch. "Nobody is dead until a doctor says so. I am simply asking you not to meet one."
      - {if: crew.edda, text: '"I am a doctor," says Edda. "Then you had better look out of the window," says Mrs Strake.'}
    steps:
      - choices:
          strake_preserve:
            label: Take him on, and see to his complexion yourselves
            test:
              skill: [biology, chemistry, survival]
              situation: [medicine]
              success: {text: "{actor} sends down for gin and a bicycle pump. By evening he looks better than his passport.", set: {strake_lifelike: true}}
              failure: {label: He will look his age, text: "{actor} gets the colour even. It is not a colour that people are."}
          strake_wire:
            label: Take him on, and fit him with a bellows and a wire
            test:
              skill: [mechanical, engineering, electronics]
              situation: [improvised]
              success: {text: "{actor} gets him breathing twelve to the minute, with a sigh on the quarter hour.", set: {strake_lifelike: true}}
              failure: {label: He will tick, text: "It works, but he ticks."}
          strake_undertaker:
            label: Take him on, and send for an undertaker who can keep his mouth shut
            cost: 700
            text: Mr Mould has done several directors, two of whom are still serving.
            set: {strake_lifelike: true}
          strake_decline: {label: Offer your condolences and leave, text: '"Whatever for?" says Mrs Strake, loudly, towards the door.', goto: port}
      - add: {days: -1}
    goto: strake_gate

  strake_gate:
    text:
      - |
        You wheel him down to the field in a bath chair. At the gate a Mr Binns asks whether he packed his own
        luggage, waits, and takes out a form.

        "Passenger Failing to Answer. It goes ahead of you to Long Noon, so it wants to be right. I've two boxes."
    steps:
      - choices:
          strake_say_drunk:
            label: He is drunk
            text: '"At his age," says Mr Binns, with respect. He ticks it.'
            set: {strake_story: drunk}
          strake_say_sulking:
            label: He is not speaking to his wife, and will do nothing that she asks
            text: Mr Binns glances at Mrs Strake, and presses the dead man's shoulder. He ticks it.
            set: {strake_story: sulking}
          strake_ask_pym:
            label: Say that he is drunk, and have Mr Hebden swear that he heard him singing
            if: box == 'supper' or box == 'lied'
            text: Mr Hebden has never been known to make a false entry. He supplies the name of the song, and a dab of his own boot polish for the eyebrows.
            set: {strake_story: drunk, strake_lifelike: true}
      - text: He goes in the cold locker, where he should keep for twelve days. Mrs Strake has a chair put by the locker door, and at night you can hear her telling him things.
        set: {strake: carrying, strake_due: days - 12}
    goto: port

  strake_steps:
    title: Mr Strake Attends
    text:
      - if: days < strake_due
        text: You are late, and it is very warm at Long Noon. Mrs Strake has bought all the lilies in the port and packed them round him.
      - |
        On the Registry steps a Colonel Fanshawe seizes Mr Strake's hand and talks for twenty minutes about drains.
        "Best chat we've ever had," he tells you. "He's mellowed."

        A tired young woman from Umbral has been watching a fly walk across Mr Strake's eye. She draws you aside.
        "That money would heat the bottom of Hush for a winter. I can go to Cr2,200, if you'd just ask aloud for a doctor."
      - {if: with_umbral <= -2, text: '"I have been told not to speak to you," she adds. "That is how much we need it."'}
      - {if: crew.echo, text: '"I know people at the bottom of places," says Echo. "She''s not exaggerating."'}
      - {if: crew.tull, text: '"If anyone asks me how he is," says Tull, "I shall tell them. I thought you should know." He is sent to buy stamps.'}
    choices:
      strake_go_in: {label: "Brush off the fly and wheel him in (you get Cr4,400 if he passes)", goto: strake_registrar}
      strake_call_doctor:
        label: Ask aloud for a doctor (you get Cr2,200; Umbral eases off, and Mrs Strake has nothing)
        text: There are five on the steps. Mrs Strake takes the handles of the chair from you, and will not let any of them push it.
        set: {strake: sold}
        add: {with_umbral: 2}
        tick: {umbral: -1}
        credits: 2200
        goto: job_done

  strake_registrar:
    text: |
      The Registrar reads Mr Binns's form right through, and lays it beside the will. He is old, and he prides himself
      on noticing when a thing does not tally.

      "Osbert Strake, do you acknowledge this as your act and deed?"

      Everyone waits. You have a hand on the back of the chair.
    steps:
      - choices:
          strake_lurch:
            label: Kick the brake, so that he lurches forward and embraces the Registrar
            test:
              skill: [piloting, athletics, close_quarters, biology]
              free_edge: strake_story == 'drunk'
              free_edge_label: it tallies with the form
              hindrance: not strake_lifelike or days < strake_due
              hindrance_label: the state of him
              success: {text: '"Yes, yes," says the Registrar, from underneath. "I''m fond of you too. I shall take that as assent."', call: strake_passes}
              failure: {label: He is found out, call: strake_fails}
          strake_forbid:
            label: Have Mrs Strake forbid him to nod, and then pull his collar
            test:
              skill: [sneaking, psychology, tactics, deceive]
              free_edge: strake_story == 'sulking'
              free_edge_label: it tallies with the form
              hindrance: not strake_lifelike or days < strake_due
              hindrance_label: the state of him
              success: {text: '"Osbert, don''t you *dare*," she says. His chin drops like a trap. "Good for you, sir," murmurs the Registrar.', call: strake_passes}
              failure: {label: He is found out, call: strake_fails}
          strake_tip_usher:
            label: Have the usher call it a nod
            cost: 1500
            text: '"Nodded, sir," says the usher. "While you were blinking."'
            call: strake_passes
          strake_pear:
            label: Lay the night pear on the Registrar's blotter
            if: has.pears_one
            take: [pears_one]
            text: He does not take his eyes off it. "I distinctly saw him nod," he says.
            call: strake_passes
    goto: job_done
