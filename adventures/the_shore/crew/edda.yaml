# Edda: a picture without sound at Long Noon, a witness at Candlemas, and the sound at Hush.

vars:
  bus: {start: open, options: [open, invited, seen, told, heard, kept, unheard]}
  bus_signed: false
  # She has faced what the old world was like.
  bus_ready: false

items:
  bus_spool:
    name: The Number 6
    description: Twenty silent minutes of a bus. An edge on Psychology, and when there is waiting to be done.
    edge: [psychology, patience]

journal:
  bus_promise:
    kind: promise
    if: crew.edda and bus != 'open'
    text:
      - if: bus == 'invited'
        text: Sennar Brightwell has something of Edda's at Long Noon.
      - if: bus == 'seen'
        text: Take Edda to Candlemas, to ask Griet Hoekstra what her mother said on the bus.
      - if: bus == 'told'
        text: "Take Edda's spool to the tuners at Hush, who may be able to hear it. {tale_early: They take no such work for another {tale_wait} {tale_wait: day|days}.}"
      - if: bus_over
        text: Edda has gone as far as she means to on the Number 6.
    kept: bus_over

conditions:
  bus_over: bus == 'heard' or bus == 'kept' or bus == 'unheard'

decks:
  lanes:
    cards:
      bus_invitation:
        once: true
        weight: 3
        if: crew.edda and bus == 'open'
        text: |
          The relay buoy has a message for Edda, sent at the most expensive rate, with all the little words left in.

          *My dear, I have bought something at a sale and I believe that you are in it. Do come to Long Noon and look. I am also
          not at all well. Sennar Brightwell.*

          It will not photograph, so he has had a detail painted: a pole, a strap and part of a seat, covered in a pattern of orange and brown squares. Edda
          looks at it for the rest of the watch. "It was to hide the stains," she says.
        set: {bus: invited}
  business_noon:
    cards:
      bus_call_on_sennar: {label: "Edda: see what Sennar Brightwell has bought", if: crew.edda and (bus == 'open' or bus == 'invited'), goto: bus_sennar}
  business_candlemas:
    cards:
      bus_find_driver: {label: "Edda: find the driver of the Number 6", if: crew.edda and bus == 'seen', goto: bus_driver}
  business_hush:
    cards:
      bus_to_the_tuners: {label: "Edda: take the spool to the tuners", if: crew.edda and bus == 'told' and not tale_early, goto: bus_tuners}

