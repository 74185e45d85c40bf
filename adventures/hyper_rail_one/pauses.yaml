# Three moments in which nobody is shooting: the first night, a telephone call, and a visit to the doctor.

scenes:
  water_tower:
    title: The Water Tower
    text: |
      That night Zuzu takes you up the water tower with a bottle. Earth is a blue dot down the line.

      "I ask everybody this," she says. "There are banks, you know. They stay still. Why the train?"
    choices:
      for_money:
        label: '"Ninety thousand dollars."'
        text: You tell her about the place that you have picked out, with a porch. You have got as far as the colour of the bucket. "Good," says Zuzu. "People with buckets come out on time."
        set: {motive: porch}
      for_spite:
        label: '"She put me off it once. Between stations."'
        text: You were eleven, and had been sold the wrong half of a return. She gave you a spacesuit, and a bill for the spacesuit. "Oh dear," says Zuzu. "You'll want her to know it was you. That always adds ten minutes."
        set: {motive: grudge}
      for_glory:
        label: '"Because it says NEVER ROBBED on the posters."'
        text: Zuzu looks at you for some time. "I flew the last crew," she says. "That's what they said. I waited until the paint blistered, and I still look at that hatch when it rattles."
        set: {motive: poster}
    goto: locker

  locker:
    text: |
      On the way back she stops at the ship and unlocks a cupboard. It is where she keeps what earlier crews
      have left aboard, meaning to be only a minute.

      "You can have one," she says. "I like to think that they might come back for the rest."
    choices:
      boots:
        label: Magnetic boots (an extra die outside the train, or without gravity)
        text: There is a sock in one of them. "Little Dennis," says Zuzu. "He took them off to be quiet."
        give: boots
      cap:
        label: An inspector's cap (an extra die with officials)
        text: It has gold braid, and a hole in front and behind. "It worked for nearly an hour," says Zuzu. "Wear it on one side."
        give: cap
      spectacles:
        label: A pair of shooting spectacles (an extra die with a gun)
        text: One lens has a little cross on it. "She thought that they spoiled her looks," says Zuzu. "She did look lovely. Everyone said so at the trial."
        give: spectacles
    goto: junction

  telephone:
    title: A Call for You
    text: |
      There is a telephone by the vault door, and as you pass, it rings.

      "This is the driver," says Mrs Crake. "The front of my train is riding differently. I have felt it in the
      seat. I do not propose to be angry, as there is not time before 16.40. I should merely like to know to whom
      I am speaking, for the invoice."
    choices:
      give_name:
        label: Tell her exactly who you are (Wanted, but bolder in a fight; Alarm +1)
        steps:
          - pick: {label: "Who takes the receiver?"}
          - text:
              - '{actor} spells it. It is wonderfully bracing, like a cold bath, and does not wear off.'
              - if: motive == 'grudge'
                text: '"The half return," she says, after a moment. "You still have my spacesuit."'
              - if: motive != 'grudge'
                text: '"I have not heard of you," she says. You hear a pen. "I have now."'
            suffer: wanted
            gain: notorious
            tick: {alarm: 1}
      other_name:
        label: Put on a voice, and say that you are Mrs Pargeter
        test:
          skill: tootin
          minor:
            label: she keeps you talking; Mars +1
            text: She asks you to hold the line, and it is some time before it strikes you that you needn't.
            tick: {mars: 1}
          success:
            text: '{actor} tells her to sit up and speak clearly. It is very like. Down the wire you hear her order every spare man to look for a fur hat.'
            tick: {alarm: -1}
          failure:
            label: She traces the call; Alarm +2
            text: '"I was at school with Edith Pargeter," says Mrs Crake, "and she has never in her life said *please*."'
            tick: {alarm: 2}
      off_hook:
        label: Leave it dangling, and go
        text: It turns slowly on its cord, reading out the bylaws. She has got to the one about spitting when you pass out of earshot, and has not yet drawn breath.
    goto: turnover

  sick_bay:
    title: The Sick Bay
    text: |
      A door with a red lamp opens, and a woman in a rubber apron looks you over as if you were the first
      interesting thing since the Moon.

      "Dr Fenn. I do indigestion, mostly. I trained in gunshot." She has a tray ready. "The Marshal's in the next
      corridor, so you can see me before or after. I've one couch. It's the company's, and it has a meter on it."
    choices:
      couch:
        label: Put one bandit on the couch (full Health; Alarm +2)
        needs: anyone.hurt
        why: Nobody is hurt.
        steps:
          - pick: {label: "Who lies down?"}
          - text: She hums. Things go into a dish, one after another, and the meter goes round like a fan. {actor} gets up as good as new, and the meter sends its reading to head office, with a description.
            health: 10
            tick: {alarm: 2}
      off_the_meter:
        label: Have her work on the floor, off the meter (full Health; Mars +2)
        needs: anyone.hurt
        why: Nobody is hurt.
        steps:
          - pick: {label: "Who lies down?"}
          - text: With nothing ticking, she takes her time. She finds a piece of an earlier job in {actor}'s shoulder and has that out too, and asks if she may keep it.
            health: 10
        tick: {mars: 2}
      ask_marshal:
        label: Ask her, as his doctor, about the Marshal
        steps:
          - pick: {label: "Who means to take him on?"}
          - text: |
              "I couldn't possibly discuss a patient." She rearranges the tray. "I shouldn't dream of telling you
              that he can't turn his head to the left. Or that if a person stood about *here*," and she moves {actor}
              by the elbows, "he would have to go all the way round the other way, like a lighthouse."
            gain: blind_side
      walk_on:
        label: Say that you have never felt better
        text: '"Nor had the last lot," says Dr Fenn. She leaves the tray out.'
    goto: marshal
