# A scene for a character whom the player made. The pregens walk straight through it.

scenes:
  gangway:
    branch:
      - {if: newcomer.here, goto: old_friend}
      - goto: door

  old_friend:
    title: Of All the Queues
    text:
      - |
        You are halfway up the Dowager's gangway when somebody lets out a yell from a passing tram.
      - if: contact_known
        text: |
          "{newcomer}! It's never! It IS!" It is {newcomer.contact}, who has been in this queue since the first week,
          and who now leaves the tram by the window.
      - if: not contact_known
        text: |
          "{newcomer}! It's never! It IS!" It is {newcomer}'s old landlady, who has been in this queue since the first
          week, and who now leaves the tram by the window.
      - |
        "You never write!"

        "You never said where you'd gone!"

        "I haven't GONE anywhere! Oh, look at you, in a collar! What do you need? Name it!"

        {newcomer} explains about the Marigold.
      - if: newcomer.contact.broker
        text: '"Cold? I''m stuck with a shipload of ice cream! Say the word and it''s in her hold."'
      - if: newcomer.contact.doctor
        text: '"Cold? I''ve a whole hospital''s worth of ice packs and no patients! Say the word and I''ll pack those racks myself."'
      - if: newcomer.contact.officer
        text: '"Cold? I can commandeer every refrigerator in Tailback! I''ve been longing to! Say the word."'
      - if: newcomer.contact.smuggler
        text: '"Cold? It so happens I''m carrying a small comet, don''t ask, it''s down as a paperweight! Say the word and it''s hers."'
      - if: not contact_known
        text: '"Cold? You remember my spare room! I''ve brought the whole thing with me! Say the word and I''ll run a pipe across."'
      - |
        "Wonderful!"

        "Only it'll take all night, and I was on my way to do something for *you*, you ungrateful object!"

        "For me? What?"
      - if: newcomer.goal.wealth
        text: '"They''re auctioning the Port Sorrel ferry rights at midnight, and nobody''s bidding, because nobody thinks there''ll ever be a ferry! I was going to put your name down! You''d be rolling!"'
      - if: newcomer.goal.home
        text: '"There''s a little house going at Port Sorrel, with a green door and a pear tree, and the owner''s in row sixty and sells at midnight! It''s the one you used to draw on napkins!"'
      - if: newcomer.goal.redemption
        text: '"You know who''s in row sixty? Yes, *them*. After what you did! They give up and turn back at midnight, and I''d very nearly talked them into hearing you out!"'
      - if: newcomer.goal.answers
        text: '"There''s an archivist in row sixty with the very file you''ve been chasing all your life! She gives up and turns back at midnight, and I''d very nearly got her drunk!"'
      - if: newcomer.goal.renown
        text: '"The man from the *Galactic Illustrated* turns back at midnight, and I was going to sit on him until he''d heard all about you! Front page! In colour!"'
      - if: not goal_known
        text: '"There''s a captain''s berth going at Port Sorrel, and the owner''s in row sixty and fills it at midnight! I was going to tell the most wonderful lies about you!"'
      - if: newcomer_2.here
        text: |
          "Is there anything in row sixty for me?" says {newcomer_2}. "I only want {newcomer_2.goal}! Why is it never {newcomer_2.contact} on the tram?"
          {newcomer_3.here: "And I want {newcomer_3.goal}," says {newcomer_3}, "but do you hear me going on about it?"}
          {newcomer_4.here: "CONSTANTLY!" says {newcomer_4}, who wants {newcomer_4.goal} and has had a badge made.}
      - if: crew.bunty
        text: '"Six thousand people, pet," says Bunty. "I''m not telling you what to do. I''m only standing on your foot."'
      - if: crew.ozzie
        text: '"Take it!" says Ozzie. "Luck doesn''t come round twice! Well, it does for me."'
    choices:
      for_the_barge:
        label: "Send your friend to cool the Marigold, and let {newcomer}'s chance of a lifetime go (Thaw -2)"
        text: |
          "The barge," says {newcomer}. "The barge, the barge, go *on*, before I think about it!"

          "Oh, you noble fathead!" There is a hug that springs two studs, and then a figure is pelting away down the tramlines, shouting for buckets.
        set: {favour: barge}
        tick: {thaw: -2}
        note: "{newcomer} gave up the chance of a lifetime for the Marigold."
      for_myself:
        label: "Send your friend after {newcomer}'s chance of a lifetime. The Marigold gets no help"
        text: |
          "We've got all night," says {newcomer}. "It's one dinner! How long can a dinner be?"

          "That's the spirit! Leave it all to me! Row sixty, driver, and don't stop for pedestrians!"
        set: {favour: self}
        note: "{newcomer} took the chance of a lifetime, and left the Marigold to the dinner."
    goto: door

conditions:
  contact_known: newcomer.contact.broker or newcomer.contact.doctor or newcomer.contact.officer or newcomer.contact.smuggler
  goal_known: newcomer.goal.wealth or newcomer.goal.home or newcomer.goal.redemption or newcomer.goal.answers or newcomer.goal.renown
