# Bram's list: the Eighth Ridge at Offcut, then Steelshield and the Long Field at Armistice.

vars:
  moth: {start: open, options: [open, heard, passed, left, supplied, carried]}
  moth_answer: {start: none, options: [none, home, door, himself]}
  moth_card: false
  moth_told: false
  moth_post: false

journal:
  moth_promise:
    kind: promise
    if: moth != 'open' or moth_card
    text:
      - {if: moth == 'open', text: "The Eighth Ridge want Bram to come to Offcut, and bring his list."}
      - {if: moth == 'heard', text: "Moth Zielinska, whom Bram left at the Culvert, is alive. Ask Warden-Captain Steelshield, at Armistice, for a pass to the Long Field."}
      - {if: moth == 'passed', text: "Bram has his pass. He can walk out to Moth Zielinska from Armistice{tale_early: , when the field has drained, in {tale_wait} {tale_wait: day|days}}."}
      - {if: moth == 'left' or moth == 'supplied' or moth == 'carried', text: Bram has been back for Moth Zielinska.}
    kept: moth == 'left' or moth == 'supplied' or moth == 'carried'
    broken: bram.lost and (moth == 'open' or moth == 'heard' or moth == 'passed')

decks:
  quays:
    cards:
      moth_postcard:
        if: crew.bram and moth == 'open' and port != 'offcut'
        once: true
        weight: 3
        text: |
          There is a postcard for Bram at the harbour office, with a view of a crane. *All at Offcut, getting shells out of hulks. Come
          and be rude to us. Bring the list, there's a mistake in it. The Ridge.*

          The list is of the places that he has left under orders, and who was in them. He has never written it down. He stands there
          going through it, with his lips moving, until the clerk wants to shut.
        set: {moth_card: true}
  business_offcut:
    cards:
      moth_ridge: {label: "Bram: visit his old section", cost: {days: 1}, if: crew.bram and moth == 'open', goto: moth_hut}
  business_armistice:
    cards:
      moth_warden: {label: "Bram: ask for a pass to the Long Field", if: crew.bram and moth == 'heard', goto: moth_office}
      moth_walk: {label: "Bram: walk out to Moth, through the mines", cost: {days: 1}, if: crew.bram and moth == 'passed' and not tale_early, goto: moth_field}

routines:
  moth_say_it:
    test:
      task: Say it, and mean it
      skill: command
      who: bram
      situation: [purpose]
      free_edge: moth_told
      free_edge_label: he told the Ridge the truth
      success:
        text: |
          She turns it over, looking for the wire. "Yes," she says. "That's you. You were like that before they ever told you to be."

          Bram finds that he is hungry. He eats four of her potatoes.
        lose_bane: {who: bram, bane: lost_my_north_star}
      failure:
        label: He does not believe it himself
        text: It comes out in his parade voice. "That's off a poster," she says, kindly enough. "Never mind. It took me a thousand mines."
        set: {moth_answer: none}

  remember_bram:
    text:
      - if: bram.lost
        text: "Bram's old section, the Eighth Ridge, keep his chair. {moth != 'open': Deacon has taken over the list, and says it every night, with one more place at the end.} {moth == 'left' or moth == 'supplied': A strip of the Long Field is called Hullward's, and is sown with clover.}"
      - {if: "crew.bram and not far_away and moth == 'open' and not moth_card", text: "Bram counts heads every night, whoever they belong to. His old section at Offcut keep a chair for him, and something that they have been meaning to show him."}
      - {if: "crew.bram and not far_away and moth == 'open' and moth_card", text: "Bram goes through his list every night, in order. He never does go and ask the Ridge what the mistake in it was."}
      - {if: "crew.bram and not far_away and (moth == 'heard' or moth == 'passed')", text: "Bram means to go out to the Long Field when things are quieter. In the second winter Deacon writes to say that the list is right after all."}
      - {if: "crew.bram and not far_away and moth == 'left' and fuse != 'sold'", text: "Moth Zielinska clears twenty more acres before the one that she does not hear. Bram goes to the funeral, and does not put her back on the list. Some nights he forgets to say it."}
      - {if: "crew.bram and not far_away and (moth == 'left' or moth == 'supplied') and fuse == 'sold'", text: "The war sows the Long Field again from end to end. Moth Zielinska comes up out of her potato clamp, and starts at the gate. She sends back Bram's letters."}
      - {if: "crew.bram and fate == 'grace'", text: "Nobody on Grace is ever ordered out of anywhere. Bram walks round the whole street last thing, all the same, and counts the lamps."}
      - {if: "crew.bram and fate == 'edge'", text: "Bram keeps a list of the places that he has left, and adds the Shallows. It takes him a long time to say who was in them."}
      - {if: "crew.bram and not far_away and moth == 'supplied' and fuse != 'sold'", text: "Every quarter a sack of flour is left at the edge of the Long Field, with no message. Moth Zielinska knows perfectly well, and has cleared a place for it."}
      - {if: "crew.bram and not far_away and moth == 'carried'", text: "Moth Zielinska lives to be ninety, in a home for old soldiers, with a view of a lawn. Bram visits. She has not spoken to him yet."}
      - {if: "crew.bram and not far_away and moth == 'carried' and moth_post", text: "Steelshield keeps a sergeant's locker for Bram. He spends his winters there, is told what to do at six every morning, and sleeps well."}
      - {if: "crew.bram and moth_answer == 'home' and not far_away", text: "Bram has taken to meeting the troop boats, and walking people the last mile to their own doors."}
      - {if: "crew.bram and moth_answer == 'door' and not far_away", text: "When there are bailiffs in a street, somebody sends for Bram. He brings a chair and a sandwich, and sits in the doorway."}
      - {if: "crew.bram and moth_answer == 'himself'", text: "Bram has tried fishing and the accordion. It turns out that what he likes is bread, and he is up at four to make it."}

