endings:
  threaded:
    title: Eleven Centimetres
    text:
      - |
        The Marigold goes into the Needle with eleven centimetres to spare and a stripe of the Admiral's
        paint. By breakfast she is in the yard at Port Sorrel with frost on her again. Hanne sends a
        message, which reads in full: *It was nine.*

        Nobody has gone first, so nothing has changed. But a slot that will take a barge will take most
        things, and the Department now employs a pilot to read out numbers. The queue moves at six ships a
        day, past a window where two people are doing the crossword.
      - if: promised_gudgeon
        text: At that rate Tailback will last as long as ships keep coming. Mrs Gudgeon considers your promise kept, and has opened a shop for people who have lost their paint.
      - &word_kept
        if: word_holds
        text: The Nephew sends you nineteen letters, very flat, and a note to say that he has been sleeping.
      - &fingers
        if: hanne_cold
        text: The night in the cardigan costs Hanne two fingers. She has told Ottie that they went on ahead.
      - Superintendent Oake asks you to account for the tablecloth.

  engaged:
    title: A Previous Engagement
    text:
      - |
        The barge goes sideways, for the first time in living memory, and takes the battleship along by
        the arm. The Marigold is through before the toasts are over. Hanne wakes rack 212 first, eight months
        later, in time to see the ground come up.

        The Dowager writes to the reef that she is unavoidably detained for the rest of her husband's life.
        She has since put him on a diet.
      - &town_gone
        if: promised_gudgeon
        text: The queue clears in a fortnight, and Tailback with it. Mrs Gudgeon sends you the paper that you initialled, without a letter, and a bill for one floor.
      - if: not promised_gudgeon
        text: The queue clears in a fortnight, and the school has to be cut in half. Lieutenant Pask has gone into submarines.
      - *word_kept
      - *fingers
      - At the wedding there is a difficulty about who should go into the chapel first. You leave after the second day.

  moved:
    title: Half a Kilometre to the Left
    text:
      - |
        You park the Needle in clear space. The Marigold goes through it at ten past four,
        dripping, and Hanne is heard to tell the yard at Port Sorrel to put that sandwich down.

        The other four thousand follow. The two ships remain nose to nose, each giving way to the other, in
        front of nothing at all. Neither has remarked on it. To do so would be to suggest that the other
        had been waiting for no reason, and they are both far too well brought up.
      - *town_gone
      - *word_kept
      - *fingers
      - The Department fines you for the padlock. On quiet nights, passing ships pick up a cello.

  mourned:
    title: The Late Six Thousand
    text:
      - |
        The barge goes sideways with her lamps dimmed. The Admiral fires a hundred and twenty guns. The
        Marigold passes between them at a walking pace, and is in the yard at Port Sorrel an hour later, where
        the deceased are reported to be comfortable.

        The mourning for one stranger is a week, during which a Hesh may not travel home. The Dowager has had
        the sum checked. It comes to a hundred and fifteen years, and she has ordered the second book.
      - if: hurt_hanne
        text: Hanne does not answer your message. Next spring you get a drawing of a horse, with no note, and choose to take it well.
      - if: promised_gudgeon
        text: The barge moves back afterwards, and the queue stands. Mrs Gudgeon has gone into undertaking, and gets a dozen ships a day through as bereavements.
      - *word_kept
      - *fingers
      - The colonists remain legally dead, and have so far resisted all attempts to tax them.

  widened:
    title: Room for Everybody
    text:
      - |
        It goes out to thirty kilometres, apologising. It could have done this at any time, but nobody had
        asked, and it had not wanted to seem to be making a point.

        The Marigold goes through in a crowd, four hundred abreast. Hanne has the chillers mended by dawn and
        falls asleep against rack 212 with a saucepan in her lap.

        In the middle of all that room, two ships stay where they are. "After you," signals the Admiral.
        "No, after you," signals the Dowager, and asks what he has for six down.
      - *town_gone
      - *word_kept
      - *fingers
      - The Needle has nine million years of things that it did not like to mention. You have been put on the rota.

  told:
    title: Ladies First
    text:
      - |
        The guests are put off in the cutter. She goes through at twenty past one, ahead of a gentleman, with
        every lamp lit. The Marigold is next, and all six thousand live. You are commended.
      - if: knows_drive
        text: The Admiral does not follow. Four thousand ships have to go round him, and every one of them sees the beans.
      - if: not knows_drive
        text: The Admiral does not follow. It comes out that he pawned his drive in the first month, so that he could never be ordered to.
      - if: gave_word
        text: The Nephew returns your visiting card, very flat.
      - *town_gone
      - *fingers
      - |
        In the spring a large parcel reaches the Department. It is a cello, with the first book. Some way in,
        the pencilled fingerings stop.

        The Admiral has taken a room near the reef. He goes down most days in a diving suit, and reads out the acrosses.

  thawed:
    title: Air for Forty
    text:
      - |
        Hanne opens every channel and says what is happening, in about ten words. Tailback cuts its own
        corridors loose to reach her. Ships that have not moved in three years come alongside with blankets,
        and people are passed from hand to hand, wet and asking whether this is the new world.

        They get out five thousand, eight hundred and six. Rack 212 is among them. Rack 213 is not.

        The Dowager hears it with everyone else. She goes through the Needle that morning without a signal
        to anybody, and the Admiral stands at the window holding a radish.
      - if: promised_gudgeon
        text: Mrs Gudgeon takes in ninety, and never mentions your promise.
      - The inquiry finds that you behaved correctly throughout.
