# Where the lost ships went. A crew that has worked out the position has it to sell, and may be followed.

vars:
  grace_fate: {start: unfound, options: [unfound, hidden, dark, broken, leased, open]}
  sights_seen: {max: 2}
  pargeter_aboard: false
  purser_trusts: false
  corin: {start: unmet, options: [unmet, staying, coming]}
  knows_the_sum: false
  thirty_would_go: false
  brought_them_home: false
  clerk_speaks: false
  slate_came: false

conditions:
  tailed: has_the_position and (carries_the_box or pargeter_taken or leads < 8)

foes:
  picket:
    name: The Second Wind
    vehicle: trader
    damage: 8D
    hits: 2
    morale: yields
    says:
      attack: [{cycle: ['"Sorry," says the gunner, on the open channel.', The gun is too big for her. Each shot turns her half round.]}]
      hurt: Something comes out of her side, and you are glad to see that it is bedding.
      down: She rolls over and lies still, with her boat already pulling away.
      captured: '"Stop, stop," says the gunner. "I''m the schoolteacher."'
  flagship:
    name: The Residual Value
    vehicle: trader
    damage: 9D
    hits: 6
    target: large
    boss: true
    says:
      attack: [{cycle: ['"Engines only, Mr Yelland," says Brandreth. "There are people in that."', The harpoon comes out of the dark with its cable singing., Her cutting beam walks along your hull.]}]
      hurt: [{sequence: ['"Well struck," says Brandreth.', One of her four great arms hangs by its hoses., '"Is anyone hurt? Then see to him first," says Brandreth, away from the microphone.']}]
      fled: She goes up into the dark on one engine, with her plotting room open to space.
      down: She settles on the ice beyond the hills, with her plotting room on fire.

