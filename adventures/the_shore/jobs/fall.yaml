# Hush. Three stretches of roof, each worse than the last, and the crew may stop after any of them.

vars:
  fall: {start: open, options: [open, left, one, both]}
  fall_propped: false
  fall_named: false

items:
  fall_pliers: {name: Umbral sealing pliers, description: They close a lead seal with the company's mark.}

decks:
  work_hush:
    cards:
      fall_notice:
        label: Diggers wanted now, for children behind a fall in the Tenth. The roof is still coming down (you get Cr3,000, a day)
        once: true
        if: umbral < 6
        goto: fall_offer

scenes:
  fall_offer:
    title: A Fall in the Tenth
    text:
      - |
        A propman called Tries-the-Roof runs you down ten flights by the wrist. The Tenth smells of mushrooms and
        broken stone. He puts your hand on a pipe that goes into the rubble, and it is ticking: three, and a rest,
        and three.

        "Two little ones," he says. "Pickers."

        There are people all along the gallery behind you. You can feel the heat of them. None of them is digging.
      - if: crew.echo
        text: '"Any child here can tap her own name," Echo mutters. "That''s only banging."'
    choices:
      fall_buy_props:
        label: Buy steel props from the farm next door, and start
        cost: 500
        text: The farmer names three times their price, and hopes aloud that they will buckle.
        set: {fall_propped: true}
        goto: fall_first
      fall_start: {label: Start with what is lying about, goto: fall_first}
      fall_decline: {label: Take your hand off the pipe, text: You can feel it in the stair rail as far up as the Sixth., goto: port}

  fall_first:
    title: The First Yard
    add: {days: -1}
    steps:
      - test:
          task: Clear the loose stone without bringing down more
          skill: [engineering, survival, athletics]
          situation: [tunnels, dark]
          free_edge: fall_propped
          free_edge_label: steel props
          success: {text: "{actor} learns to stroke each stone before lifting it. The ones that are holding something up have a hum in them."}
          failure:
            text: "{actor} lifts the wrong one."
            hazard: {damage: 3D, max: 1}
      - text: |
          A hole opens, as wide as an arm, and a thread of torchlight comes through it. All down the gallery people
          hiss and turn their backs.

          "Umbral Coring and Heat," says a woman's voice. "I'm Nan Ferrow, I'm only the apprentice. Mr Huxtable has
          stopped making sense."

          They were measuring the Tenth for the doors that will shut it off.

          "You wouldn't have come," says Tries-the-Roof. "Nobody else would." Overhead, something creaks like a
          new shoe.
        choices:
          fall_go_on: {label: Widen the hole for her (the roof can maim whoever goes under it), goto: fall_second}
          fall_stop_early:
            label: "Pass in water, and leave the rest to Umbral, who can be here in five days (you get Cr1,000; they may not last)"
            text: She thanks you for the water. She asks whether she should turn off the torch to save it, and you say yes, and the gallery sighs with relief.
            credits: 1000
            set: {fall: left}
            add: {with_umbral: -1}
            tick: {umbral: 1}
            goto: job_done

  fall_second:
    title: The Crawl
    steps:
      - test:
          task: Drive a crawlway under the slab
          skill: [engineering, explosives, survival]
          situation: [tunnels, improvised]
          free_edge: fall_propped
          free_edge_label: steel props
          success: {text: "{actor} goes in face upwards, with the slab brushing {actor.their} lips, and comes back hauling on a collar."}
          failure:
            text: "{actor} has her by the collar and is nearly out when the slab settles by the thickness of a hand."
            hazard: {damage: 4D, ap: 3}
      - text:
          - |
            She is fifty-three, took up the trade when she was widowed, and keeps apologising. Huxtable is four yards
            further in, with a beam
            across his thighs. You can hear him ordering breakfast.

            The creaking has stopped. Grit is coming down in a steady string on the back of your neck, and behind
            you the whole crowd has moved ten paces off.

            "That's the sound it makes last," says Tries-the-Roof. "I'll pay you in full for her. I can't ask for him."
          - if: crew.bram
            text: Bram is unbuckling whatever will not fit through the hole.
          - if: crew.pepper
            text: '"Sixty tonnes, that is," says Pepper. You can hear her claws rattling on the stone. "I''ll bite the first one who''s brave."'
        choices:
          fall_lift:
            label: Go back in, and get the beam off him (you get Cr1,800 more if he lives; the roof may kill)
            test:
              skill: [mechanical, athletics, close_quarters]
              situation: [hold, exertion]
              success:
                text: "{actor} gets a shoulder under it. Huxtable comes out backwards by the armpits, complaining of the service, and the Tenth shuts behind his heels with a thump that you feel in your bowels."
                set: {fall: both}
              failure: &fall_roof
                label: Huxtable dies, and the roof comes down on you
                text: "The grit stops. {actor} has time to notice that. It is Tries-the-Roof who finds {actor.their} ankle and pulls. Huxtable has stopped in the middle of a word."
                set: {fall: one}
                hazard: {damage: 6D, ap: 3}
          fall_cut:
            label: Go back in, and take off his legs (the same reward, and the same roof)
            test:
              skill: [biology, survival]
              situation: [medicine]
              success:
                text: "{actor} does it by touch, with two belts and a mushroom knife. He is much easier to get through the hole. You are still tying off when the Tenth shuts behind you."
                set: {fall: both}
              failure: *fall_roof
          fall_stop:
            label: "Stay where you are (Huxtable will die)"
            text: It holds for another twenty minutes, which would have been enough. He has got as far as the marmalade.
            set: {fall: one}
    goto: fall_prop

  fall_prop:
    title: The Prop
    text: |
      Shifting the spoil, you pick up the butt of a pit prop. Your thumb goes across the end, and it is smooth. It
      has been sawn.

      "I thought they'd gone up for their dinner," says Tries-the-Roof. "I only meant to stop the road. My mother's
      in the Twelfth, and she can't be moved." He counts Cr3,000 into your other hand. It is in very small coin.

      Nan Ferrow has her report form out, and is asking what she should put for *cause*.
    credits: if(fall == 'both', 4800, 3000)
    choices:
      fall_say_age:
        label: "Say that it was an old roof (he goes free, and Umbral will be quicker to shut the galleries)"
        text: |
          She writes it slowly. She had her hand on that prop before you did. When you part she pushes her sealing
          pliers into your pocket, and says she will be reporting them lost in the fall.
        give: [fall_pliers]
        tick: {umbral: 1}
        add: {with_slate: 1}
      fall_give_prop:
        label: "Give her the prop (you get Cr600; he goes to prison, and Umbral has less excuse to shut the galleries)"
        text: |
          He goes up to the dock by himself to wait for the company's boat. They keep the lights on in Umbral's
          cells. He asks you whether it is true that one gets used to it.
        credits: 600
        set: {fall_named: true}
        add: {with_umbral: 1}
        tick: {umbral: -1}
    goto: job_done
