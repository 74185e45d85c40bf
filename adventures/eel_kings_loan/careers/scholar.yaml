routines:
  the_blot:
    text: |
      Somebody has spilt lamp oil on the only copy of the *Names of the Winds*, and since then there has been no
      south-westerly. It was Pellam, who shares your bench and sends his stipend to his mother. The Rector is asking
      everyone in turn, with a vacancy in his pocket.
    choices:
      share_blame:
        label: Say that you jogged his elbow
        text: You both spend a year on the roof with a wet finger, getting it back. "Strictly speaking," says Pellam, "you didn't." He never refers to it again, or forgets it.
        set: {friend: pellam}
        add: {tales: 1}
        sway: {promotion: -1}
      name_him:
        label: Tell the truth
        text: Pellam is put out at the gate in his shirt. He gets as far as the bridge. You have the whole bench now.
        set: {wronged: true}
        sway: {achievement: 1, promotion: 2}

  the_shut_stack:
    text: |
      The catalogue has one entry under *Eel King*: a lawsuit. It is shelved in the Shut Stack, where the books are
      chained for the readers' protection. Meanwhile you are supposed to be writing a commentary on a commentary.
    choices:
      break_in:
        label: Spend your nights in the Shut Stack
        text: A widow took him to court three centuries ago, and won. He may not call in a loan that is still in use. You copy it out while something on the next shelf breathes. Your own work suffers.
        give: [precedent]
        sway: {achievement: -1}
      commentary:
        label: Write the commentary
        text: It runs to six hundred pages and is called sound. You learn a great deal, some of it true.
        gain: lore

  the_horoscope:
    text:
      - The Duke's son is wasting away, and the court astrologer blames Saturn. Called in to agree, you notice that the boy sucks his toy soldiers, and that they are lead. The astrologer gave him the soldiers.
      - if: friend == 'pellam'
        text: Pellam has found you four authorities, and a fifth against, which he feels you ought to mention.
    choices:
      contradict:
        label: Say so, in front of the Duke
        test:
          skill: [physic, lore]
          modifiers: {Pellam's authorities: {add: 2, if: friend == 'pellam'}}
          success:
            text: The boy is given wooden soldiers and grows up to start real wars. The astrologer did not see it coming.
            add: {tales: 1}
            sway: {promotion: 2}
          failure:
            text: The astrologer points out that lead is the metal of Saturn. There is applause.
            sway: {achievement: -1}
      concur:
        label: Agree that it is Saturn
        text: The fee is generous. You are sent a good seat for the funeral.
        set: {wronged: true}
        credits: 30
        sway: {achievement: 1}
