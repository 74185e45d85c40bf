# A repair that turns out to be a conversation. She stays alive at Long Noon on every way through, as Candlemas's job expects.

vars:
  ornament: {start: open, options: [open, mended, asleep, understood, scorched]}
  ornament_asked: {max: 2}
  ornament_knows_lead: false

decks:
  work_noon:
    cards:
      ornament_notice: {label: "A gentleman wants a piece of furniture mended before a party (you get Cr4,200, one day; live wiring)", once: true, goto: ornament_offer}

journal:
  ornament_promise:
    kind: promise
    if: ornament != 'open'
    text: Tell Sister Pemberly, at Candlemas, that Number 118 is in a drawing room on Long Noon. Look for her among the notices of work there.
    kept: visited.cots_gallery

scenes:
  ornament_offer:
    title: The Ornament
    text:
      - |
        Mr Benedictus Innocuus Daintry is a director of Carrow Mutual, and the gentlest man you have met here. He lifts
        the vase off the thing himself, and folds back the cloth.

        It is a Sleeper's cot, on gilt legs. Under the glass lies a woman of about fifty, with a burn on her wrist from some
        oven in the old world. The stencil has been painted over, but you can read it: WELLHEAD, CANDLEMAS, 118.

        "I had a little warmer put in. You turn this, and she opens her eyes and looks about. Ten minutes, every day at four.
        It's only a reflex, the dealer explained it all. But it's stuck, and I have people coming."

        He leaves you to it.
      - {if: crew.edda, text: 'Edda has read the dial. She goes to the window and stands with her back to the room. "That''s not a reflex," she says. "That''s the setting they used for asking us our names."'}
    add: {days: -1}
    steps:
      - text: There is a boot button jammed behind the knob. The housemaid, who is seventy if she is a day, has stopped dusting, and is standing with one foot behind the other.
        choices:
          ornament_ask_maid:
            label: Shut the door, and give her back her button
            text: |
              "She doesn't get the in-between," says Clemmie. "It's all joined up, for her. I worked it out, three years of ten
              minutes. She's been at that party a week and she's not been let sleep."

              She shows you how: once for yes, twice for no. "And mind the grey wire. It's live even when it's off."
            set: {ornament_knows_lead: true}
          ornament_report_maid:
            label: Ring for the housekeeper, who pays for such information (you get Cr300, and she loses her place)
            text: '"She blinks," she says, as she is taken out. "Once for yes. Ask her, go on, you ask her." Later you see her going down the drive with a box.'
            credits: 300
      - text: You turn the knob. The frost draws back from the glass. The eyes open, already moving, and go to the place where the guests stand. Then they find you. You can keep her up for two questions before the cot takes her down.
    goto: ornament_questions

  ornament_questions:
    choices:
      ornament_pain:
        label: '"Does it hurt?"'
        if: ornament_asked < 2
        once: true
        text: Once. You ask where, and name the places, and it is once for all of them. The warmer only reaches her head. The rest of her is still frozen, and she can feel that it is.
        add: {ornament_asked: 1}
      ornament_where:
        label: '"Do you know where you are?"'
        if: ornament_asked < 2
        once: true
        text: Once. Then, as you explain about the planet and Mr Daintry, twice, twice, twice. It takes you a while to find the right question. She had thought that she was dead, and had been trying to remember what she did.
        add: {ornament_asked: 1}
      ornament_anyone:
        label: '"Is there someone we should tell?"'
        if: ornament_asked < 2
        once: true
        text: You go through the alphabet. She gets as far as 1, 1, 9, once you think of offering numbers, and then S, O, N. Then she looks to her left, as hard as she can. There is a piano there.
        add: {ornament_asked: 1}
      ornament_die:
        label: '"Do you want to die?"'
        if: ornament_asked < 2
        once: true
        text: She takes so long that you think she has gone under. Twice.
        add: {ornament_asked: 1}
      ornament_enough: {label: Ask nothing more, if: ornament_asked < 2, goto: ornament_work}
    otherwise: {goto: ornament_work}

  ornament_work:
    text:
      - The frost closes over. She cannot be woken outside a hospital, and the cot would not survive the ramp. In the next room they are putting out glasses.
      - {if: crew.tull, text: '"He signed my certificate," says Tull. "He sent a rattle when my sister was born. I keep trying to make that count for something."'}
      - {if: crew.ace and not crew.tull, text: '"He''ll be fond of her," says Ace. "That''s what you''re up against."'}
    choices:
      ornament_mend:
        label: Oil the knob, and tell him that it is mended (you get Cr4,200, and it goes on)
        text: He asks you to stay and see it. At four they all gather round with their plates. The eyes open, and go along the faces, and stop at yours.
        credits: 4200
        set: {ornament: mended}
      ornament_cut:
        label: Cut the warmer out with the power on, and call it wear (you get Cr2,000; the current can maim)
        test:
          task: Take out the warmer without stopping the cot
          skill: [electronics, engineering, biology]
          situation: [repair, medicine]
          free_edge: ornament_knows_lead
          free_edge_label: Clemmie's warning
          success:
            text: "{actor} draws it out from behind her neck, a thing like a curling iron. The trace lengthens and goes slow. Mr Daintry says that none of us lasts for ever, and pays for your time. He thinks that he may keep her for the vase."
            credits: 2000
            set: {ornament: asleep}
          failure:
            label: A bad shock
            text: The grey wire takes hold of {actor} and will not let go. {actor.They} pull{actor.s} anyway, and the warmer comes too. She is under for good, and the cot is running. Mr Daintry takes the carpet out of your fee.
            credits: 800
            set: {ornament: scorched}
            hazard: {damage: 4D, ap: 6}
      ornament_show:
        label: Fetch Mr Daintry, and make him ask her a question (you get Cr3,200 if he understands; she must be woken once more)
        test:
          task: Make him understand what he has been doing
          skill: [psychology, command, charm]
          situation: [old_world, read_people]
          success:
            text: |
              He asks, smiling, whether she has enjoyed the parties. He waits for a third blink.

              After a time he gets down on the floor. He sends for a surgeon to take the warmer out. He pays you Cr3,200,
              which is what he has in the house, and asks whether there is anything else of his that he ought to go and look at.

              Carrow lets a dozen ships off their arrears that month, and the Slate's meeting is thinly attended.
            credits: 3200
            set: {ornament: understood}
            tick: {slate: -1}
          failure:
            label: It goes on, and you are not paid
            text: '"Twice!" he says. "She''s never done that for me. Oh, they''ll love this." When you go on, he is hurt, and rings, and you are shown out without your fee. From the drive you can hear him calling people in to try it.'
            set: {ornament: mended}
    goto: ornament_number

  ornament_number:
    text: You have the number written on your hand. Wellhead is the Sleepers' hospital at Candlemas, and Sister Pemberly keeps its list. Somebody there is selling them, and she will want to know.
    set: {sent_to_candlemas: true}
    note: You found Sleeper 118 in a drawing room on Long Noon.
    branch:
      - if: ornament != 'understood'
        choices:
          ornament_tell_slate:
            label: Tell the Slate, too, what a director of Carrow does with the interest (Umbral will resent it)
            text: Within the week 118 is chalked on hulls from here to Hush. Mr Daintry's friends at Umbral think it very ill-bred of you.
            tick: {slate: 1}
            add: {with_slate: 1, with_umbral: -1}
          ornament_hush: {label: Keep it for Sister. The woman has been looked at enough}
    goto: job_done
