# Five ways to Candlemas: one for each fate of the Lantern, and one for a crew that never saw it.

vars:
  grudge: {start: none, options: [none, tow, evidence]}

scenes:
  setting_out:
    steps:
      - branch:
          - {if: crew.size >= 4, set: {set_out: 4}}
          - {if: crew.size == 3, set: {set_out: 3}}
          - {if: crew.size == 2, set: {set_out: 2}}
      - branch:
          - {if: lantern_fate == 'saved', goto: the_jar}
          - {if: lantern_fate == 'sold', goto: a_small_matter}
          - {if: lantern_fate == 'walked', goto: the_man}
          - {if: lantern_fate == 'lost', goto: the_address}
          - {goto: an_old_account}

  the_jar:
    title: The Seventh Week
    text:
      - |
        The tug comes in at night and takes station off the Cold Lantern's dock. It shows no lights. In the
        morning there is a letter. GANYMEDE Salvage has bought the debt on the *Good Intent*, and wants all
        Cr24,000 in three days. After that it will take the ship, with whoever is aboard.

        "That's for saving us," says Mira Holt. "Go to Candlemas. There's a hospital there called Wellhead.
        Everyone who lands does six weeks' quarantine, and no writ can be served in quarantine."
      - if: anyone.maimed or anyone.broken
        text: '"And I know what that deck did to you. I want it seen to."'
      - She lifts a jar onto the trestle. It takes both arms. "One credit from each of us. I wish it were more."
    note: GANYMEDE bought your debt, because you saved the Lantern.
    steps:
      - choices:
          take_the_jar:
            label: Take the jar (you get Cr1,140)
            text: It weighs as much as a full jerrycan. You strap it down behind the pilot's seat.
            credits: 1140
            note: The Lantern gave you a credit a head.
          refuse_the_jar:
            label: Leave them the money, and ask for her word on paper
            text: |
              Holt writes one page, standing up, and signs it with her title. "It's what happened," she says.
              "Any court will take it. I'd come and say it myself if I could."
            give: [reference]
            note: You turned down the Lantern's collection, and Holt wrote you a reference.
      - text:
          - if: fitter_rescued
            text: Joss Brack has walked the length of the dock on one stick to see you off. He grips each hand hard.
          - |
            Osk has fuelled you in the dark, by feel, so that the tug will see nothing. You have ten minutes
            before it swings behind the ring. "I've a cable you could have," he says. "Or I could tell you
            about that lake. There isn't time for both."
        choices:
          borrow_the_cable:
            label: Load his tow cable, and promise to bring it back
            text: You roll the drum up the ramp together. "I want it back," Osk says. "I want you back with it."
            give: [tow_cable]
            note: Osk lent you his tow cable, and you promised to return it.
          ask_about_candlemas:
            label: Hear what he knows about the lake
            text: |
              "I took my wife there for her chest. A hot spring comes up under the ice, left of the causeway.
              It looks like all the rest and it's as thin as a plate. I saw a loaded sledge go through." He
              draws it in the frost on your hull, and makes you draw it back.
            set: {knows_spring: true}
            note: Osk told you where the ice at Wellhead is thin.
    goto: wellhead

  a_small_matter:
    title: Another Small Matter
    text:
      - |
        Sool Vantongue sends for you. The tug is moored to what is left of the Lantern, and the saws come
        through the hull day and night. He has lost weight. The table in his cabin is new, and it is pear wood.
      - if: anyone.maimed or anyone.broken
        text: '"You don''t look at all well," he says. "That will help."'
      - |
        "There's a hospital on Candlemas called Wellhead. They have an old ship in their lake, full of
        Sleepers, and they wake one every month. You're to go there as patients. If they wake anyone who was
        crew, you tell us that night."

        He lays down a staff pass. The photograph on it was taken aboard your own ship, while you were asleep.
    give: [staff_pass]
    note: GANYMEDE sent you to Wellhead as its spy.
    steps:
      - choices:
          take_the_advance:
            label: Ask for money in advance (you get Cr2,000)
            text: The envelope is already on the table, with the sum written on it. You sign for it.
            credits: 2000
            note: You took GANYMEDE's money a second time.
          try_to_decline:
            label: Refuse, and make him tell you who is behind this
            text: |
              "Captain Rusk. Recoveries." He waits for the saws to start again before he goes on. "She has
              lost two wrecks running. If she loses this one the company will recover *her*. Please go. I've
              seen what she does when she has time, and she has none."

              You take the pass.
            set: {knows_deadline: true}
            note: Sool told you that Captain Rusk cannot survive another failure.
      - text: |
          He walks you to the lock, through a hold stacked to the roof with the Lantern's doors. Osk's
          rad-suit lies on a scrap heap, on top of a drum of cable. Sool looks straight ahead.
        choices:
          ask_about_osk:
            label: Stop him, and make him say how Osk died
            text: |
              "In the garden. He had put his coat round the tree." Sool's voice gives out, and he starts
              again. "I went in and saw it. I can't sleep. Listen. Rusk filed her claim on that ship a month
              before she surveyed it. It's the only thing I have, and you didn't get it from me."
            set: {brief: dates}
            note: Sool told you how Osk died, and gave you the flaw in GANYMEDE's claim.
          search_the_bin:
            label: Say nothing, and take Osk's tow cable
            text: He coiled it himself. You know the hitch. You roll it aboard, and the cold of it comes through your gloves.
            give: [tow_cable]
            note: You took Osk's tow cable out of GANYMEDE's scrap.
    goto: wellhead

  the_man:
    title: The Fourth Port
    text: |
      Three ports have turned you away since you sold the Lantern's story. Mira Holt had written to each of
      them. You reach the fourth on the last of your air, and walk up from the field through sleet.

      The man is there ahead of you. He was at the second port, and the third. He stands across the street in a
      GANYMEDE parka, soaked through, and writes down the time.
    note: GANYMEDE had you followed from port to port.
    steps:
      - choices:
          feed_the_man:
            label: Bring him in out of the sleet, and feed him
            text: |
              His name is Dunnock. He eats fast, with an arm round the bowl. "I drive walkers. I was shut in a
              dead one for three days, and now I can't stand the lid down. They know that. If I lose you,
              they'll put me back in."
            set: {knows_dunnock: true}
            note: You fed Dunnock, the man GANYMEDE put on to you.
          rob_the_man:
            label: Get behind him, and take his orders
            test:
              skill: [sneaking, recon, close_quarters]
              situation: [ambush]
              success:
                text: |
                  {actor} takes the notebook while he is wiping his eyes. Folded inside is a copy of a salvage
                  claim, dated a month before its own survey, and an order from a Captain Rusk. *Keep them
                  moving. I have until the thaw, and then I am finished.*
                set: {knows_deadline: true, brief: dates}
                note: You stole the orders of the man who followed you. His captain is on her last chance.
              failure:
                label: He has you thrown off the field
                text: He hears the slush move, and presses something in his pocket. Within the hour your berth is cancelled and you are fined.
                credits: -400
                note: You tried to rob the man who was following you, and lost your berth.
      - text: |
          You need a place that gets no news. The pilot book gives Wellhead, a hospital on Candlemas, where
          everyone who lands is shut in for six weeks. While you are fuelling, a fourth letter comes from Holt.
          This one is addressed to you.
        choices:
          open_the_letter:
            label: Open it
            text: |
              *The over-sixties were sent to Candlemas to cut ice. You have nowhere else, so you will go
              there. Their post is at the harbour office. Take it. I do not forgive you.*

              The sack weighs twenty kilos. You carry it down to the ship under your coat.
            give: [post]
            note: Holt gave you the Lantern's post to carry, and did not forgive you.
          sell_the_letter:
            label: Sell it unopened to Hesper Quaile (you get Cr600)
            text: Quaile pays within the hour. You lift before it can be printed.
            credits: 600
            note: You sold Holt's letter without reading it.
    goto: wellhead

  the_address:
    title: The Address
    text: |
      The transit camp at Tollgate is twenty rows of huts on a gravel flat. The wind does not stop. Mira Holt
      works in the cookhouse, and her hands have split.

      "They sorted us by trade and took the over-sixties away. It's been seven weeks, and I've only now got the
      address." She drags a sack from under the counter. "Wellhead, on Candlemas. They cut ice for a hospital.
      This is their post. You tried, on the Lantern. I've nobody else who did."

      Outside the wire, a man in a GANYMEDE parka is writing down the name of your ship.
    give: [post]
    note: Holt asked you to carry the post to the Lantern's old people.
    choices:
      carry_it_free:
        label: Carry it for nothing but her good word
        text: |
          She writes it on the back of a ration form and signs it with the title she used to have. "It says
          you stayed until there was nothing to stay for. Any court will take it."
        give: [reference]
        note: You carried the post for nothing, and Holt wrote you a reference.
      take_the_fare:
        label: Ask for the price of the fuel (you get Cr400)
        text: She has it ready, in small coins, collected hut by hut. "That's fair," she says, and counts it into your hand.
        credits: 400
      tackle_the_anorak:
        label: Shoulder the sack, and go and talk to the man at the wire
        text: |
          "You're witnesses," he says. "We keep track of witnesses." His name is Dunnock, and his lips are
          blue. He drove walkers until he was shut in a dead one for three days. "I can't stand the lid down
          now. They know that. If I lose you, they'll put me back in."
        set: {knows_dunnock: true}
        note: You talked to Dunnock, who watches you for GANYMEDE.
    goto: wellhead

  an_old_account:
    title: An Old Account
    text: |
      The tug lands at four in the morning, on the pad next to yours, and leaves its engines running. Nobody
      gets out. At six there is a letter taped to your lock.

      You owe Cr24,000 on the *Good Intent*. Until last night you owed it to a bank. GANYMEDE Salvage has bought
      the debt and wants it in three days. After that it will take the ship, with whoever is aboard.

      GANYMEDE finds ships that are close to being abandoned, and it sees that they are. You cost it a wreck
      once.
    note: GANYMEDE Salvage bought the Cr24,000 debt on your ship, to settle a score.
    steps:
      - choices:
          recall_the_tow:
            label: You towed an ore boat out from under it, and still have the cable
            text: |
              Nine people and a dead engine. GANYMEDE's tug had stood off for six days with its heaters on,
              listening to them call. You got a line aboard on the seventh. Eight of them lived.
            set: {grudge: tow}
            give: [tow_cable]
          recall_the_inquiry:
            label: You gave evidence against one of its captains, and know her weak point
            text: |
              You saw a beacon moved, and a freighter follow it onto a rock. You said so under oath. The tug's
              captain was called Rusk. The company gave her one more chance, and told her what would follow it.
            set: {grudge: evidence, knows_deadline: true}
      - text: |
          One cargo on the board goes far enough. It is medical salts for Wellhead, a hospital on Candlemas.
          Whoever lands there does six weeks' quarantine, and no writ can be served in quarantine.

          Across the field, a man in a GANYMEDE parka stands in the rain and watches your ramp.
        choices:
          load_and_go:
            label: Take the cargo, and lift tonight (you get Cr800)
            text: You load four tonnes by hand with the lights off. As you clear the field, the man is running for the tug.
            credits: 800
          stand_a_drink:
            label: Take the cargo, and spend its fee on getting the watcher warm and talking
            text: |
              His name is Dunnock. He drove walkers until he was shut in a dead one for three days. "I can't
              stand the lid down now. They know that. If I lose you, they'll put me back in." At midnight he
              goes to wash his face, and stays there until you have lifted.
            set: {knows_dunnock: true}
            note: You spent your fee on Dunnock, who watches you for GANYMEDE.
    goto: wellhead
