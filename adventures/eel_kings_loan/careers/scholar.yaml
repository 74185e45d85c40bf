routines:
  the_blot:
    text: |
      In the College they kept the book of the Names of the Winds, and somebody spilt oil on it, and after that the west
      wind never blew. It was poor Pellam, who shared your bench. The Rector went down the row and asked each one, and
      he had a gown with a fur hood for whoever would tell.
    choices:
      share_blame:
        label: "Say that you jogged his elbow ({wants_tales: a friend and a Tale|a friend}, but slower to rise)"
        text: They put you both on the roof until you should find the name again. A year you called into the sky, and one evening it came, smelling of rain. "I would have gone in the river," said Pellam. "A pull for a pull. Send to me."
        set: {friend: pellam, friend_name: Pellam, pellam_fate: saved}
        note: Pellam owes you a pull.
        add: {tales: 1}
        sway: {promotion: -1}
      name_him:
        label: Name him (safer, and likelier to rise, but the King will hear of it)
        text: They put Pellam out at the gate in his shirt, and he went as far as the middle of the bridge. You had the fur hood and the whole of the bench. And what the water takes, the King keeps.
        set: {wronged: true, witness: Pellam, pellam_fate: lost, left_one_drowning: true}
        note: The King has Pellam, by your doing.
        sway: {achievement: 1, promotion: 2}

  the_shut_stack:
    text: |
      Of all the nine thousand books, one spoke of the Eel King. It lay in the Shut Room, where the books are chained
      and muzzled, and no scholar may go in. Its cover was always damp.
    choices:
      break_in:
        label: Steal in by night and copy it (helps the plea, but you risk your place)
        text: It told how the Widow Garland had the law of him, and this was the judgment, that *he may not call home a breath while it is working*. Thirty nights you copied, while the next book breathed on your neck, and thirty days you slept at your desk.
        give: [precedent]
        sway: {achievement: -1}
      commentary:
        label: Keep to the books that you are set (learn Lore)
        text: You read the kings, and the stars, and the beasts of the earth, and you grew learned. But whenever you passed that door, there was a little water coming under it.
        gain: lore

  the_horoscope:
    text:
      - The Duke's brother was wasting away, and the Duke's stargazer laid it on Saturn, and you were sent for to say the same. But you saw the sick man's cup, and it was lead, and it was the stargazer's gift.
      - if: friend == 'pellam'
        text: '"I have sat up three nights," said Pellam, "and found it in three books. Speak, and I''ll hold them open."'
    choices:
      contradict:
        label: "Speak out before the Duke (for {wants_tales: a Tale, and a|a} chance to rise)"
        test:
          skill: [physic, lore]
          modifiers: {Pellam's three books: {add: 2, if: friend == 'pellam'}}
          success:
            text: They gave the sick man a cup of horn, and by harvest he was on his horse. And they gave the stargazer the cup of lead, and saw that he used it.
            add: {tales: 1}
            sway: {promotion: 2}
          failure:
            label: The stargazer may have you turned out
            text: But the stargazer had the Duke's ear, and he poured into it. You went home on foot, and a letter went ahead of you on a horse.
            sway: {achievement: -1}
      concur:
        label: Say that it is Saturn (30 silver and safer years, but the King will hear of it)
        text: The sick man thanked you for coming so far, and drank your health. He was dead by Lent.
        set: {wronged: true, wrong: duke, witness: the Duke's brother}
        credits: 30
        sway: {achievement: 1}