scenes:
  moth_hut:
    title: The Eighth Ridge
    text:
      - |
        The seven of them have a hut well away from the other huts. They call Bram something unrepeatable, feel his plate to see
        if he has got fat, and give him the chair with the back.

        "Say us the Culvert," says Deacon Llewellyn, when the bottle has been round.

        "The Culvert," says Bram. "Ordered out at ten past four. Ferreira. Moth Zielinska."

        Deacon puts a mine on the table. It came in a load of scrap from Armistice, made safe with a bent nail, and the nail is
        tied off with red wool in a double bow. Everyone at the table has had a button sewn on with that bow.

        "There's two hundred like it," he says. "The wool's new."
      - {if: crew.edda, text: 'Edda has taken hold of Bram''s wrist, as if in sympathy, and is timing it.'}
    set: {moth: heard}
    steps:
      - text: '"Fourteen years," says Deacon. "You were last out, Sergeant. You told us she was dead."'
        choices:
          moth_confess:
            label: Bram tells them what he heard
            text: |
              "She was knocking," Bram says. "On the pipe. I had seven who could walk and an order, and I told you it was the water."

              Somebody goes outside. Deacon squares the mine with the edge of the table. "I've had three children since ten past four," he says.
              "I don't know what you want me to say." They find Bram a bunk, but the singing is off.
            set: {moth_told: true}
          moth_keep_quiet:
            label: Bram says that he thought she was (you get Cr600)
            text: |
              "Course you did," says Deacon, and they are all so relieved that they send the hat round for her, and sing. Bram is given the
              hat, with Cr600 in it, towards the fare. He lies awake under a pipe that knocks.
            credits: 600
      - text: The load came from a place called the Long Field. It takes a pass to go there, and the passes are signed by Iyo Steelshield.
    goto: port

  moth_office:
    title: The Warden's Offer
    text:
      - |
        Warden-Captain Steelshield has been lent to the Commission, with thirty wardens and a bicycle. She has the file out before Bram has finished saluting.

        "Prisoner, then labourer, then nobody's. She lives in the middle of the Long Field and lifts mines. She wasn't asked to. She's done six
        thousand, there are more than that to go, and she has started to shake. I've an order to remove her for her own
        good, and no one who'll walk out there.
        It's worth Cr3,000."

        She shuts the file.

        "And I want a sergeant, Hullward, when your season's over. A bed, and orders at six every morning, and they'd be decent orders, because they'd be mine. You'd
        never have to wonder again. I've watched you wondering. It's like seeing a horse on a staircase."
      - {if: crew.ace, text: '"He''s got a job," says Ace. Asked what it is, he says that it''s hard to describe, but that they notice when he''s out.'}
      - {if: tale_early, text: "The field is under water, and the mines have floated. The pass will be good in {tale_wait} {tale_wait: day|days}."}
    set: {moth: passed}
    choices:
      moth_take_post:
        label: Bram takes her shilling (you get Cr800 and a map of the mines, and he has the post if he brings Moth out)
        text: His shoulders come down an inch. You had thought that they were built that way. She gives him the pass, and a warden's map of the field.
        set: {moth_post: true}
        credits: 800
      moth_pass_only:
        label: Bram asks for the pass, and promises nothing
        text: '"Is that a no?" "I don''t know, ma''am." She looks at him with some interest, and signs. The map is for wardens only, but the Cr3,000 stands.'
    goto: port

  moth_field:
    title: The Long Field
    text: "The tape ends at a gate. Beyond it there is a mile of the finest grass that Bram has ever seen, and a thread of smoke. {crew.size > 1: He will not have anyone with him, and leaves his comm open so that you will know.}"
    steps:
      - test:
          task: Cross the Long Field
          skill: [survival, explosives]
          who: bram
          situation: [hazardous_route]
          free_edge: moth_post
          free_edge_label: the warden's map
          success: {text: "After a while he sees the scraps of red wool, and walks from one to the next."}
          failure: {label: He finds a small one, text: "It is one of the small ones, that jump. When his ears clear, somebody is telling him to stay exactly where he is, the great fool.", hazard: {damage: 4D, who: bram}}
      - text: |
          She has half a bus, and a potato patch. She is grey, and when she fills his mug a good deal goes on the floor.

          "I heard you stop," she says. "At the top of the ladder. You stopped for ages. I was knocking to tell you to get on." She
          sits on her hands. "I like it here, Bram. Every night there's a bit more world that won't kill anyone. One day I'll
          fumble one, and I've thought about that, and it's all right. That's what I'm for. What are you for?"

          People have asked him before, on their way to saying something else. Moth waits. The light moves along the bus. She is a person who can
          spend five hours on one screw.
        choices:
          moth_for_home: {label: '"Getting people home. I don''t need a war for it."', set: {moth_answer: home}, call: moth_say_it}
          moth_for_door: {label: '"Standing in the way. I''d like to pick what of."', set: {moth_answer: door}, call: moth_say_it}
          moth_for_himself: {label: '"Nothing. I''m not a spanner. I''d like to find out what I like."', set: {moth_answer: himself}, call: moth_say_it}
          moth_no_answer: {label: '"I came to get you out."', text: '"I know you did," she says. "You''ve been coming for fourteen years. You must be worn out."'}
      - text: "It is getting dark. She has seen the order sticking out of his pocket. {bram.maimed: Even as he is, he could manage her.|They both know that he could do it with one arm.}"
        choices:
          moth_leave:
            label: Leave her where she wants to be, and give up the Cr3,000
            branch:
              - if: moth_answer == 'none'
                text: |
                  "Say it properly," she says. "You never got to."

                  "I'm leaving you here, Zielinska." It is nobody's order. He goes from one scrap of wool to the next, and behind him she begins
                  knocking on the side of the bus with a spoon, and he gets on. At the gate he says the Culvert. It is one name long.
                set: {moth: left}
                lose_bane: {who: bram, bane: wont_leave_anyone_behind}
              - text: He lights the stove with the order. He gets as far as the potatoes, comes back, and mends her door; gets as far as the wool, and comes back to ask if she has enough flour. In the end she throws a boot. He brings it back.
                set: {moth: supplied}
          moth_carry:
            label: Carry her out, alive and against her will (you get Cr3,000)
            text: |
              She does not struggle, because of the mines. She tells him where to put his feet, the whole mile, in a level voice, with her face
              against his back plate. At the gate there is an ambulance with a blanket.

              "You were right the first time," she says.

              Steelshield counts out the money. Bram has brought everybody out, and he stands there with his arms still bent.
            set: {moth: carried}
            credits: 3000
      - xp: {amount: 3, who: bram}
    goto: port