scenes:
  bus_sennar:
    title: The Number 6
    text: |
      Sennar Brightwell receives Edda lying down, with the blinds drawn. He has a seat on three boards and a liver that she once
      saved, and he has had a sheet hung on the wall. "A spool of wire, my dear, eight thousand years old. No sound, alas."

      It is the inside of a bus. The windows are full of a gorgeous red evening. A young woman with a suitcase sits beside an older one in a
      good hat, and they do not speak. The young one gets off at some gates. She does not look round.

      "That is the day I left," Edda says. "That's my mother."

      The bus goes on. The woman in the hat gets up, moves to the seat behind the driver, and begins to talk. Sennar stops it there.
    steps:
      - text: '"Nine more minutes," he says. "Now, my boards want a doctor''s word that I am fit to go on, and my own man is being tiresome." He has called her Hilda once already, and has his slippers on the wrong feet.'
        choices:
          bus_sign:
            label: Sign his certificate unexamined, and take the spool (Umbral's board will have its way with him)
            text: She signs without laying a finger on him. "I shall be voting on the Hush leases on Thursday," he says, "or is it drains?" She has her eyes on the sheet.
            set: {bus_signed: true}
            tick: {umbral: 1}
          bus_treat:
            label: Stay, and find out what is the matter with him
            cost: {days: 1}
            test:
              skill: [biology, chemistry]
              who: edda
              situation: [diagnosis, medicine]
              success:
                text: He has five doctors, and each has given him something for the other four. Edda puts it all down the lavatory. By morning he knows her name, and is sharp enough to regret the bargain.
              failure:
                label: It takes a second day
                text: It takes her two days to find the sleeping drops, which he keeps in the sherry. On the third morning he knows her name, and she can sign with a clear conscience.
                add: {days: -1}
          bus_buy:
            label: Refuse to sign, and pay what he gave for it
            cost: 1200
            text: '"Money," he says. "From you. How very wounding." He has it counted in the next room.'
          bus_decline:
            label: Tell him to keep it, and let the matter end here
            text: '"I know how it comes out," Edda says. In the street she puts out her hand for a tram, and does not get on it.'
            set: {bus: unheard}
            goto: port
      - text:
          - |
            She watches the nine minutes until the lamp is too hot to touch. Her mother talks, stops, and talks again. She is side on, and her
            lips cannot be read. The driver's shoulder is in the corner of the picture.

            "Oh, the driver's alive," says Sennar. "She came out on a later ship, and brought it with her. A Mrs Hoekstra, at Candlemas. She was most
            disagreeable to my agent."
          - if: crew.ace
            text: '"You had the same walk," Ace says, outside. "I''d have known you anywhere." Edda takes hold of the scruff of his vest, and keeps hold of it as far as the ship.'
        set: {bus: seen}
    goto: port

  bus_driver:
    title: A Dreadful Place
    text: |
      Griet Hoekstra was woken fifteen years ago, and drives the offal cart. Edda greets her in the old language. She answers in
      the new one.

      "I only took that spool because it had my overtime on it. No, I don't know what she said. They all talked, coming back from the gates. I
      had cotton wool in."

      Edda says something about the evenings, how red they were.

      "That was the north burning. It burned the whole time I was married. You'll be from up the hill, were you? With
      the filters? We had wet towels. I had two boys
      and I put them both in the ground at Tanner's Cross, and the bus was late every day of my life. It was a dreadful place. I'm glad it's gone." She has to
      stop and cough.
    steps:
      - choices:
          bus_defend:
            label: Let Edda tell her what was good in it
            test:
              task: Find one thing that they both miss
              skill: psychology
              who: edda
              situation: [old_world]
              success:
                text: |
                  The lime trees were cut for fuel, and the baths were hill people only. Edda tries the man who sold hot peas at the terminus. Griet is silent for a
                  whole street. "With the vinegar," she says, in the old language. Then she tells Edda about the boys, and Edda walks by the cart and hears all of it.
                set: {bus_ready: true}
              failure:
                label: She loses the lime trees, and gets nothing for them
                text: Edda offers the lime trees on Station Road. "Cut for fuel, the year before you went," says Griet. "You rode past the stumps." Edda has seen them on the spool a hundred times, and had put the leaves on.
          bus_listen:
            label: Have Edda say no more, and see to that cough
            cost: {days: 1}
            text: |
              She borrows a bed at the annexe and washes out the lungs, one and then the other. It takes all day. What comes up into the jar is black,
              and settles in a fine, soft layer.

              Edda holds it to the window. It is the only soil of home that she will ever see. "I did know," she says. "I had clinics down there on
              Tuesdays." She pours it down the sluice and rinses the jar.
            set: {bus_ready: true}
          bus_walk_off:
            label: Thank her, and go before she spoils any more of it
            text: '"That''s right," Griet calls. "Ring the bell and get off."'
      - text:
          - |
            That evening the offal cart stops at the foot of the ramp. "There *was* sound," Griet says, without getting down. "It's on the inside of the wire, under
            the picture. Those old women at Hush could likely get at it. I wouldn't. I never knew one of them say anything you'd want."
          - if: crew.echo
            text: '"They can," says Echo. "But they get at things with a blade."'
        set: {bus: told}
    goto: port

  bus_tuners:
    title: Nine Minutes
    text:
      - |
        The eldest tuner, Minds-the-Grain, draws the wire between her lips. "There's a woman in here," she says. "I can shave down to her. She'll sound
        once, as the blade goes by, and the picture comes off in the shavings."

        It is the only picture of her mother that there is, and every copy comes out as snow. Edda has come to know the hat, and a way that she has of pushing up her glasses with one knuckle.
      - if: edda.bane.old_grief
        text: '"She asked me not to go," Edda says. "Once, in the kitchen. I have always supposed that she went home and sat in the dark. If that is what she says, I shall have it for good, and no face to go with it."'
      - if: not edda.bane.old_grief
        text: '"I have got over all this," Edda says. "It took a great deal of work. She asked me not to go, and I went, and I should be a fool to open it up." She has not let go of the spool.'
      - if: crew.bram
        text: '"Keep the face," says Bram. "They go. You think they won''t."'
    choices:
      bus_cut:
        label: Have it shaved, and hear her once (the picture is destroyed)
        text: |
          Minds-the-Grain sets the blade. There is an engine, and a rattle that Edda had forgotten, and then a voice,
          much younger than she expected.

          "That was my daughter. She's a doctor. She didn't look round, did you see? She never would, at school."
        test:
          task: Stay in the room
          skill: psychology
          who: edda
          situation: [old_world]
          free_edge: bus_ready
          free_edge_label: having heard the worst from Griet
          success: {goto: bus_voice}
          failure: {label: The wire plays to the end without her, goto: bus_passage}
      bus_keep:
        label: Keep the picture, and never know
        text: |
          "No," Edda says. "Thank you. I find that I would rather have her about."

          She rigs a sheet at the foot of her bunk. Most nights she rides out to the gates and a little beyond, and supplies the words herself: they are
          different every time, and on the whole they are getting kinder. It still hurts as much as ever. She is very good, the next day, with anyone else
          who has lost something.
        set: {bus: kept}
        give: [bus_spool]
        xp: {amount: 3, who: edda}
        goto: port

  bus_passage:
    text: |
      Edda is in the passage, with her forehead on the rock. Through the door the murmur goes on for eight minutes, and stops.

      Minds-the-Grain comes out, brushing silver dust from her lap. "I don't have the language," she says. "But I never lost a sound yet. I could give you it back,
      noise for noise. It would take me until tomorrow to get her throat."
    choices:
      bus_wait:
        label: Wait, and hear it from a stranger's mouth
        cost: {days: 1}
        text: The next night an old woman sits down in the dark, makes the noise of a bus, and becomes Edda's mother.
        goto: bus_voice
      bus_leave_it:
        label: Let it go unheard
        text: Edda asks for the shavings. They fill about half a pill bottle, and she labels it.
        set: {bus: unheard}
        xp: {amount: 3, who: edda}
        goto: port

  bus_voice:
    text:
      - |
        "I asked her to stop, you know. I thought she'd want to have been asked. And then I lay awake all night in terror that she would."

        The engine idles. Somebody gets on.

        "No, don't put me down at mine. I can't go in just yet. Go round again." For four minutes there is only the rattle, and a person breathing through
        a handkerchief. Then a nose is blown.

        "I shall have her room for the sewing machine. It gets the light. Is this the market? Is he still open? Put me down here, then, I want onions."

        The doors fold. Her shoes go down two steps and away along a pavement, quite briskly.
      - |
        "Onions," says Edda. She laughs until it turns into the other thing, and the tuners wait, and somebody puts a cup in her hand. "She lived to be
        ninety, I expect. They all did, on her side. She had *years*."

        In the morning she asks at the market what they have here that is like an onion.
    set: {bus: heard}
    lose_bane: {who: edda, bane: old_grief}
    xp: {amount: 3, who: edda}
    note: Edda heard what her mother said on the bus.
    goto: port

routines:
  remember_edda:
    text:
      - if: edda.lost and visited.bus_driver
        text: Griet Hoekstra hears that Edda Halvorsen is dead. She says the words for it in the old language, alone on the cart, and is annoyed to find that she has them all.
      - if: edda.lost and not visited.bus_driver
        text: Sennar Brightwell puts up a stone to Edda Halvorsen. The mason queries the dates.
      - if: crew.edda and bus == 'heard'
        text: Edda can no longer call up her mother's face. She can do the voice. Wherever she is, she puts in onions.
      - if: crew.edda and bus == 'kept' and far_away
        text: Edda runs the spool until it wears through, in the twelfth year. She leaves the sheet up.
      - if: crew.edda and bus == 'kept' and not far_away
        text: Edda runs the spool until it wears through, in the twelfth year. By then other Sleepers are coming a long way to sit on her bed and ride the Number 6, and they go on coming, to look at the sheet.
      - if: crew.edda and bus == 'unheard'
        text: Edda never learns what her mother said. Now and then, in the middle of a dressing, she stops with her head on one side.
      - if: crew.edda and (bus == 'seen' or bus == 'told')
        text: Edda keeps the spool in her bag, under the splints. She takes it out to dust it, and has never run it again.
      - if: crew.edda and bus == 'open'
        text: Edda never says much about the day she left the old world. In her bag, under the splints, there is half a bus ticket.
      - if: crew.edda and bus == 'invited'
        text: Sennar Brightwell keeps a spool of old wire for Edda until his death, when it is sold with the fire irons. She has the little painting of the seat.
      - if: bus_signed
        text: Sennar Brightwell sits on his boards for three more years, on Edda's certificate, and signs whatever is put in front of him.
