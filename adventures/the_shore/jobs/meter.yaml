# Hush. An evening with the meter-reader, who knows more than he has reported. Sends the crew to Offcut.

vars:
  meter: {start: open, options: [open, rigged, botched, reported, met, fled]}

decks:
  work_hush:
    cards:
      meter_notice:
        label: The pipe-warden wants Umbral's meter made to read a fifth low, for good (you get Cr2,800, a night)
        once: true
        goto: meter_offer

routines:
  meter_the_pump:
    text: |
      "The meter's the least of it," she says. "It's the main pump that wastes that fifth. They built two, and
      the other's in a hulk at Offcut. If you're ever there, ask on the gangs for Mother Gault, and say Hush is asking."
    set: {sent_to_offcut: true}
    note: Hush needs a pump from a hulk at Offcut. Ask for Mother Gault.

scenes:
  meter_offer:
    title: The Meter
    text: |
      "The more we draw, the sooner they give us up," says Feels-for-Leaks. "So every night for five years I've gone
      into the reader's hut while he's asleep, and wound it back with a hairpin."

      She lays her hand in yours. The knuckles are like walnuts. "I dropped the pin again last night. I want a wheel
      changed, so I needn't go again. He asks every crew to supper and none of them comes, so that's your way in."
    add: {days: -1}
    goto: meter_supper

  meter_supper:
    title: Mr Tibb at Home
    text:
      - |
        The hut is bolted to the tap, and has the only lamp in Hush. It hurts like vinegar. Under it stands a small
        man in a company tie, who has cut the mushrooms into the shapes of other vegetables.

        Osgood Tibb has been here for eight years. People stop talking when they hear his shoes. He gets through
        the soup before he asks.

        "You know machinery, I expect. Why would a meter be lower in the morning than it was at night? Head office
        will give Cr3,200 for the answer. They've written three times."
      - if: with_umbral <= -2
        text: Head office has sent him a circular about you. He is using it as a mat for the tureen.
      - if: crew.ace
        text: Ace has been round the room with his nose. "She's all over it," he murmurs, "and he's never once washed that cushion."
    choices:
      meter_ask_door:
        label: Remark on how quietly his door shuts
        once: true
        text: '"It used to stick. It needed quite a shove, if one had, say, bad hands." He moves the salt. "I took a little off the bottom."'
      meter_ask_stool:
        label: Ask about the stool beside the meter, which is too low for him
        once: true
        text: |
          "That came about three years ago. I mean that I made it." It has a cushion. On the floor by one leg there
          is a saucer, with a hairpin in it, set just where a hand would come down that was feeling for one.
      meter_ask_sleep:
        label: Ask how he sleeps
        once: true
        text: |
          "Oh, like a log. I put the lamp out at nine, so the room has time to stop smelling of it. And then I
          breathe slowly." He shows you. "At about two there's a sort of humming. The pipes, I suppose. It has
          three tunes. There was a sad one all last spring, and I didn't know who to ask."
      meter_stay:
        label: Let him make you up a bed on the floor
        goto: meter_night

  meter_night:
    title: Two O'Clock
    text:
      - |
        The lamp ticks as it cools. Tibb breathes slowly. The new wheel is up your sleeve, and the meter is an arm's
        length away, under a lead seal.

        At two a draught crosses the floor. She has come to hear it done. The stool takes her weight, and from
        habit, hardly at all, she begins to hum.
      - if: crew.edda and crew.size > 1
        text: Edda spells it into your palm with a finger. She has sat up with a great many sleepers, and he is *awake*.
    choices:
      meter_use_pliers:
        label: Change the wheel, and close the seal with Nan Ferrow's pliers (you get Cr2,800)
        if: has.fall_pliers
        goto: meter_rigged
      meter_change_wheel:
        label: Change the wheel by touch, and save the seal if you can (you get Cr2,800)
        test:
          skill: [mechanical, electronics, sneaking]
          situation: [dark, repair]
          success: {goto: meter_rigged}
          failure:
            label: Umbral will see the seal
            text: |
              The wheel goes in. The seal comes away in two pieces, and one of them rolls the whole length of the
              hut. Tibb snores desperately.

              He will have to send it in; they are numbered. She pays you half, for the month or so that it will take.
            credits: 1400
            set: {meter: botched}
            add: {with_umbral: -1}
            call: meter_the_pump
            goto: job_done
      meter_introduce:
        label: Say aloud that everyone here is awake, and try to keep her from running (you get Cr1,800 from him if she stays)
        test:
          skill: [psychology, charm, command]
          situation: [read_people]
          success:
            text: |
              The humming stops. {actor} keeps talking, low, about who made that stool, and how a
              dropped hairpin always comes to hand.

              "I thought I'd been very lucky with that pin," she says.

              "I could just write down a smaller number," says Tibb, from the bed. "I always could have. Only then
              you wouldn't have needed to come."

              After a time the stool scrapes nearer. She asks if he would walk up and down a bit without the shoes,
              so she will know him. It is nearly morning when she sees you out.
            credits: 1800
            set: {meter: met, welcome_hush: true}
            tick: {umbral: -1}
          failure:
            label: She bolts
            text: |
              The stool goes over. Five years she has been listened to, in the dark, by the company. You hear her
              hit the door frame, and then the stairs.

              "It was kindly meant," Tibb says, and finds you some money. She is waiting two flights down, to tell
              you what you are. But she is still the pipe-warden, and you still have a ship.
            credits: 900
            set: {meter: fled}
        goto: meter_parting
      meter_light_lamp:
        label: Light the lamp, so that he has to see her (you get Cr3,200 from Umbral, and she is ruined)
        text: |
          She is about sixty, with a darned shawl and huge wet eyes, and she screams as if you had thrown fat
          on her. He has never seen her before. He looks, and goes on looking. There are witnesses now, so he gets out the form.

          He has to ask her name. Then he has to ask how it is spelt.
        credits: 3200
        set: {meter: reported}
        add: {with_umbral: 2, with_slate: -1}
        tick: {umbral: 1}
        note: You showed Umbral who was winding back the meter at Hush.
        goto: job_done

  meter_rigged:
    text: |
      It takes four minutes. The meter picks up again, a little slower, like somebody walking beside a child.

      "That's that, then," she breathes, and pats the stool, and goes. The slow breathing from the bed has stopped.
      When you get up to follow her, Tibb says, to the wall, "Was it a very good wheel? Will it last?"
    credits: 2800
    set: {meter: rigged}
    add: {with_slate: 1}
    tick: {umbral: -1}
    goto: meter_parting

  meter_parting: {call: meter_the_pump, goto: job_done}

journal:
  meter_tibb: {kind: person, name: Osgood Tibb, if: meter != 'open', text: Umbral's meter-reader at Hush.}
  meter_errand:
    kind: promise
    if: sent_to_offcut and not visited.pump_offer
    text: Hush needs a pump from a hulk at Offcut. Look among the notices there for Mother Gault.