scenes:
  the_picket:
    title: Four Days Out
    text:
      - |
        You come out of jump into nothing at all. Then you notice that a round piece of the nothing has no stars in it,
        and that the hull, on that side, is getting warm.

        A small freighter rises over the edge of it. Somebody has bolted a naval gun to her back, and she carries it
        like an ant with a pin. "This is the *Second Wind*. Heave to, please, and we'll take your gun off you and
        find you somewhere to sleep. I'm afraid you live here now."
      - if: lead_armistice
        text: You know that gun, and how long it takes to train.
    choices:
      picket_jumper:
        label: Say that you have brought the Purser something from his mother
        if: has.jumper or pargeter_aboard
        text: There is a long silence. The gun swings away. "Follow the lamps," says the voice.
        set: {purser_trusts: true}
      picket_lemuel:
        label: Say that Lemuel sent you
        if: lemuel_owes
        text: '"Oh, the *shoes*," says the voice. "Come in, come in. Keep your gun, only don''t let the children on it."'
      picket_heave_to:
        label: "Heave to{has.deck_gun: , and lose your gun}"
        text: They come aboard in felt slippers. They are very sorry, and they go through everything.
        take: [deck_gun]
      picket_slip_by:
        label: Shut everything off, and fall past her in the dark
        test:
          skill: [piloting, sneaking, system_ops]
          situation: [dark, hazardous_route]
          free_edge: lead_armistice or leads >= 6
          free_edge_label: all that you know of the place
          success: {text: "You go by so close that you can see washing in her wheelhouse. {actor} lights the engines at the last moment, and you are down before anyone has been told."}
          failure:
            text: A pan slides off the galley stove, and somebody's elbow finds the floodlights. She fires once, and you make the rest of the descent faster than you meant to.
            hazard: {damage: 9D, vehicle: good_intent}
      picket_fight:
        label: Run out the deck gun
        if: has.deck_gun
        fight:
          foes: [picket]
          vehicle: good_intent
          range: medium
          objective: Silence the picket's gun.
          actions:
            picket_circle:
              label: Keep to the side that her gun cannot swing to
              once: true
              test: {skill: [piloting, tactics], who: actor, success: {text: She goes round after you like a dog after its tail., foes_delayed: [picket]}, failure: {text: The gunner has had that tried before.}}
          won: {text: "Nothing else comes up. That was their whole navy, and you land in front of people who watched you do it."}
          fled: {label: You dive for the ground, text: There is nowhere to run to but down.}
          lost: {label: They take your gun, text: "They tow you down, and unbolt the gun, and ask if anybody needs the nurse.", take: [deck_gun]}
    goto: grace

  the_beacon:
    title: Cleared to Land
    text:
      - |
        Half a day out of Tollgate the comm lights. "*Good Intent*, *Good Intent*," says a woman's voice. "Come left a
        little. There's no charge."

        You come left. The lane lets go of you, and every needle on the board lies down. For four days you are drawn
        along blind, like a bucket up a well. You could not find this place again, or tell anyone else how to.
      - if: has.deck_gun
        text: At the end of it some people in felt slippers come aboard, and take away your gun.
    take: [deck_gun]
    goto: grace

  grace:
    title: Grace
    text:
      - |
        You open the lock, and it is a summer night. It has been for a billion years. The world has no sun; the warmth
        comes up through the soles of your boots, and the sea steams. Along the shore the lost ships are parked in a
        street, with porches built on. There are lamps in white orchards. Somewhere a child is practising the cornet.

        A stooped man of fifty comes down the street, wiping his hands. "Davit Pargeter. They call me the Purser. We
        call this Grace, as in days of. Nobody here owes anything, and nobody leaves. Look round before you tell me
        what you think of that. There's time for a couple of things before supper."
      - if: has.jumper
        text: You give him the jumper. He puts it on, in that heat, and stands looking at the sleeve, which reaches his knee. "Nine years," he says. You tell him what she said.
      - if: pargeter_aboard
        text: Then he sees who is coming down your ramp, backwards, holding the rail. "You've got so thin," says Miss Pargeter. "Davit, it has to stop."
      - if: runner_sold
        text: A woman with three barefoot children asks whether you have come across her husband, who went to get shoes.
      - if: abney == 'gone'
        text: Mr Abney of the *Bright Prospect* is up a ladder, picking something. He looks ten years younger.
      - if: crew.pepper
        text: |
          "Rat!" shouts somebody with a tooth missing, from the roof of the *Third Daughter*. Pepper meets her at the
          foot of the ladder. {pep == 'read': She has had eighty-four answers ready, and cannot get out one.|She
          does bite her, as promised, but she does not let go afterwards.}
      - if: pep == 'stayed'
        text: A Hound with a tooth missing asks if you have ever put in at Offcut. You tell her that Pepper got them. "All of them?" says Clove, and makes you say it again with the engine off.
      - if: crew.echo
        text: Echo has taken off her boots. "This is what it was like," she says. "This is what the songs are about." She is furious with herself for crying.
    take: [jumper]
    note: You came to Grace, where the lost ships are.
    choices:
      see_the_orchards:
        label: Go and see how they live
        once: true
        if: sights_seen < 2
        add: {sights_seen: 1}
        text:
          - |
            There are three hundred and six of them, and fifty-two were born here. They work about four hours a day.
            The master of the *Honest Penny*, who once put her head in the airlock over a fuel bill, shows you her
            bees. She hated the Purser for two years, she says, and then one morning she noticed that she had stopped
            waking at three.

            In the school they are doing money, as history. A small boy asks if it is true that you can be born owing it.
          - if: visited.box_offer
            text: Win Hebden of the *Marigold* asks whether her husband is looking after himself. You tell her about the plate in the porch. She puts down her basket, and goes a long way in among the trees.
          - if: crew.ace
            text: The harbourmaster is a Hound. Ace asks her who she belongs to, to see what she will say, and she thinks that he means which choir.
          - if: crew.edda
            text: Edda looks down a dozen throats, and can find nothing wrong with anybody but a want of daylight.
        choices:
          orchards_help:
            label: Stay and help with the picking
            text: It gets about that you did. People move up for you on the benches.
            set: {purser_trusts: true}
          orchards_mend:
            label: Ask their fitters to look over the ship
            if: vehicle.good_intent.damaged
            text: Two dozen ships' engineers have had nothing to do for years. They fight over her.
            repair: [good_intent]
          orchards_ask:
            label: Ask who would leave if they could
            text: Nobody would. Afterwards, one at a time, behind the hives, thirty of them come and tell you otherwise.
            set: {thirty_would_go: true}
      see_the_far_field:
        label: Go and see the ones who tried to leave
        once: true
        if: sights_seen < 2
        add: {sights_seen: 1}
        set: {thirty_would_go: true}
        text:
          - |
            It is an hour's walk, past the last lamp. There are ten graves: six from bad landings, and four from the
            gun. Beside them is a hold with a bar across the door, and in it is Corin Tarn, of the *Fair Copy*, who has
            stolen a boat three times.

            "There's thirty would go," he says. "I've got to. I left my wife with the roof half off. She'll be sitting
            there waiting, she's that sort. Have you seen her? Nessa?"
          - if: crew.bram
            text: Bram tries the weight of the bar with one finger.
        choices:
          corin_truth:
            label: Tell him about the man who mended the roof
            text: He sits down on the cot. "Is it tiles or tin?" he asks at last. You say that you don't know. "I'd have done tiles." After a time he asks you to tell them that he won't be wanting the bar any more.
            set: {corin: staying}
          corin_promise:
            label: Tell him that she has never stopped asking after him, and lift the bar
            text: It is perfectly true. He runs all the way to your ship, and hides in the first place that anyone would look.
            set: {corin: coming}
      see_the_counting_house:
        label: Go and see the accounts
        once: true
        if: sights_seen < 2
        add: {sights_seen: 1}
        set: {knows_the_sum: true}
        text:
          - |
            They are kept in the beacon house, by the woman whose voice it is. She lets you look. Each ship's cargo
            pays everyone's instalments for a while, and each ship brings another instalment. The first lasted a year.
            The last one lasted five weeks.

            "Or we could stop paying," she says, "and be posted lost, and do without needles and salt, and trust to the
            dark. We'd live. I've told him. He goes and looks at the school."
          - if: crew.tull
            text: Tull reads it standing up. "It's the most beautifully kept fraud I ever saw," he says. "It won't see the spring."
        choices:
          counting_steal:
            label: Get the books out under a coat (they would sink Carrow)
            if: not has.books
            test:
              skill: [sneaking, deceive]
              situation: [dark]
              success: {text: "{actor} asks to be shown the aerial, and leaves a cookery book in the gap.", give: [books]}
              failure: {label: The Purser will hear of it, text: She holds out her hand for them without turning round., set: {purser_trusts: false}}
          counting_persuade:
            label: Ask her to say it again at supper, in front of everyone
            text: '"They''ll hate me," she says. She takes off the headset, and tidies her hair.'
            set: {clerk_speaks: true}
          counting_leave: {label: "Thank her, and keep it to yourselves", text: '"That''s what I do," she says.'}
    otherwise: {goto: supper_on_grace}

  supper_on_grace:
    title: Supper on Grace
    text:
      - They eat at one table, down the middle of the street.
      - if: clerk_speaks
        text: Before the soup, the woman from the beacon house stands up and reads out the figures, in the voice that brought each of them here. It is very quiet afterwards. Somebody asks how hard it can be to make a needle.
      - The Purser has sat you next to him. "Well," he says. "You've seen it. I'd like to know what you think. I never get anyone to ask who isn't going to have to live with me."
    steps:
      - choices:
          say_it_is_good:
            label: '"It is the best place that I ever saw."'
            text: '"It is, isn''t it?" he says. "That''s what I can''t get round. If it were only a bit worse, I could stop."'
            set: {purser_trusts: true}
          say_it_is_a_prison:
            label: '"It is a prison, and you have shot people."'
            text: '"Four," he says. "Carrow had eighteen suicides in the Shallows last year. I get the figures from Mother. I don''t say that it answers." Further down the table, some people have stopped eating, and are looking at you with hope.'
            set: {thirty_would_go: true}
          say_what_it_did_to_her:
            label: '"Your mother has to pick them. Have you seen what it has done to her?"'
            if: knows_pargeter
            text: 'He starts to say that she offered. {pargeter_aboard: Then he looks down the table, to where she is asking the people she sent here whether they have eaten.} "She always wrote such cheerful letters," he says, and has to go and see to something.'
            set: {purser_trusts: true}
      - text:
          - if: tailed
            text: |
              The cornet stops. There is a new star, and it has four arms. "Good evening," says every comm in the street.
              "This is Brandreth, of GANYMEDE Salvage. {carries_the_box: I'm obliged to the *Good Intent* for carrying my
              tin.|{pargeter_taken: When the wives said that the *Good Intent* knew, I thought I'd come along behind.|The *Good
              Intent* cast about so, we could hardly miss her.}} Nobody is to be frightened. I've come to bring you all in."

              He cannot file a claim until he has landed and tagged a hull, which will take him an hour. You are landed
              already. Three hundred people have turned to look at you.
          - if: not tailed
            text: |
              A hum starts, up at the beacon house. They all know the sound, and look at their plates. "There's a ship called
              the *Annie Laurie*," the Purser says. "Two behind. I have to have her by the end of the month. You can be happy
              here; nearly everybody is. Or you can try to go, and I shall have to stop you."
          - if: has_the_position and not tailed
            text: He has not thought about your relay. Nobody ever came here before who could say where it was.
    goto: the_asking

  the_asking:
    choices:
      stay_on_grace: {label: Stay. Nobody here owes anything, if: not tailed, goto: staying}
      talk_him_round:
        label: Tell him, before them all, that it has to stop
        if: not tailed
        once: true
        branch:
          - {if: purser_trusts and clerk_speaks, goto: the_beacon_goes_out}
          - test:
              task: Make him put out the beacon
              skill: [psychology, negotiate, command]
              situation: [rally, purpose]
              free_edge: purser_trusts or clerk_speaks or knows_the_sum
              free_edge_label: what has been said here
              success: {goto: the_beacon_goes_out}
              failure: {label: He will not let you go, text: '"I know," he says. "I know all that. Pass the beans."'}
      break_out:
        label: "Lift in the night{thirty_would_go: , with the thirty who want to go}, and run the gun"
        if: not tailed
        set: {grace_fate: hidden}
        test:
          skill: [piloting, sneaking]
          situation: [dark, hazardous_route]
          success: {text: "{actor} takes her out along the sea, under the steam, and is over the horizon before the gun has turned.", set: {brought_them_home: thirty_would_go}}
          failure:
            label: The shell comes through the cabin
            text: The shell goes in at the galley and out at the hold. You jump with your ears bleeding, and drift for days before you strike a lane.
            set: {brought_them_home: thirty_would_go}
            hazard: {damage: 3D, who: all}
        goto: settling_day
      sell_to_brandreth:
        label: Sell the position to Brandreth, for your debt and a tug of your own
        if: has_the_position
        branch:
          - {if: with_ganymede >= 2, goto: signing_on}
          - test:
              task: Hold him to a price
              skill: [negotiate, bureaucracy, deceive]
              situation: [leverage]
              hindrance: with_ganymede < 0
              hindrance_label: what you have cost him
              success: {goto: signing_on}
              failure:
                label: He takes Grace, and pays you nothing
                text: He is sorry, but he has just been advised that a ship under a Carrow mortgage cannot find anything in her own name. He tows you home with the rest.
                set: {grace_fate: broken}
                goto: settling_day
      call_umbral:
        label: Sell it to Umbral, which could warm every port in the Shallows from this one world
        if: has_the_position
        once: true
        needs: met_lisle or with_umbral >= 1
        why: You know nobody there who matters.
        branch:
          - {if: with_umbral >= 2, goto: leasing}
          - test:
              task: Make Umbral's counsel believe in a warm world with no sun
              skill: [physics, engineering, negotiate]
              free_edge: lead_hush
              free_edge_label: the listener's figures
              hindrance: with_umbral < 0
              hindrance_label: what you have cost her
              success: {goto: leasing}
              failure:
                label: She will not act, and you must choose again
                text: '"I get one of these a month," says Lisle. "Put it in writing, and I will have it looked at in the spring."'
      call_the_slate:
        label: Read Carrow's true books to the Slate, and break the bank, with everyone's savings in it
        if: has_the_position
        once: true
        needs: has.books and slate >= 4
        why: "{has.books: The Slate is too weak to act on them.|You would need the true books.}"
        branch:
          - {if: slate >= 5 and with_slate >= 2, goto: rising}
          - test:
              task: Bring four hundred ships out, on your word
              skill: [bureaucracy, command, communications, political_science]
              situation: [rally]
              free_edge: with_slate >= 2
              free_edge_label: your name with the Slate
              hindrance: with_slate < 0 or slate == 4
              hindrance_label: their doubts
              success: {goto: rising}
              failure:
                label: Too few believe it, and you must choose again
                text: "They put it to a vote, and it is lost by six. {tailed: Dilys Mabey says a short word. She cannot send ships in time, but she can have every one that voted for it call Brandreth at once, on every channel he has.}"
                set: {slate_came: true}
      fight_for_grace:
        label: Go up and fight him, before he can land
        if: tailed
        needs: not vehicle.good_intent.wrecked
        why: The ship is a wreck.
        goto: the_last_fight
      slip_away:
        label: Leave them to him, and take home whoever can reach your ramp
        if: tailed
        text: Thirty-four reach it. From orbit you can see his boats going down in a row, like stitches, and the lamps in the orchards going out so as not to be seen.
        set: {grace_fate: broken, brought_them_home: true}
        goto: settling_day

  the_beacon_goes_out:
    text: He looks down the table for someone to say that you are wrong. Then he walks up to the beacon house, and you hear the hum die. "Take whoever wants to go," he says. "They came in blind, so they can't tell anyone. I shall have to trust you."
    set: {grace_fate: dark}
    note: You talked the Purser into putting out the beacon.
    choices:
      stay_in_the_dark: {label: "Stay, now that nobody has to", goto: staying}
      take_them_home: {label: Take them home, set: {brought_them_home: true}, goto: settling_day}

  the_last_fight:
    title: The Residual Value
    text: She is eight times your size, and was built to take ships apart. The position is in her plotting room, behind the bridge, and so far nowhere else. Below you the whole street has come out on its porches.
    fight:
      foes: [flagship]
      vehicle: good_intent
      range: medium
      objective: Wreck her plotting room and drive her off. If you fail, GANYMEDE has Grace.
      actions:
        last_beacon:
          label: Have them turn the beacon on her, and call her by name
          once: true
          test:
            skill: [communications, electronics, psychology]
            who: actor
            free_edge: met_brandreth
            free_edge_label: knowing about his wife
            success: {text: '"*Halcyon*," says the beacon. "*Halcyon*, you are cleared to land." The great ship comes left, all by herself, into the top of the air.', foes_hit: {flagship: 1}, foes_delayed: [flagship]}
            failure: {text: '"That was unkind," says Brandreth, and has it jammed.'}
        last_picket:
          label: Call the range for the Second Wind's gun
          if: purser_trusts or not foe.picket.hurt
          test:
            skill: [tactics, recon, ranged_weapons]
            who: actor
            hindrance: not purser_trusts
            hindrance_label: their doubts of you
            success: {text: "The schoolteacher says \"Sorry,\" and hits her amidships.", foes_hit: {flagship: 1}}
            failure: {text: The shell goes off to look for a star.}
        last_geyser:
          label: Lead her down over the geysers (it may harm the ship)
          once: true
          test:
            skill: [piloting, physics]
            who: actor
            situation: [hazardous_route, dark]
            success: {text: Two miles of boiling sea stand up behind you and hit her in the face., foes_hit: {flagship: 2}}
            failure: {text: It is early., hazard: {damage: 8D, vehicle: good_intent}}
      events:
        last_switchboard:
          round: 1
          if: slate_came
          text: Two hundred ships are ringing her bridge, to ask about their accounts. Nobody aboard can hear an order.
          foes_delayed: [flagship]
          foes_hit: {flagship: 1}
      won: {goto: after_the_fight}
      fled:
        label: He has Grace
        text: He lets you go. He has what he came for, and he hopes that you will get that hull looked at.
        set: {grace_fate: broken}
        goto: settling_day
      lost:
        label: He has Grace, and you
        text: One of the arms closes round the *Good Intent*, and the cabin folds. He has you cut out, and sends down soup. You go back to Tollgate at the head of a string five miles long.
        set: {grace_fate: broken}
        hazard: {damage: 3D, who: all}
        goto: settling_day

  after_the_fight:
    title: All Clear
    text: |
      Brandreth's people take to their boats, and the beacon leads them blind to the nearest lane. He will say that
      there is a place. He will not be able to say where.

      The Purser meets you at the ramp. "There's a plot by the orchard," he says. "Or I'll trust you, which I have
      never done, and you can go. There's five thousand in the tin. It was for next month."
    choices:
      stay_after_all: {label: Take the plot by the orchard, goto: staying}
      go_and_put_it_out:
        label: Go, with all who want to, on condition that he puts out the beacon (you get Cr5,000)
        text: He does it himself. Without it they will fall behind within the month, and be posted lost, and have to learn to make their own needles.
        credits: 5000
        set: {grace_fate: dark, brought_them_home: true}
        goto: settling_day
