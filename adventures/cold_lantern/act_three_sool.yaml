# Act III: Sool. He comes in person if he was angered or exposed, and his offer arrives either way.

vars:
  sool_ran: false
  offer_heard: false
  expected_at_eight: false
  price_raised: false
  sool_braced: false
  sool_recorded: false
  sold_under_fire: false

conditions:
  sool_held: sool_fate == 'arrested' or sool_fate == 'turned'
  both_to_argue: not has.records and not money_proved
  sool_in_person: sool_provoked and not sool_ran and not sool_held

shared_choices:
  dive_for_the_core:
    label: Dive for the handle, into an opening airlock
    test:
      skill: [close_quarters, athletics]
      situation: [hold]
      hindrance: sool_braced
      hindrance_label: his being ready for it
      opposed: {name: Sool, bonus: 0}
      success:
        text: |
          He pulls the lever. For three seconds {actor} is holding thirty-one kilos in one hand and the door
          frame in the other, in a gale. Then the safeties close the lock, with Sool and his launch on the far
          side.
        set: {sool_ran: true}
        goto: core_regained
      failure:
        label: The core is gone, and the ring with it
        text: "He pulls the lever. {actor} touches the handle, and the door closes on that arm. The core goes down toward the moon, turning over, with its light still on."
        note: Sool dropped the core out of an airlock, a hand's breadth ahead of you.
        hazard: {damage: 3D, max: 1}
        goto: tap_cracks

routines:
  he_means_it:
    set: {sool_braced: true}
    choices:
      sign_after_all:
        label: Tell him to wait, and sign (your debt dies, and so does the ring)
        goto: sale
      let_it_go:
        label: Get back from the lock, and let it go (this ends the job)
        text: It goes down toward the moon, turning over, with its light still on.
        note: You watched Sool drop the core out of an airlock.
        goto: tap_cracks
    offer: [dive_for_the_core]

  the_people:
    text: |
      "Resettled. There's a very decent camp." You ask how many the boats hold. "All but two hundred and
      forty. The claim can't be made while there's anyone living aboard, you see, so there is a machine that
      goes round afterwards." He lets you think about that. "I had it brought forward to the second day. I
      thought that was kinder than the fourth."
    set: {sool_recorded: true}

  the_catch:
    text: |
      Your comm chirps. It is a letter from Carrow Mutual, dated tomorrow, and you have never known them so
      warm. Then it deletes itself. "We are dreadful people," Sool says, "but we do pay."
    set: {knows_price: true}

  hold_sool:
    branch:
      - if: witness == 'nobody'
        set: {witness: Sool}
        tick: {umbral: 1}

  sool_joins_the_fight:
    text: |
      A stairwell door opens, almost at your elbow. Sool Vantongue steps out with a handkerchief over his
      mouth and a small chromed stunner in his other hand. "Could we all stop for a moment? GANYMEDE Salvage
      will go to five thousand for that drum, and make your trouble with Carrow Mutual go away."

      The shooting thins. Everyone would like to hear this.
    set: {offer_heard: true}
    foes_arrive: [sool]
    choices:
      deal_under_fire:
        label: Lower your guard and take the deal (your debt dies, and so does the ring)
        set: {sold_under_fire: true}
        goto: sale
      ask_about_wages:
        label: Ask him, loudly, whether he has paid his own people (they may walk out, and not testify)
        if: saboteurs_standing
        test:
          skill: [psychology, negotiate, network]
          situation: [leverage]
          free_edge: knows_korr
          free_edge_label: what you know of Korr
          opposed: {name: Sool, bonus: 1}
          success:
            text: |
              "That's in hand," says Sool. "Five *thousand*?" says a voice behind a carbine. What can walk of
              his workforce leaves by the stairs, empty-handed, and Sool looks round like a man whose taxi has
              gone.
            set: {runner: nobody}
            give: [core]
            foes_flee: [korr, dab]
            note: You turned Sool's hirelings against him in the middle of a fight.
          failure:
            label: He doubles their wages, and they shoot at whoever asked
            text: '"Double," says Sool over his shoulder, "on completion." It has an immediate effect on the marksmanship.'
            call: warning_shot
      name_his_deadline:
        label: Ask what GANYMEDE will do if he is seen here (he will run, and you will not take him)
        needs: sool_afraid
        why: You haven't found what frightens him.
        text: |
          He looks up, and finds the camera over the lift. It has been dead for a week, but he doesn't know
          that. The stairwell door swings for some time after him.
        set: {sool_ran: true}
        foes_flee: [sool]
        note: You frightened Sool off the landing.
      keep_fighting:
        label: Tell him no, and go for him while he is still talking
        text: '"Then I''m afraid this will feel like dying," says Sool, and has to stop and look for the safety catch.'
        foes_delayed: [sool]

  stunned_by_sool:
    text: |
      The stunner is set wide. The floor comes up, and your tongue goes to sleep, and from a long way off you
      watch a pair of good shoes walk over to the core.
    test:
      task: Shake off the stun before he gets away
      skill: survival
      situation: [sedation]
      success:
        text: |
          It should be ten minutes before anyone can move. {actor} takes about five seconds, and has him by
          the ankle. Sool leaves the core, and the shoe.
        set: {sool_ran: true}
        note: You shook off Sool's stunner, and he ran.
      failure:
        label: He takes the core to his launch
        text: He has brought a little trolley. It is ten minutes before you can follow the marks of its wheels.
        take: [core]
        note: Sool stunned you and wheeled the core away.
        goto: berth

  sool_takes_it_badly:
    branch:
      - if: sool_in_person
        text: '"I did hope," says Sool, and a stunner is out of his sleeve. His hand is not quite steady. "Leave it on the floor, please."'
        choices:
          rush_sool:
            label: Rush him, and take him prisoner
            test:
              skill: [close_quarters, athletics]
              opposed: {name: Sool, bonus: 0}
              success:
                text: "{actor} gets there while he is still saying please. Under the shirt he is wearing a heated vest, and you tie him up with the flex."
                set: {sool_fate: arrested}
                note: You took Sool Vantongue prisoner.
                call: hold_sool
              failure:
                label: He stuns you, and goes for the core
                call: stunned_by_sool
          stare_him_down:
            label: Pick up the core and walk past him (he will get away)
            test:
              skill: [psychology, command]
              situation: [read_people]
              free_edge: sool_afraid
              free_edge_label: his fright
              hindrance: doubting
              hindrance_label: your own doubts
              opposed: {name: Sool, bonus: -1}
              success:
                text: |
                  He has always had people for this. {actor} passes close enough to smell the tea, and when
                  you look back he is putting the thing away and checking the time of his launch.
                set: {sool_ran: true}
              failure:
                label: He stuns you, and goes for the core
                call: stunned_by_sool
      - if: not sool_held
        text: '"Well, I''ve enjoyed it," says the comm on the wall. "We''re a large firm, you know. One keeps running into us."'

