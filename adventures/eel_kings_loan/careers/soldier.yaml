routines:
  the_ford:
    text: |
      The Margrave's host came to the river Ull in spate, with arrows falling, and there was a gold ring for the first
      across. Beside you waded a pikeman called Godden, who had talked of his pear trees for two hundred miles. And he
      stepped in a hole, and the river closed over him.
    choices:
      dive:
        label: "Go under after him ({wants_tales: a friend and a Tale|a friend}, but slower to rise)"
        text: |
          Down you went into the King's own water, and got him by the hair. And something had him by the heel, and it
          pulled, and you pulled, and it let go. "A pull for a pull," said Godden, when he could speak. "Send to me."
        set: {friend: godden, friend_name: Godden, godden_fate: saved}
        note: Godden owes you a pull.
        add: {tales: 1}
        sway: {promotion: -1}
      press_on:
        label: Leave him, and make for the bank (safer, and likelier to rise, but the King will hear of it)
        text: You were first across, and the Margrave put the ring on your hand. They found Godden's pike at the next bend. They never found Godden, for what the water takes, the King keeps.
        set: {wronged: true, witness: Godden, godden_fate: lost, left_one_drowning: true}
        note: The King has Godden, by your doing.
        sway: {achievement: 1, promotion: 2}

  the_cistern:
    text: |
      At the siege of Karse there was one way in, and that was through the cistern, and the men of Karse kept an eel in
      it. One man went down, and his helmet came back. Two more went down, and nothing came back. "Fools," said the old
      washerwoman. "They never asked me."
    choices:
      ask:
        label: Ask her, and let the glory go (her secret helps the fight)
        text: '"Wood ash, to the elbow," she said. "There''s no eel living can slip from that, not the father of them all." She filled you a bag. Karse opened its gates the next day, so you kept the bag by you.'
        give: [ash]
      volunteer:
        label: "Be the fourth to go down (for {wants_tales: a Tale, and a|a} chance to rise)"
        test:
          task: Kill the eel in the cistern
          skill: blade
          success:
            text: Thirty strokes it took, in the dark, and at dawn you opened the water gate. But the head lay on the steps and spoke. "Father will ask after me," it said.
            add: {tales: 1}
            sway: {promotion: 2}
          failure:
            label: A bite that may end your soldiering
            text: It took your thigh in its mouth, and tasted whose you were, and let go as if it had been scalded. The wound was a year in closing.
            sway: {achievement: -1}

  the_granary:
    text:
      - There came a year when the Margrave paid nobody, and your company was eating its boots. At Little Hythe you found one full barn, and the whole village standing before it with rakes.
      - if: friend == 'godden'
        text: '"That''s their seed corn," said Godden. "If you say march, I''ll be the first to pick up my pack."'
    choices:
      hold:
        label: Bid the company march on hungry
        test:
          skill: command
          modifiers: {Godden backs you: {add: 2, if: friend == 'godden'}}
          success:
            text: Nobody stirred, and nobody stirred, and then one man shouldered his pack. There is a well at Little Hythe that has your name to this day.
            add: {tales: 1}
            gain: command
          failure:
            label: They take it anyway, and may turn on you
            text: They went round you as water goes round a post. And afterward they ate with their backs to you, and you slept with your boots on.
            sway: {achievement: -1}
      requisition:
        label: Take the corn (30 silver and safer years, but the King will hear of it)
        text: The company ate, and sold what it could not eat. That was in October. By February there was no smoke over Little Hythe.
        set: {wronged: true, wrong: hythe, witness: the folk of Little Hythe}
        credits: 30
        sway: {achievement: 1}
