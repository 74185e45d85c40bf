# Three moments in which nobody is shooting: the first night, a telephone call, and a visit to the doctor.

scenes:
  water_tower:
    title: The Water Tower
    text: |
      That night Zuzu took you up the water tower with a bottle of something she also used in the ship. Earth was a
      blue chip way off down the line.

      "I ask everybody this," she said. "They make banks, you know. Banks hold still. Why the train?"
    choices:
      for_money:
        label: '"Ninety thousand dollars." (An extra die for hauling)'
        text: You showed her a picture of the spread you had picked out, with the porch and the well. You had got as far as the color of the bucket. "Good," said Zuzu. "Folks with a bucket in mind come out on time."
        set: {motive: porch}
        give: bucket
      for_spite:
        label: '"She put me off it once. Between stations." (An extra die against Mrs. Crake)'
        text: |
          You'd been sold the wrong half of a round trip. She gave you a space suit, a bill for the space suit, and the
          door, and you walked home from the far side of the Moon. You still had the stub. "Oh, Lord," said Zuzu. "You'll want her to know it was you."
        set: {motive: grudge}
        give: stub
      for_glory:
        label: '"Because the posters say NEVER ROBBED." (An extra die with a crowd)'
        text: You had one in your hat, and showed her. Zuzu took a long pull. "I flew the last gang," she said. "That's what they told me, on this same tower. I waited for them till my paint blistered, and I heard the whole thing on the radio. He took his time."
        set: {motive: poster}
        give: poster
    goto: locker

  locker:
    text: |
      On the way back she stopped at the ship and unlocked a footlocker. It was full of things that other gangs had left
      aboard, meaning to be only a minute.

      "Take one," she said. "I like to think they'll be back for the rest."
    choices:
      boots:
        label: Magnetic boots (an extra die outside the train, or without gravity)
        text: There was a sock in one. "Little Denny," said Zuzu. "He took them off to be quiet. You can see him go over, clear nights."
        give: boots
      cap:
        label: An inspector's cap (an extra die for bluffing clerks, guards and customs men)
        text: It had gold braid, and a hole fore and aft. "Worked for most of an hour," said Zuzu. "Wear it tipped."
        give: cap
      spectacles:
        label: Shooting glasses (an extra die with a gun)
        text: Through those lenses you could pick a flea off a dog on Venus. "She thought they spoiled her looks," said Zuzu. "And she did look fine. Everybody said so at the trial."
        give: spectacles
    goto: junction

  telephone:
    title: A Call for You
    text: |
      There was a telephone by the vault door, and it went off like a rattler as you passed.

      "This is the engineer," said Mrs. Crake. "My train is riding differently. I can feel it in the seat. I do not propose
      to be angry, as there isn't time before 4:40. I merely wish to know who this is, for the bill."

      Somebody else was on the line. He didn't say anything. You could hear him not breathing.
    choices:
      give_name:
        label: Tell them who you are (Alarm +1; one bandit is Wanted, and bolder in a fight, for good)
        steps:
          - pick: {label: "Who takes the receiver?"}
          - text:
              - '{actor} gave it out good and loud, and spelled it, and felt about nine feet tall.'
              - if: motive == 'grudge'
                text: '"The half ticket," she said. "You still have my space suit."'
              - if: motive == 'poster'
                text: '{actor} added a few words about her posters. You heard a pencil snap.'
              - if: motive == 'porch'
                text: '"Never heard of you," she said. "I have," said the other one, and hung up.'
            suffer: wanted
            gain: notorious
            tick: {alarm: 1}
      other_name:
        label: Claim to be Ma Pargeter, to take 1 off the Alarm
        needs: alarm > 0
        why: The Alarm is at 0.
        test:
          skill: tootin
          situation: [jobs, crake]
          minor:
            label: she keeps you talking
            text: She told {actor} to hold the line, and it was some time before it dawned on anybody that you didn't have to.
            tick: {mars: 1}
          success:
            text: '{actor} spat, and told her to go boil her timetable. It was Ma to the life. You heard every spare man on the train ordered out after a buffalo hat.'
            tick: {alarm: -1}
            call: spend_luck
          failure:
            label: They trace the call
            text: '"I went to school with Edith Pargeter," said Mrs. Crake, "and she never said *please* in her life." "Vault car," said the other voice. "Forward end."'
            tick: {alarm: 1}
      off_hook:
        label: Leave it swinging, and go
        text: It spun on its cord, reading out the company rules. She had got to the one about spitting when you passed out of earshot.
    goto: turnover

  sick_bay:
    title: The Doctor's Car
    text:
      - |
        A door with a red lamp flew open, and a woman in a rubber apron looked you over like a prospector looking at a fresh hill.

        "Doc Fenn. I follow the Marshal around and save what's left." She had her saws laid out already, by size. "He's in the next
        car, so you can see me before or after. I like before, for a change. There's time for one patient, and the company keeps a meter on the table."
      - if: crew.deacon and crew.tuesday
        text: |
          Deacon's hands were going like aspen leaves. "It's the vibration," he said. Tuesday, who had not had a kind word
          for him all week, said yes, it was a rough stretch of track.
    choices:
      couch:
        label: Put one bandit on the table (full Health; Alarm +2)
        needs: anyone.hurt
        why: Nobody is hurt.
        steps:
          - pick: {label: "Who lies down?"}
          - text: She went in with both hands. Lead rang in the pan like a slot machine paying off, and {actor} got up better than new. The meter wired its reading to the guard car, with a description.
            health: 10
            tick: {alarm: 2}
      off_the_meter:
        label: Have her work on the floor, off the meter (full Health; Mars +2)
        needs: anyone.hurt
        why: Nobody is hurt.
        steps:
          - pick: {label: "Who lies down?"}
          - text: With nothing ticking, she did fancywork. She found a slug from some earlier job in {actor}'s shoulder, had that out too, and asked if she could keep it.
            health: 10
        tick: {mars: 2}
      ask_marshal:
        label: Get her talking about the Marshal (Mars +1; one bandit shoots better and harder)
        tick: {mars: 1}
        steps:
          - pick: {label: "Who means to take him on?"}
          - text: |
              She looked at the far door, and dropped her voice to nothing. "All that walking around outside froze his
              left eye solid. It still moves. It just doesn't see." She took {actor} by the elbows. "Stand about *here*. And if
              he asks who told you, lie, and if you can't lie, bite your tongue off. I can sew it back."
            gain: blind_side
      walk_on:
        label: Say you never felt better
        text: '"That''s what the last bunch said." She left the saws out.'
    goto: marshal
