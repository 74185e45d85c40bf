# The bailiffs, and the last day.

vars:
  told_the_wives: false
  fought_the_bailiffs: false

conditions:
  any_welcome: welcome_tollgate or welcome_lantern or welcome_hush or welcome_candlemas or welcome_noon or (welcome_armistice and fuse != 'sold') or welcome_offcut

foes:
  bailiff:
    name: Bailiff
    damage: 2D
    range: close
    morale: flees
    says: {attack: '"Now, now," he says, swinging.', down: He lies where he fell and asks for a glass of water., fled: He remembers another appointment.}
  head_bailiff:
    name: Mrs Culpepper
    damage: 3D
    range: short
    traits: [stun]
    hits: 2
    morale: yields
    says: {hurt: '"That''s going on the account," she says.', captured: '"Obstruction," she says, and asks you to initial it.', down: Her inventory blows away along the quay.}

scenes:
  bailiffs:
    title: Out of Her Hands
    text: |
      They come within the hour, so they must have been waiting: two large men, and a small Mrs Culpepper with a roll
      of stickers. The ship is not theirs until Settling Day. Anything in her that can be unscrewed is another matter.

      "Or you can give me the keys now," she says, "and save yourselves the last three weeks. A lot of people find
      it a relief."
    choices:
      bailiffs_let_in:
        label: Let them take the fuel, the cargo and the ship's fittings (Cr2,000 off the debt)
        text: They are quick and tidy. They take the door of the oven.
        take: [deck_gun, plating, bean_rack]
        set: {fuel: 0, cargo: none, payment: "min(debt, 2000)"}
        call: pay_carrow
        note: The bailiffs stripped the ship.
      bailiffs_slate:
        label: Bang on the hull with a spanner, three and three
        needs: with_slate >= 2
        why: The Slate would not come for you.
        text: All down the quay, ramps come down. Nobody lays a hand on her. There are merely ninety people between her and your lock, all looking for something that they have dropped.
        tick: {slate: 1}
      bailiffs_fight:
        label: Hold the ramp
        set: {fought_the_bailiffs: true}
        fight:
          foes: [bailiff, bailiff, head_bailiff]
          objective: Keep them out of the ship.
          actions:
            bailiffs_ramp:
              label: Raise the ramp with them on it
              once: true
              test: {skill: [system_ops, mechanical], who: actor, success: {text: They slide off the end in order of seniority., foes_delayed: [bailiff, head_bailiff]}, failure: {text: There is a sticker over the switch.}}
          won: {text: You keep your oven door. Carrow adds the cost of three hats., add: {debt: 600, with_slate: 1}}
          fled: {label: They strip the ship, text: You watch from behind a bollard while they carry it all out., take: [deck_gun, plating, bean_rack], set: {fuel: 0, cargo: none}}
          lost: {label: They strip the ship, text: You come round on a bare deck with a sticker on your forehead., take: [deck_gun, plating, bean_rack], set: {fuel: 0, cargo: none}}
      bailiffs_keys: {label: "Give her the keys, and end it here", set: {last_act: true}, goto: handing_over}
    goto: quay

  settling_day:
    title: Settling Day
    text:
      - if: not visited.grace
        text: |
          Wherever the last day finds a ship, Carrow's pilot brings her in to Tollgate. There are four hundred on the
          field, and the queue goes twice round the bank. People come out by the side door either walking very fast
          or carrying a clock.
      - if: visited.grace
        text: You come down at Tollgate in a grit storm, on the last of the days that Carrow allows for stragglers. After Grace it is like being shouted at.
      - if: pargeter_taken or (visited.grace and (pargeter_aboard or grace_fate == 'broken'))
        text: There is a young man at Window Nine, who does not ask whether you have eaten.
      - if: visited.grace and not pargeter_taken and not pargeter_aboard and grace_fate != 'broken'
        text: "Miss Pargeter sees the white dust on your boots, and holds on to the edge of her counter. You tell her that he is well, and rather thin. {grace_fate == 'dark': Then you tell her that she need not pick any more. She pulls down the blind, for the first time ever in banking hours.|She nods, and looks along the queue for the master of the *Annie Laurie*.}"
    set: {last_act: true, days: 0, port: tollgate}
    steps:
      - call: pay_your_way
      - branch:
          - if: visited.grace and not told_the_wives
            text:
              - Nessa Tarn is on the steps, with the other wives behind her and a cash box under her arm.
              - if: brought_them_home
                text: Some of them have already seen who is coming down your ramp, and have started to run.
              - if: corin == 'coming'
                text: Corin gets there first. She wipes her hands down the apron. "You'd better come and see the roof," she says. "And there's somebody you'll have to meet."
            choices:
              tell_the_wives:
                label: "Tell them everything (you get Cr6,000{grace_fate != 'broken': , and sooner or later Grace will be found})"
                text:
                  - It takes an hour, because they each want to hear about one person.
                  - if: corin == 'staying'
                    text: '"Tiles," says Nessa. "He would have, too, in about ten years." She blows her nose, and goes to see about a divorce.'
                credits: 6000
                set: {told_the_wives: true}
                note: You told the wives where the lost ships went.
              lie_to_the_wives:
                label: "Swear that {brought_them_home: these are the only survivors|they are all dead}, so that Grace is left alone (you get Cr1,000)"
                if: grace_fate != 'broken'
                text: "{brought_them_home: Your passengers have agreed on the story, having friends there still.} You sign a statement for each ship, and the wives can draw their insurance. It is not what they offered the money for, but Nessa gives you a thousand."
                credits: 1000
                note: You swore that the lost ships were wrecked.
    goto: the_last_window

  the_last_window:
    text:
      - if: debt > 0
        text: You owe {money(debt)}, and you have {money(credits)}.
      - if: debt == 0
        text: You have nothing to queue for. The deed is in the galley drawer, with the string.
    choices:
      settle_up:
        label: Pay off the ship
        if: debt > 0
        cost: debt
        text: >-
          {struck: The picket lets you through. It was the interest that they were out against, and they like to see one got clear.}
          It takes less time than buying a stamp. The deed comes across the counter with a red line ruled through Carrow's name.
        set: {debt: 0, paid_off: true, debt_cleared: true}
        achieve: [paid_in_full]
        note: You paid off the Good Intent.
      sell_the_gun:
        label: Sell the deck gun to a man in the queue (you get Cr2,000)
        if: has.deck_gun and debt > credits
        take: [deck_gun]
        credits: 2000
      sail_free: {label: "Lift, and go wherever you like", if: debt == 0, goto: lifting}
      ask_for_a_year:
        label: Pay what you have, and ask for another year
        if: debt > credits
        needs: debt - credits <= 7000 and missed < 2
        why: "{missed == 2: Not after two missed instalments.|They will carry Cr7,000, and no more.}"
        goto: renewing
      find_the_place:
        label: "Make one more jump, to the place where the lost ships went{debt > 0: , before they chain her}"
        if: has_the_position and not visited.grace
        goto: the_picket
      a_word_with_her:
        label: Miss Pargeter is beckoning from the side door
        if: not visited.grace and not pargeter_taken
        once: true
        text:
          - if: not knows_pargeter
            text: |
              She has her hat on. "The lost ships aren't lost, my dears. My son has them, somewhere warm. I pick them
              out for him, from the ones who can't go on, and they pay their instalments so that nobody will look.
              I've sent twenty-two."
          - if: debt > credits
            text: '"I could send you. You''d never owe anybody anything again. Only you couldn''t come back, and I should like to come too, because the auditors are in."'
          - if: debt <= credits
            text: '"You don''t need it, I know. But the auditors are in, and I should like to see him before they get to my drawer. I have nobody else to ask."'
        set: {knows_pargeter: true}
        choices:
          take_her_there:
            label: Carry her bag out to the ship
            set: {pargeter_aboard: true}
            branch:
              - {if: has_the_position, goto: the_picket}
              - {goto: the_beacon}
          refuse_her: {label: Tell her no, text: '"No. Quite right." She takes her hat off, and goes back to her window.'}
      go_ashore:
        label: "Sell her{debt > 0: , debt and all}, and settle where you are wanted"
        needs: any_welcome
        why: No port knows you well enough.
        goto: swallowing_the_anchor
      run_for_it: {label: "Lift without paying, and keep going until the charts run out", if: debt > 0, goto: running}
      hand_her_over: {label: Hand over the keys, if: debt > credits, goto: handing_over}