scenes:
  berth:
    title: Berth Nineteen
    text:
      - if: runner == 'Korr' or runner == 'Dab'
        text: A groove in the frost leads to berth nineteen. {runner} has made the delivery and gone.
      - |
        Sool stands in the lock of a smart little launch, with the core at his feet and his hand on the lever.
        The outer door opens on the moon, ninety kilometres down.
      - if: not offer_heard
        text: |
          "Once this goes out, the ring is scrap, and GANYMEDE Salvage has the scrap. But I dislike unhappy
          witnesses. Five thousand, and we buy your debt and lose it. You sign for wear and tear. Otherwise I
          pull this anyway."
      - if: offer_heard
        text: |
          "Once this goes out, the exchanger can never be restarted. You know my terms, and I am silly enough
          to leave them open. Sign for wear and tear. Otherwise I pull this anyway, and you have had a long
          day for nothing."
    set: {runner: nobody, offer_heard: true}
    choices:
      sign_for_sool:
        label: Sign (your debt dies, and so does the ring)
        goto: sale
      use_the_baggage_tunnel:
        label: Ask for a minute to think, and use the baggage tunnel (no roll, but he will get away)
        if: knows_berth
        text: |
          It comes up through the floor of the lock, just as you were told. Sool is still watching the door you
          left by when the core sinks out of sight beside his foot. You hear the launch go.
        set: {sool_ran: true}
        goto: core_regained
      talk_him_off_the_lever:
        label: Ask who GANYMEDE will blame, once he is the only evidence left
        test:
          skill: [psychology, negotiate, network]
          situation: [leverage]
          free_edge: sool_afraid or knows_tamarind
          free_edge_label: what you know of him
          opposed: {name: Sool, bonus: -1}
          success:
            text: |
              He begins to answer, and you watch him get to the end of the sentence ahead of his mouth. He
              pushes the core toward you with his foot, steps back into the launch, and shuts the door.
            set: {sool_ran: true}
            goto: core_regained
          failure:
            label: All that is left is to dive, and he will be ready
            text: '"Oh, you, I should think," says Sool, and takes a fresh grip on the lever.'
            call: he_means_it
      jam_the_lock:
        label: Get a finger into the door circuit, and shut him in the lock (a prisoner)
        test:
          skill: [electronics, system_ops]
          situation: [improvised]
          opposed: {name: Sool, bonus: 0}
          success:
            text: |
              Sool pulls the lever, and a recorded voice thanks him for visiting. He tries the door of his
              launch, and it thanks him again. After a while he sits down on the core and holds out his
              wrists.
            set: {sool_fate: arrested}
            note: You took Sool Vantongue prisoner.
            call: hold_sool
            goto: core_regained
          failure:
            label: All that is left is to dive, and he will be ready
            text: '"I can see your elbow," says Sool, and takes a fresh grip on the lever.'
            call: he_means_it
    offer: [dive_for_the_core]

  supper_plans:
    steps:
      - call: mourn
      - text:
          - if: not breaker_came
            text: |
              Holt calls. "Something has just cut its way into the freight landing, from outside. I had it on
              the intercom. It had a girl's voice, and it went round the room weighing things. Then it said,
              *Ship's crew, not found, carried forward*." She waits. "I thought you would want to know."
          - if: anyone.maimed or anyone.broken
            text: You go on slowly, with stops.
          - |
            Somebody breathes into your comm from too close. "Is this on? It's Osk. I'm not ringing about
            anything. I'm up in the garden deck, lagging the wife's pear tree. Only I've found a tin with no
            label, and I've been saving an onion, and it seemed a waste on one."
          - if: bereaved
            text: He asks how many plates. You tell him. "Oh," he says, and you hear him put something back on a shelf.
          - |
            "It'd be about eight. If you were still here. I know how it is with ships."
        choices:
          accept_supper:
            label: Promise to be there, and let him gossip (it will steady you, and he knows something about Sool)
            text: |
              "Right. Well. I'll put it on low. I had that Vantongue in yesterday, did I say? Wanted a bolt for
              the inside of a door. I said, who's it to keep out, and he said, head office." You hear him try
              to hang up, and fail, and tell the tree that you are coming.
            set: {expected_at_eight: true, doubting: false, sool_afraid: true}
          hedge_supper:
            label: Say that it depends, and ask him to go and talk you up to the queue (2 favours)
            text: '"Course it does," says Osk. "It''ll keep." He has known you a long time, and he does not ask what it depends on. He goes down and tells them about the time he towed you.'
            add: {favours: 2}
    goto: lobby

  lobby:
    title: The Offer
    steps:
      - branch:
          - if: foe.sool.captured and visited.aftermath
            set: {sool_fate: arrested}
            note: You took Sool Vantongue prisoner.
            call: hold_sool
          - {if: foe.sool.fled, set: {sool_ran: true}}
      - text:
          - The freight lobby has two doors. The left leads to Holt's trestle, and the right to your ship.
          - if: sool_in_person
            text: Sool is sitting between them on a crate, with one hand up his sleeve.
          - if: sool_held
            text: Sool has come up with you, tied at the wrists, and seems to regard it as a meeting.
          - if: not sool_in_person and not sool_held
            text: The comm on the wall between them is ringing. It is Sool.
          - if: (sool_mood == 'paid' or sool_mood == 'fooled') and not visited.berth
            text: '"I thought we''d agreed that you would find nothing. Never mind. I respect a negotiator."'
          - if: price_raised
            text: '"I said that I would see what I could do, and there is three thousand on top of what I am about to tell you."'
          - if: not knows_ganymede and not offer_heard
            text: '"I act for GANYMEDE Salvage, by the way. When a place is abandoned, we get to keep it."'
          - if: offer_heard
            text: |
              "My offer stands, you know. Five thousand, and your whole debt, all twenty-four, gone by
              morning. Holt's fee won't cover the interest. You could own your ship."
          - if: not offer_heard
            text: |
              "Five thousand for the core. That's pocket money, so here is the rest. GANYMEDE buys your note
              from Carrow Mutual, all twenty-four thousand, and loses it. Holt's fee won't cover the interest.
              You could own your ship by morning."
        note: Sool offered Cr5,000 and the end of your debt for the core.
        choices:
          ask_about_the_people:
            label: Ask what happens to the people, with your comm open (it will help you argue who was hurt)
            if: both_to_argue
            call: the_people
          ask_about_the_catch:
            label: Ask for proof that he can pay (it will help you haggle, or argue who paid)
            if: both_to_argue
            call: the_catch
        otherwise:
          steps:
            - {text: "You leave your comm open, and ask what happens to the people.", call: the_people}
            - branch:
                - {if: not money_proved, text: You ask whether he is good for the money., call: the_catch}
      - branch:
          - if: crew.bram
            text: '"And you, Mr Hullward. Twenty years of holding doors for people. I''m only curious. What is it *for*?"'
            choices:
              answer_sool:
                label: Let Bram try to answer him (a good answer will steady you, and give you a hold on Sool)
                test:
                  skill: command
                  who: bram
                  situation: [purpose]
                  free_edge: fitter_rescued
                  free_edge_label: having got Joss out
                  success:
                    text: Bram thinks about it properly. "There's a kid with two tickets," he says. Sool starts to say what *he* is for, and his voice goes wrong.
                    set: {doubting: false, sool_afraid: true, bram_sore: false}
                  failure:
                    label: You lose heart, and it will show when you argue
                    text: Bram opens his mouth. There used to be something there, with a flag on it. "No," says Sool gently.
                    set: {doubting: true}
              say_nothing:
                label: Leave the question where it is
                text: Bram lets it go by, as he has let a good many things.
    goto: second_thoughts

  second_thoughts:
    text:
      - You ask for a minute. Sool insists on two.
      - if: crew.ace and crew.size == 1
        text: Ace is picturing his name on a ship's papers, in the space marked *owner*. His tail has noticed, and he makes it stop.
      - if: with_ace
        text: '"Somebody has to say it," says Ace. "Umbral may say no whatever we do, and then they all freeze and we''re broke as well. On any ship that I don''t own, I am cargo. I''d like that weighed."'
      - if: with_echo
        text: '"{crew.ace: It''s weighed|I could send money home, for once}," says Echo. She has sat down on the core. "Somebody once got an offer like this for a warren. We still use his name, for what you scrape out of a filter."'
      - if: crew.echo and crew.size == 1
        text: Echo could send money home, for once, in place of excuses. Home is a place very like this one.
      - if: with_bram
        text: '"I''ve left places under orders," says Bram, "and I can list who was in them. I won''t do it for money. {bram_cross: And I have had about enough today. Sell, and I get off at the next port.}"'
      - if: crew.bram and crew.size == 1
        text: Bram has left places before, under orders, and can still list who was in them.
      - if: with_edda and crew.ace
        text: '"Ace is right about Umbral," says Edda, "and I wish you wouldn''t all look at him like that. We may lose the ship and the ring both. I left a dying place once, very sensibly, and I have not cared for myself since."'
      - if: crew.edda and not (with_edda and crew.ace)
        text: Edda has been told before that a world was finished. It was even true. She has never been sure that it was a reason.
      - Each door has a little window in it. There is time for one thing.
    choices:
      look_left:
        label: "Look through the left one, at the dock (it will steady you, and they will see you: a favour)"
        text:
          - if: told_the_ring
            text: They have cleared a lane from the door to the trestle, and are standing along both sides of it. Somebody has swept it.
          - if: not told_the_ring
            text: The queue is where you left it, a boatload shorter. Holt is writing, and looks at this door at the end of every line.
          - if: fitter_rescued
            text: There is a stretcher by the goods hoist, and a small figure sitting on the end of it, wearing a green hat.
          - if: not fitter_rescued
            text: Pim Brack has found a place from which she can see who comes out of the lift. She has seen you. She is looking behind you.
        set: {doubting: false}
        add: {favours: 1}
      look_right:
        label: Look through the right one, at your ship, and do your sums (Cr300 found, and figures for haggling or for Umbral)
        text: |
          The *Good Intent* lies at the end of the tube. You can see the patch you put on at Sorrel, and the
          other patch, that holds it on. Everything you own is inside her. Carrow Mutual will sell her by
          weight, and you know to the credit what it would take to stop them. Going over it again, you find
          that they have charged you twice for the letter.
        credits: 300
        set: {knows_price: true}
      mend_with_edda:
        label: Tell Edda that she was right (she can get you through to Umbral)
        if: edda_cross
        text: '"I generally am," says Edda. "It has never been the least use." But she moves along the crate to make room.'
        set: {edda_sore: false}
      mend_with_echo:
        label: Ask Echo what she would do, and listen (she can vouch for the repair)
        if: echo_cross
        text: She tells you. It takes the whole two minutes, and goes back some years. "That's all I wanted," she says.
        set: {echo_sore: false}
      mend_with_bram:
        label: Square it with Bram (he will stand by you, whichever door you take)
        if: bram_cross and not breaker_took_dab
        text: You say that you would not do it that way again. "You would," says Bram. "But I'm obliged to you for saying it."
        set: {bram_sore: false}
    goto: two_doors

  two_doors:
    text: |
      There is a third buyer. Hesper Quaile, one jump out at Tollgate, deals in what companies would hate to
      see in print. She has been known to pay forty thousand, and she has been known to pay for lunch.

      Holt has three thousand, and may yet fail to shift Umbral. The other two offers leave nobody
      living here.
    choices:
      haggle_with_sool:
        label: See how much higher he will go (and risk starting to want it)
        if: sool_fate != 'turned' and not price_raised
        once: true
        test:
          skill: [negotiate, network, deceive]
          situation: [leverage]
          free_edge: knows_price
          free_edge_label: knowing its worth to him
          edge: umbral >= 2
          edge_label: your evidence
          opposed: {name: Sool, bonus: 1}
          success:
            text: '{actor} mentions a few of the things you know. "Eight," says Sool, "and that is coming out of my own commission."'
            set: {price_raised: true}
          failure:
            label: You will half want to sell, and it will show when you argue
            text: '"Five," says Sool. "But do go on thinking about what you would do with it." You have already started.'
            set: {doubting: true}
      turn_sool:
        label: Offer him protection, if he will testify
        needs: sool_afraid or sool_held or knows_tamarind
        why: You have no hold on him.
        once: true
        test:
          skill: [psychology, negotiate, command]
          free_edge: has.warrant or sool_held or (sool_afraid and knows_tamarind)
          free_edge_label: the hold that you have on him
          hindrance: doubting
          hindrance_label: your own doubts
          opposed: {name: Sool, bonus: 2}
          success:
            text: |
              {actor} asks what became of the last agent who missed a date. "Pemberly," Sool says. "They sent
              him round the office afterwards, so that we could all see the ticket." You hear him swallow. "I
              should want a room with no outside wall." You have a witness.
            note: You persuaded Sool to testify against GANYMEDE.
            steps:
              - branch:
                  - {if: not money_proved, tick: {umbral: 1}}
              - {set: {sool_fate: turned}, call: hold_sool}
          failure:
            label: He will get his story to Umbral first
            text: '"Protection," says Sool. "From GANYMEDE. By you." It seems to cheer him up. He murmurs into his cuff, and you catch the words *Umbral* and *tried to suborn*.'
            set: {overreached: true}
      sell_the_core:
        label: "Sell it to Sool (your debt dies, and so does the ring{bram_cross or echo_cross: ; not all of you will stay})"
        if: sool_fate != 'turned'
        goto: sale
      take_it_to_holt:
        label: Take the left door, and give it to Holt
        call: sool_takes_it_badly
        goto: left_door
      take_it_to_tollgate:
        label: "Take the right door, to Quaile (both sides will hate you{bram_cross or echo_cross: , and not all of you will stay})"
        needs: not tanks_drained
        why: You burned your fuel to warm the dock.
        call: sool_takes_it_badly
        goto: casting_off

  left_door:
    branch:
      - if: with_ace
        text:
          - '"One thing," says Ace, with his foot against the door. "We have just turned down twenty-four thousand. So Holt''s three thousand goes to Carrow Mutual. No gestures. I want your word, before you get in there and see their faces."'
          - if: crew.echo
            text: '"And if three thousand is what it takes?" says Echo. "Then it can be somebody else''s," says Ace.'
        choices:
          back_ace:
            label: "Give him your word on the fee (he will use what he knows about Umbral{crew.echo: ; Echo will mind})"
            text: '"Thank you," says Ace, and takes his foot away. "I know something about Umbral, as it happens. I was keeping it for a rainy day."'
            set: {promised_ace: true, ace_sore: false, echo_sore: true}
            note: You gave your word that the fee would go to the ship.
          back_the_ring:
            label: "Tell him that you will spend whatever it takes (Ace will mind{crew.echo: ; Echo will stand by you})"
            text: '"Then you can do it without me," says Ace. He holds the door for you, very correctly.'
            set: {ace_sore: true, echo_sore: false}
    goto: handover
