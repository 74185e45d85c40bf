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
        You are back on the Cold Lantern, in shirtsleeves, when the letter finds you. Carrow Mutual has sold
        the debt on the *Good Intent*. The buyer is GANYMEDE Salvage, which would like all Cr24,000 by Friday.

        Mira Holt reads it twice. "That's for saving us," she says. "Well. There's a hospital on Candlemas
        called Wellhead. Everyone who lands does forty days' quarantine, and nobody can be served with a writ
        in quarantine. I looked it up."
      - if: anyone.maimed or anyone.broken
        text: '"I had looked it up already. I know what that deck did to you, and I want it seen to."'
      - She lifts a pickle jar onto the trestle, using both hands. "There's been a collection. It's one credit each. I didn't organise it."
    note: GANYMEDE bought your debt, because you saved the Lantern.
    steps:
      - choices:
          take_the_jar:
            label: Take the jar (Cr1,140)
            text: Some of the coins have been polished. One is a washer, with a note from Ibbot to say that he will make it good.
            credits: 1140
            note: The Lantern gave you a credit a head.
          refuse_the_jar:
            label: Tell her to spend it on the ring
            text: |
              "I shall have to give it back one at a time," says Holt. She writes for a minute, blots the page
              and folds it in three. "Then take this. It's a reference. It's only what happened."
            give: [reference]
            note: You turned down the Lantern's collection, and Holt wrote you a reference.
      - text:
          - if: fitter_rescued
            text: Pim Brack is at the lock, timing her father along the dock on one stick.
          - Osk has fuelled you without being asked. He is sitting on a drum of cable, and doesn't get up. "I towed you four days on this," he says. "I don't like to think of you without it."
        choices:
          borrow_the_cable:
            label: Take the cable, and say that you will bring it back
            text: '"That''s the idea," says Osk.'
            give: [tow_cable]
            note: Osk lent you his tow cable, so that you would have to come back.
          ask_about_candlemas:
            label: Leave him his seat, and ask what he knows about Candlemas
            text: |
              "Took the wife there for her chest. It's all lake. There's a hot spring comes up under the ice,
              left of the causeway, and it looks the same as the rest. We lost a picnic." He thinks about it.
              "She did laugh."
            set: {knows_spring: true}
            note: Osk told you where the ice at Wellhead is thin.
    goto: wellhead

  a_small_matter:
    title: Another Small Matter
    text:
      - |
        Sool Vantongue gives you lunch on a GANYMEDE tug. The table is new. It is pear, and you know of only
        one pear tree that GANYMEDE has come by lately.
      - if: anyone.maimed or anyone.broken
        text: '"You don''t look at all well," he says, "and that is so convenient."'
      - |
        "There's a hospital on Candlemas, called Wellhead. They have an old ship in their lake, full of
        Sleepers, and they wake one now and then. We should like you to go and have a rest there, on the firm.
        If they wake anyone who was *crew*, just drop us a line." He slides a staff pass across. It already
        has your picture on it.
    give: [staff_pass]
    note: GANYMEDE sent you to Wellhead as its spy.
    steps:
      - choices:
          take_the_advance:
            label: Ask for something in advance (Cr2,000)
            text: He has it ready in an envelope, the exact sum that you were about to name. "It gets easier, doesn't it?" he says. "I found that."
            credits: 2000
            note: You took GANYMEDE's money a second time.
          try_to_decline:
            label: Say that you were paid for one job, and did it
            text: |
              "We said we'd lose your note, and it is lost. But it's a big office, and things turn up." He
              moves a crumb about. "Please go. It's Captain Rusk's operation, and she has until the ice melts
              or she's finished. She isn't nice about it, as I am."
            set: {knows_deadline: true}
            note: Sool let slip that Captain Rusk's career hangs on this job.
      - text: He sees you to the lock. On the way you pass a bin of things from the Lantern that had no scrap value. There is a rad-suit on top, patched at both knees.
        choices:
          ask_about_osk:
            label: Ask where they found Osk
            text: '"In the garden. He''d put his coat round the tree." Sool waits, in case there is anything else. "It was very quick wood to season," he says, and then looks as if he wishes he had not.'
            note: You asked how Osk died, and were told.
          search_the_bin:
            label: Take Osk's tow cable out of the bin
            text: He coiled it himself. You can tell by the hitch. Nobody asks you to sign for it.
            give: [tow_cable]
            note: You took Osk's tow cable out of GANYMEDE's rubbish.
    goto: wellhead

  the_man:
    title: The Fourth Port
    text: |
      Three ports have refused you a berth since you sold the Lantern's story. In each, somebody had had a
      letter from Mira Holt. The fourth lets you in, and you are watching your clothes go round in its laundry
      when you notice the man.

      He was at the second port, and the third. He has a GANYMEDE anorak, turned inside out, and a streaming
      cold. He has been sitting for an hour in front of an empty machine.
    note: GANYMEDE had you followed from port to port.
    steps:
      - choices:
          feed_the_man:
            label: Buy him a bowl of soup, and ask how the job is going
            text: |
              His name is Dunnock. "I'm a driver, really," he says. "Walkers. I'm only on this because I get
              panicky with the lid shut, and they said it was this or go." He has not been home since
              Tollgate. He has a daughter who has learned to stand.
            set: {knows_dunnock: true}
            note: You bought soup for Dunnock, the man GANYMEDE put on to you.
          rob_the_man:
            label: Get behind him, and take his notebook
            test:
              skill: [sneaking, recon, close_quarters]
              situation: [ambush]
              success:
                text: |
                  {actor} has it out of his pocket during a sneeze. His name is Dunnock, and he has your meals
                  for six weeks. Inside the cover is an order from a Captain Rusk: *Keep them moving. I need
                  one win by spring or I am out.*
                set: {knows_deadline: true}
                note: You stole Dunnock's notebook, and learned that his captain is on her last chance.
              failure:
                text: He sees {actor} in the door of the machine, and presses something. By evening your berth has been cancelled, with a fine.
                credits: -400
                note: You tried to rob the man who was following you, and lost your berth.
      - text: |
          You need somewhere that gets no news. The pilot book offers Wellhead, a hospital on Candlemas, where
          everyone who lands is shut in for forty days. Before you lift, there is the matter of a fourth
          letter from Holt. This one is addressed to you.
        choices:
          open_the_letter:
            label: Open it
            text: |
              *The over-sixties were sent to Candlemas. It is the only place left that you can go, so I expect
              you will. Their post is at the harbour office. This does not make us quits.* It is a full sack.
            give: [post]
            note: Holt made you her postman, and did not forgive you.
          sell_the_letter:
            label: Send it to Hesper Quaile unopened, as a sequel (Cr600)
            text: It runs under the heading STILL SHE WRITES. You don't read that either.
            credits: 600
            note: You sold Holt's letter without reading it.
    goto: wellhead

  the_address:
    title: The Address
    text: |
      The transit camp at Tollgate has given Mira Holt a job handing out spoons. She has counted them.

      "They split us by trade, and sent the over-sixties somewhere else. It has taken me seven weeks to get
      the address." She drags a sack from under the counter. "Wellhead, on Candlemas. It's a hospital, and
      they cut ice for it. That's their post. You tried, on the Lantern, and I've nobody else who did."

      Across the yard, a man in a GANYMEDE anorak is writing down the name of your ship.
    give: [post]
    note: Holt asked you to carry the post to the Lantern's old people.
    choices:
      carry_it_free:
        label: Say that there is no charge
        text: |
          She had the fare ready, in a sock. She puts it away, and writes something on the back of a ration
          form. "A reference," she says. "It says that you stayed until there was nothing to stay for."
        give: [reference]
        note: You carried the post for nothing, and Holt wrote you a reference.
      take_the_fare:
        label: Ask for the fuel, at least (Cr400)
        text: She has it ready, in a sock. It must have been a great many spoons. "Quite right," she says. "I'd sooner it was a job."
        credits: 400
      tackle_the_anorak:
        label: Shoulder the sack, and go and ask the man what he wants
        text: |
          "It's only that you were there," he says. "We keep in touch with witnesses." His name is Dunnock,
          and he has a cold. He is a walker driver really, but he gets panicky with the lid shut. He holds the
          gate for you and the sack.
        set: {knows_dunnock: true}
        note: You made the acquaintance of Dunnock, who watches you for GANYMEDE.
    goto: wellhead

  an_old_account:
    title: An Old Account
    text: |
      You have a ship called the *Good Intent*, and you owe Cr24,000 on her. Until this morning you owed it to
      a bank. Now a letter says that the debt has been bought by GANYMEDE Salvage, which would like it by
      Friday.

      GANYMEDE finds ships and stations that are about to be abandoned, and sees to it that they are. It has
      four hundred million in the bank and no need of your twenty-four thousand. But you cost it a wreck once,
      and it keeps its books for a long time.
    note: GANYMEDE Salvage bought the Cr24,000 debt on your ship, to settle a score.
    steps:
      - choices:
          recall_the_tow:
            label: Remember the ore boat that you towed home for nothing
            text: |
              Nine people, and a dead engine. GANYMEDE's tug had been standing by for six days, waiting for
              them to take to the lifeboat. You still have the cable.
            set: {grudge: tow}
            give: [tow_cable]
          recall_the_inquiry:
            label: Remember the inquiry at which you said what you saw
            text: |
              You saw a beacon moved, and a freighter follow it onto a rock. It took you four minutes to say
              so. The tug's captain, a woman called Rusk, has been on her last warning ever since.
            set: {grudge: evidence, knows_deadline: true}
      - text: |
          There is one cargo on the board that goes far enough: medical salts for Wellhead, a hospital on
          Candlemas. Nobody wants it, because whoever lands there does forty days' quarantine. Nobody can be
          served with a writ in quarantine.
        choices:
          load_and_go:
            label: Take the cargo, and lift tonight (Cr800)
            text: You load it by hand, in the dark. As you clear the port, a man in a GANYMEDE anorak is running along the quay with a notebook.
            credits: 800
          stand_a_drink:
            label: Let the fee go on a night out for the man who is watching your ship
            text: |
              His name is Dunnock. He is a walker driver really, but he gets panicky with the lid shut, so
              GANYMEDE has him following people. By midnight he has shown you his daughter and promised you a
              day's start. He gives you about half.
            set: {knows_dunnock: true}
            note: You spent your fee on drinks for Dunnock, who watches you for GANYMEDE.
    goto: wellhead
